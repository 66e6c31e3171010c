#ifndef MAGIC_SQUARE_H
#define MAGIC_SQUARE_H

#include <iostream>
#include <string>
#include <vector>

struct MagicSquare {
    size_t size;
    std::vector<std::vector<size_t>> rows;  // An empty slot holds 0.
    long long solutions = 0;

    explicit MagicSquare(size_t n) : size(n), rows(n, std::vector<size_t>(n)) {}
    bool empty(size_t row, size_t col) const;
    bool taken(size_t value) const;
    bool checkValid() const;
    void solveSquare(size_t num);
};

std::istream& operator>>(std::istream& in, std::vector<std::vector<size_t>>& rows);
std::ostream& operator<<(std::ostream& out, const MagicSquare& square);

size_t toNumber(const std::string& text, size_t most, const std::string& name);
std::string readLine(std::istream& in);
[[noreturn]] void fail(const std::string& message);

#endif
