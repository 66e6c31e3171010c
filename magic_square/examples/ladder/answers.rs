//! The answers to exercises 3 and 4. The ladder compares your rungs with them.

use magic_square::MagicSquare;

use super::super::{column_lacks, keep_if_valid, row_lacks, target};
use super::Tally;

/// The answer to exercise 3.
pub fn too_large(square: &mut MagicSquare, num: usize, tally: &mut Tally) {
    tally.count(square, num);
    let n = square.size();
    let (row, col) = (num / n, num % n);
    if col == 0 && row > 0 && row_lacks(square, row - 1) != 0 {
        return;
    }
    // New.
    if col > 0 && row_lacks(square, row) < 0 {
        return;
    }
    if num == n * n {
        keep_if_valid(square, tally);
        return;
    } else if !square.empty(row, col) {
        return too_large(square, num + 1, tally);
    }
    for value in 1..=(n * n) as u8 {
        if !square.taken(value) {
            square.set(row, col, value);
            too_large(square, num + 1, tally);
            square.clear(row, col);
        }
    }
}

/// The answer to exercise 4.
pub fn rising(square: &mut MagicSquare, num: usize, tally: &mut Tally) {
    tally.count(square, num);
    let n = square.size();
    let (row, col) = (num / n, num % n);
    if col == 0 && row > 0 && row_lacks(square, row - 1) != 0 {
        return;
    }
    if row == n - 1 && col > 0 && column_lacks(square, col - 1) != 0 {
        return;
    }
    // New.
    if row == n - 1 && col == 1 {
        let mut sum = 0;
        for i in 0..n {
            sum += square.get(i, n - 1 - i) as i32;
        }
        if sum != target(n) {
            return;
        }
    }
    if num == n * n {
        keep_if_valid(square, tally);
        return;
    } else if !square.empty(row, col) {
        return rising(square, num + 1, tally);
    }
    for value in 1..=(n * n) as u8 {
        if !square.taken(value) {
            square.set(row, col, value);
            rising(square, num + 1, tally);
            square.clear(row, col);
        }
    }
}
