#include "MagicSquare.h"

#include <algorithm>
#include <cstdlib>
#include <sstream>

// Fills `rows`, which has the right size already. Each line is a row, with * for an empty slot.
std::istream& operator>>(std::istream& in, std::vector<std::vector<size_t>>& rows) {
    size_t size = rows.size();
    for (size_t rowNumber = 1; rowNumber <= size; rowNumber++) {
        std::string name = "A number in row " + std::to_string(rowNumber);
        std::vector<size_t> row;
        std::istringstream line(readLine(in));
        for (std::string entry; line >> entry;) {
            row.push_back(entry == "*" ? 0 : toNumber(entry, size * size, name));
        }
        if (row.size() != size) {
            std::string entries = std::to_string(size) + " entries";
            fail("Row " + std::to_string(rowNumber) + " must have " + entries + ".");
        }
        rows[rowNumber - 1] = row;
    }
    return in;
}

bool MagicSquare::empty(size_t row, size_t col) const {
    return rows[row][col] == 0;
}

bool MagicSquare::taken(size_t value) const {
    for (const std::vector<size_t>& row : rows) {
        if (std::find(row.begin(), row.end(), value) != row.end()) {
            return true;
        }
    }
    return false;
}

// Whether the full square is magic.
bool MagicSquare::checkValid() const {
    size_t n = size;
    size_t target = n * (n * n + 1) / 2;
    size_t falling = 0, rising = 0;  // The sums of the diagonals \ and /.
    for (size_t i = 0; i < n; i++) {
        size_t rowSum = 0, columnSum = 0;
        for (size_t j = 0; j < n; j++) {
            rowSum += rows[i][j];
            columnSum += rows[j][i];
        }
        if (rowSum != target || columnSum != target) {
            return false;
        }
        falling += rows[i][i];
        rising += rows[i][n - 1 - i];
    }
    // If the user has given a number twice, another number is missing.
    for (size_t value = 1; value <= n * n; value++) {
        if (!taken(value)) {
            return false;
        }
    }
    return falling == target && rising == target;
}

// Prints and counts every solution. The first `num` slots are filled already.
void MagicSquare::solveSquare(size_t num) {
    size_t n = size;
    if (num == n * n) {
        if (checkValid()) {
            std::cout << *this << '\n';
            solutions++;
        }
        return;
    }

    size_t row = num / n, col = num % n;
    if (!empty(row, col)) {
        solveSquare(num + 1);  // The user filled this slot, so skip it.
        return;
    }

    for (size_t value = 1; value <= n * n; value++) {
        if (!taken(value)) {
            rows[row][col] = value;
            solveSquare(num + 1);
            rows[row][col] = 0;  // Take the move back.
        }
    }
}

std::ostream& operator<<(std::ostream& out, const MagicSquare& square) {
    for (size_t row = 0; row < square.size; row++) {
        for (size_t col = 0; col < square.size; col++) {
            const char* after = col + 1 < square.size ? " " : "\n";
            out << square.rows[row][col] << after;
        }
    }
    return out;
}

// The number in `text`, which must be from 1 to `most`. The error message calls it `name`.
size_t toNumber(const std::string& text, size_t most, const std::string& name) {
    std::istringstream in(text);
    size_t number = 0;
    std::string rest;
    if (!(in >> number) || in >> rest || number < 1 || number > most) {
        fail(name + " must be from 1 to " + std::to_string(most) + ", not \"" + text + "\".");
    }
    return number;
}

// The next line of the input that is not empty.
std::string readLine(std::istream& in) {
    std::string line;
    if (!std::getline(in >> std::ws, line)) {
        fail("The input ended too early.");
    }
    return line;
}

// Prints `message` on stderr and ends the program.
void fail(const std::string& message) {
    std::cerr << message << '\n';
    std::exit(1);
}
