// The magic square assignment in C++. This file and MagicSquare.cpp have the same functions in the
// same order as examples/standalone_magic_square.rs. To build them: c++ -std=c++17 -O2 *.cpp

#include <iostream>

#include "MagicSquare.h"

int main() {
    std::cout << "Enter a square size: ";
    size_t size = toNumber(readLine(std::cin), 11, "The size");

    std::cout << "Enter square format:\n";
    MagicSquare square(size);
    std::cin >> square.rows;
    square.solveSquare(0);
    std::cout << "Solving complete!\n";
    std::cout << "There were " << square.solutions << " of solutions!\n";
}
