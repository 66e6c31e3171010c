// The Hitori assignment in C++. It has the same functions in the same order as
// examples/standalone_hitori.rs. To build it: c++ -std=c++17 -O2 hitori.cpp

#include <climits>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

// The numbers, row by row. An erased cell holds ERASED.
using Board = std::vector<std::vector<long long>>;
const long long ERASED = 0;

// The best answer so far.
struct Best {
    std::optional<Board> board;
    int erased;
};

void decide(Board& board, int cell, int erased, Best& best);
bool mayKeep(const Board& board, int row, int col);
bool mayErase(const Board& board, int row, int col);
bool isConnected(const Board& board, int erased);
int floodFill(Board& board, int row, int col);
void printAnswer(const Board& board);
int askSize();
std::vector<long long> askRow(int rowNumber, int size);
bool askAgain();
std::optional<std::string> ask(const std::string& prompt);
[[noreturn]] void fail(const std::string& message);

int main() {
    do {
        int size = askSize();
        std::cout << "Enter a Hitori puzzle:\n";
        Board board;
        for (int rowNumber = 1; rowNumber <= size; rowNumber++) {
            board.push_back(askRow(rowNumber, size));
        }

        Best best = {std::nullopt, INT_MAX};
        decide(board, 0, 0, best);
        if (best.board) {
            printAnswer(*best.board);
        } else {
            std::cout << "No solution.\n";
        }
    } while (askAgain());
}

// Keeps or erases each cell from number `cell` on, row by row, and notes the best answer in
// `best`. `erased` is how many of the earlier cells are erased.
void decide(Board& board, int cell, int erased, Best& best) {
    int n = board.size();
    if (cell == n * n) {
        if (erased < best.erased && isConnected(board, erased)) {
            best.board = board;
            best.erased = erased;
        }
        return;
    }

    int row = cell / n, col = cell % n;
    if (mayKeep(board, row, col)) {
        decide(board, cell + 1, erased, best);
    }
    if (mayErase(board, row, col)) {
        long long number = board[row][col];
        board[row][col] = ERASED;
        decide(board, cell + 1, erased + 1, best);
        board[row][col] = number;  // Take the move back.
    }
}

// Rule 1: the same number must not be kept to the left of the cell, or above it.
bool mayKeep(const Board& board, int row, int col) {
    for (int c = 0; c < col; c++) {
        if (board[row][c] == board[row][col]) {
            return false;
        }
    }
    for (int r = 0; r < row; r++) {
        if (board[r][col] == board[row][col]) {
            return false;
        }
    }
    return true;
}

// Rule 2: the neighbour to the left and the one above must not be erased.
bool mayErase(const Board& board, int row, int col) {
    if ((col > 0 && board[row][col - 1] == ERASED) || (row > 0 && board[row - 1][col] == ERASED)) {
        return false;
    }
    // Erasing a cell helps only if its number stands again in its row or its column.
    int n = board.size();
    for (int i = 0; i < n; i++) {
        bool inRow = i != col && board[row][i] == board[row][col];
        bool inColumn = i != row && board[i][col] == board[row][col];
        if (inRow || inColumn) {
            return true;
        }
    }
    return false;
}

// Rule 3: all kept cells can be reached from the first kept cell.
bool isConnected(const Board& board, int erased) {
    int n = board.size();
    int firstCol = board[0][0] == ERASED ? 1 : 0;  // By rule 2, one of these is kept.
    Board copy = board;
    return floodFill(copy, 0, firstCol) == n * n - erased;
}

// Counts the kept cells that can be reached from this one. It erases them, to count each once.
int floodFill(Board& board, int row, int col) {
    int n = board.size();
    if (row < 0 || row >= n || col < 0 || col >= n || board[row][col] == ERASED) {
        return 0;
    }
    board[row][col] = ERASED;
    int count = 1;
    count += floodFill(board, row - 1, col);
    count += floodFill(board, row + 1, col);
    count += floodFill(board, row, col - 1);
    count += floodFill(board, row, col + 1);
    return count;
}

void printAnswer(const Board& board) {
    std::cout << "Solved board:\n";
    for (const std::vector<long long>& row : board) {
        std::string before = "";
        for (long long number : row) {
            std::cout << before << (number == ERASED ? "@" : std::to_string(number));
            before = "  ";
        }
        std::cout << '\n';
    }
}

int askSize() {
    while (true) {
        std::optional<std::string> line = ask("Enter the board size: ");
        if (!line) {
            fail("The input ended before the board size.");
        }
        std::istringstream in(*line);
        int size = 0;
        if (in >> size && in.eof() && size >= 4 && size <= 15) {
            return size;
        }
        std::cout << "The size must be a whole number from 4 to 15, not \"" << *line << "\".\n";
    }
}

std::vector<long long> askRow(int rowNumber, int size) {
    while (true) {
        std::optional<std::string> line = ask("");
        if (!line) {
            fail("The input ended before row " + std::to_string(rowNumber) + ".");
        }
        std::istringstream in(*line);
        std::vector<long long> row;
        long long number = 0;
        while (!in.eof() && in >> number && number > 0) {
            row.push_back(number);
        }
        if (in && number > 0 && static_cast<int>(row.size()) == size) {
            return row;
        }
        std::cout << "Row " << rowNumber << " must be " << size
                  << " positive whole numbers. Enter it again:\n";
    }
}

bool askAgain() {
    while (true) {
        std::optional<std::string> line = ask("Run again (Y/N)? ");
        if (!line || line == "N" || line == "n") {
            return false;  // If the input ends here, that counts as N.
        }
        if (line == "Y" || line == "y") {
            return true;
        }
        std::cout << "The answer must be Y or N, not \"" << *line << "\".\n";
    }
}

// Prints `prompt`, and returns the next line that is not empty, or nothing if the input has ended.
std::optional<std::string> ask(const std::string& prompt) {
    std::cout << prompt;
    std::string line;
    if (!std::getline(std::cin >> std::ws, line)) {
        return std::nullopt;
    }
    return line.substr(0, line.find_last_not_of(" \t\r") + 1);
}

// Prints `message` on stderr and ends the program.
void fail(const std::string& message) {
    std::cerr << message << '\n';
    std::exit(1);
}
