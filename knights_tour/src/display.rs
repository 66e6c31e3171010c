//! Printing a board.
//!
//! `write!(f, "{number:02}")` for each square would do, but would take longer than finding the
//! tour. So the text is put together in an array, and written in one piece.

use std::fmt;

use crate::board::{Board, MAX_SIZE};

/// The last two digits of every `u8`.
static TWO_DIGITS: [[u8; 2]; 256] = {
    let mut table = [[0; 2]; 256];
    let mut number = 0;
    while number < table.len() {
        table[number] = [b'0' + (number / 10 % 10) as u8, b'0' + (number % 10) as u8];
        number += 1;
    }
    table
};

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = [b' '; 3 * MAX_SIZE * MAX_SIZE];
        let text = &mut text[..3 * self.size * self.size];
        for (line, row) in text.chunks_exact_mut(3 * self.size).zip(&self.squares) {
            for (field, &number) in line.chunks_exact_mut(3).zip(row) {
                field[..2].copy_from_slice(&TWO_DIGITS[usize::from(number)]);
            }
            line[line.len() - 1] = b'\n';
        }
        f.write_str(std::str::from_utf8(text).map_err(|_| fmt::Error)?)
    }
}
