// The knight's tour assignment in C++. It has the same functions in the same order as
// examples/standalone_knights_tour.rs. To build it: c++ -std=c++17 -O2 knights_tour.cpp

#include <cstdlib>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <string>

const int MAX_SIZE = 7;

// The knight's eight moves, each as {rows down, columns to the right}.
const int MOVES[8][2] = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}};

// A fixed array, of which only `size` rows and columns are used. A square holds the number of the
// move that visited it, or 0.
struct Board {
    int size;
    int squares[MAX_SIZE][MAX_SIZE];
};

int solveKnightsTour(Board board, int row, int col, int currentMoveNum = 1);
void printSolution(const Board& board);
int toNumber(const std::string& text, const std::string& name, int least, int most);
std::string ask(const std::string& prompt);
[[noreturn]] void fail(const std::string& message);

int main() {
    std::cout << "Welcome to the Knights Tour solver!\n";
    int size = toNumber(ask("Board size (3-7): "), "size", 3, MAX_SIZE);

    std::string position = ask("Starting position (row, col): ");
    size_t comma = position.find(',');
    if (comma == std::string::npos) {
        fail("The position must be a row, a comma and a column, such as 5,1.");
    }
    int row = toNumber(position.substr(0, comma), "row", 1, size);
    int col = toNumber(position.substr(comma + 1), "column", 1, size);

    std::cout << "Thinking....\n";
    Board board = {size, {}};
    // The user counts rows and columns from 1, but the array counts from 0.
    int tours = solveKnightsTour(board, row - 1, col - 1);
    std::cout << "Found " << tours << " solutions.\n";
}

// Finds the tours by brute force, and prints each one.
//
// Arguments:
// - `board`: the size, and the moves so far. Each call gets its own copy.
// - `row`, `col`: the square for this move, counted from 0. It may be off the board or taken.
// - `currentMoveNum`: the number of this move. The first is 1, and the last on a 4x4 is 16.
//
// Returns how many tours this board and this move lead to.
int solveKnightsTour(Board board, int row, int col, int currentMoveNum) {
    if (row < 0 || row >= board.size || col < 0 || col >= board.size) {
        return 0;
    }
    if (board.squares[row][col] != 0) {
        return 0;
    }
    // This call has its own copy of the board, so the move never has to be taken back.
    board.squares[row][col] = currentMoveNum;

    if (currentMoveNum == board.size * board.size) {
        printSolution(board);
        return 1;
    }

    int tours = 0;
    for (const auto& [down, right] : MOVES) {
        tours += solveKnightsTour(board, row + down, col + right, currentMoveNum + 1);
    }
    return tours;
}

// Prints the solution's number, the moves with two digits each, and then an empty line.
void printSolution(const Board& board) {
    static int printed = 0;  // It keeps its value from one call to the next.
    printed++;
    std::cout << "Solution #" << printed << ":\n";
    for (int row = 0; row < board.size; row++) {
        for (int col = 0; col < board.size; col++) {
            if (col > 0) {
                std::cout << ' ';
            }
            std::cout << std::setw(2) << std::setfill('0') << board.squares[row][col];
        }
        std::cout << '\n';
    }
    std::cout << '\n';
}

// The number in `text`, which must be from `least` to `most`. The error message calls it `name`.
int toNumber(const std::string& text, const std::string& name, int least, int most) {
    std::istringstream in(text);
    int number = 0;
    std::string rest;
    if (!(in >> number) || in >> rest || number < least || number > most) {
        std::string range = std::to_string(least) + " to " + std::to_string(most);
        fail("The " + name + " must be from " + range + ", not \"" + text + "\".");
    }
    return number;
}

// Prints `prompt`, and returns the next line that is not empty.
std::string ask(const std::string& prompt) {
    std::cout << prompt;
    std::string line;
    if (!std::getline(std::cin >> std::ws, line)) {
        fail("The input ended too early.");
    }
    return line;
}

// Prints `message` on stderr and ends the program.
void fail(const std::string& message) {
    std::cerr << message << '\n';
    std::exit(1);
}
