#ifndef SUDOKU_HPP
#define SUDOKU_HPP

#include <iostream>
#include <string>

// What operator() throws for a row or a column outside 0 to 8.
struct OutOfBounds {};

// The constructor and Save throw std::runtime_error if their file cannot be used.
class Sudoku {
public:
    explicit Sudoku(std::string path);
    void Save(std::string path) const;
    int operator()(int row, int col) const;
    bool Solve();

private:
    bool fill(int cell);
    bool fits(int row, int col, int digit) const;

    int grid[9][9] = {};  // A blank holds 0.
};

std::ostream& operator<<(std::ostream& out, const Sudoku& sudoku);

#endif
