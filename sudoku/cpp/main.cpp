// The Sudoku assignment in C++. This file and Sudoku.cpp have the same functions in the same order
// as examples/standalone_sudoku.rs. To build them: c++ -std=c++17 -O2 *.cpp

#include <iostream>
#include <stdexcept>

#include "Sudoku.hpp"

int main(int argc, char* argv[]) {
    try {
        if (argc != 3) {
            throw std::runtime_error("Give two file names: the puzzle and its solution.");
        }
        Sudoku sudoku(argv[1]);
        if (!sudoku.Solve()) {
            throw std::runtime_error("The puzzle has no solution.");
        }
        sudoku.Save(argv[2]);
    } catch (const std::runtime_error& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
