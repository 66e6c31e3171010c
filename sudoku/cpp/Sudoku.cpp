#include "Sudoku.hpp"

#include <fstream>
#include <stdexcept>
#include <vector>

// Reads nine rows of nine characters. A blank is *, 0 or a dot.
Sudoku::Sudoku(std::string path) {
    std::ifstream in(path);
    if (!in) {
        throw std::runtime_error("Cannot read " + path + ".");
    }
    std::vector<std::string> rows;
    for (std::string row; in >> row;) {
        rows.push_back(row);
    }
    if (rows.size() != 9) {
        throw std::runtime_error(path + " must have 9 rows.");
    }
    for (int cell = 0; cell < 81; cell++) {
        int row = cell / 9, col = cell % 9;
        std::string place = "Row " + std::to_string(row + 1) + " of " + path;
        if (rows[row].size() != 9) {
            throw std::runtime_error(place + " must have 9 cells.");
        }
        char symbol = rows[row][col];
        if (symbol == '*' || symbol == '0' || symbol == '.') {
            continue;
        }
        if (symbol < '1' || symbol > '9') {
            throw std::runtime_error(place + " has a cell that is not 1 to 9 or *.");
        }
        int digit = symbol - '0';
        if (!fits(row, col, digit)) {
            throw std::runtime_error(place + " repeats an earlier " + symbol + ".");
        }
        grid[row][col] = digit;
    }
}

void Sudoku::Save(std::string path) const {
    std::ofstream out(path);
    if (!(out << *this << std::flush)) {
        throw std::runtime_error("Cannot write " + path + ".");
    }
}

int Sudoku::operator()(int row, int col) const {
    if (row < 0 || row > 8 || col < 0 || col > 8) {
        throw OutOfBounds();
    }
    return grid[row][col];
}

// Returns whether there is a solution.
bool Sudoku::Solve() {
    return fill(0);
}

// Fills the blanks from cell number `cell` on, row by row. Returns whether that is possible.
bool Sudoku::fill(int cell) {
    if (cell == 81) {
        return true;
    }
    int row = cell / 9, col = cell % 9;
    if (grid[row][col] != 0) {
        return fill(cell + 1);  // This digit is given, so skip it.
    }
    for (int digit = 1; digit <= 9; digit++) {
        if (fits(row, col, digit)) {
            grid[row][col] = digit;
            if (fill(cell + 1)) {
                return true;
            }
            grid[row][col] = 0;  // Take the move back.
        }
    }
    return false;
}

// Whether `digit` is still missing from the row, the column and the box of a cell.
bool Sudoku::fits(int row, int col, int digit) const {
    int top = row / 3 * 3, left = col / 3 * 3;  // The first cell of the box.
    for (int i = 0; i < 9; i++) {
        int inBox = grid[top + i / 3][left + i % 3];
        if (grid[row][i] == digit || grid[i][col] == digit || inBox == digit) {
            return false;
        }
    }
    return true;
}

std::ostream& operator<<(std::ostream& out, const Sudoku& sudoku) {
    for (int row = 0; row < 9; row++) {
        for (int col = 0; col < 9; col++) {
            int digit = sudoku(row, col);
            out << (digit == 0 ? "*" : std::to_string(digit));
        }
        out << '\n';
    }
    return out;
}
