//! Four versions of the recursion, the *rungs* of a ladder. Each is a whole recursive function,
//! with a comment `New` on what it adds. To run them: `cargo run --example lesson_magic_square`.
//! To step through rung 1, add `-- --watch 1`.

#![allow(missing_docs)] // A rung of your own needs no `///` comment.

pub mod ladder; // It has `Tally`, which counts a rung's calls and keeps what it finds.

use std::process::ExitCode;

use magic_square::MagicSquare;

use ladder::{Rung, Tally};

/// The patterns that each rung is tried on.
pub const PATTERNS: [&str; 2] = ["* * *\n* * *\n* * *", "16 3 2 13\n5 10 * *\n* * * *\n* * * *"];

/// The name and the function of each rung. A `Rung` is a pointer to a function. Add your own here,
/// like `("exercise 2", with_a_bug)`. With such a name, it is compared with the exercise's answer.
pub const RUNGS: &[(&str, Rung)] = &[
    ("1. the hand-out", handout),
    ("2. a finished row adds up", rows),
    ("3. and a finished column", columns),
    ("4. compute the end of a row or column", computed),
    ("5. mine", mine),
];

pub fn main() -> ExitCode {
    ladder::shared::main(&ladder::HEADINGS, ladder::run, RUNGS, &PATTERNS)
}

/// The standalone program's `solve_square`, with a tally in place of the printing.
pub fn handout(square: &mut MagicSquare, num: usize, tally: &mut Tally) {
    tally.count(square, num);
    let n = square.size();
    let (row, col) = (num / n, num % n);
    if num == n * n {
        keep_if_valid(square, tally);
        return;
    } else if !square.empty(row, col) {
        return handout(square, num + 1, tally);
    }
    for value in 1..=(n * n) as u8 {
        if !square.taken(value) {
            square.set(row, col, value);
            handout(square, num + 1, tally);
            square.clear(row, col);
        }
    }
}

/// The hand-out's hint: stop as soon as a finished row has the wrong sum.
pub fn rows(square: &mut MagicSquare, num: usize, tally: &mut Tally) {
    tally.count(square, num);
    let n = square.size();
    let (row, col) = (num / n, num % n);
    // New: at the start of a row, the row above is finished.
    if col == 0 && row > 0 && row_lacks(square, row - 1) != 0 {
        return;
    }
    if num == n * n {
        keep_if_valid(square, tally);
        return;
    } else if !square.empty(row, col) {
        return rows(square, num + 1, tally);
    }
    for value in 1..=(n * n) as u8 {
        if !square.taken(value) {
            square.set(row, col, value);
            rows(square, num + 1, tally);
            square.clear(row, col);
        }
    }
}

/// The same for columns. It saves less, because a column is finished only in the last row.
pub fn columns(square: &mut MagicSquare, num: usize, tally: &mut Tally) {
    tally.count(square, num);
    let n = square.size();
    let (row, col) = (num / n, num % n);
    if col == 0 && row > 0 && row_lacks(square, row - 1) != 0 {
        return;
    }
    // New: in the last row, the column to the left is finished.
    if row == n - 1 && col > 0 && column_lacks(square, col - 1) != 0 {
        return;
    }
    if num == n * n {
        keep_if_valid(square, tally);
        return;
    } else if !square.empty(row, col) {
        return columns(square, num + 1, tally);
    }
    for value in 1..=(n * n) as u8 {
        if !square.taken(value) {
            square.set(row, col, value);
            columns(square, num + 1, tally);
            square.clear(row, col);
        }
    }
}

/// The last slot of a row or a column can only take the number that completes its sum.
pub fn computed(square: &mut MagicSquare, num: usize, tally: &mut Tally) {
    tally.count(square, num);
    let n = square.size();
    let (row, col) = (num / n, num % n);
    if col == 0 && row > 0 && row_lacks(square, row - 1) != 0 {
        return;
    }
    if row == n - 1 && col > 0 && column_lacks(square, col - 1) != 0 {
        return;
    }
    if num == n * n {
        keep_if_valid(square, tally);
        return;
    } else if !square.empty(row, col) {
        return computed(square, num + 1, tally);
    }
    for value in 1..=(n * n) as u8 {
        // New. The two checks above are still needed where the last slot is a given.
        let suits_row = col < n - 1 || row_lacks(square, row) == value as i32;
        let suits_column = row < n - 1 || column_lacks(square, col) == value as i32;
        if suits_row && suits_column && !square.taken(value) {
            square.set(row, col, value);
            computed(square, num + 1, tally);
            square.clear(row, col);
        }
    }
}

/// Exercise 1: write the recursion here.
#[allow(unused_variables)]
pub fn mine(square: &mut MagicSquare, num: usize, tally: &mut Tally) {
    // Keep this line first. It tells the ladder about each call.
    tally.count(square, num);

    // The base case comes here.
    // Then the choices, each of which is taken back.
    todo!() // Delete this line when you start.
}

/// Exercise 2: find the bug by watching.
pub fn with_a_bug(square: &mut MagicSquare, num: usize, tally: &mut Tally) {
    tally.count(square, num);
    let n = square.size();
    let (row, col) = (num / n, num % n);
    if num == n * n {
        keep_if_valid(square, tally);
        return;
    } else if !square.empty(row, col) {
        return with_a_bug(square, num + 1, tally);
    }
    for value in 1..=(n * n) as u8 {
        if !square.taken(value) {
            square.set(row, col, value);
            with_a_bug(square, num + 1, tally);
            square.clear(col, row);
        }
    }
}

/// Records a full square, if it is magic.
pub fn keep_if_valid(square: &MagicSquare, tally: &mut Tally) {
    if square.check_valid() {
        tally.found.push(square.clone());
    }
}

/// What a row still needs in order to add up. An empty slot counts as 0.
pub fn row_lacks(square: &MagicSquare, row: usize) -> i32 {
    let mut lacks = target(square.size());
    for col in 0..square.size() {
        lacks -= square.get(row, col) as i32;
    }
    lacks
}

/// The same for a column.
pub fn column_lacks(square: &MagicSquare, col: usize) -> i32 {
    let mut lacks = target(square.size());
    for row in 0..square.size() {
        lacks -= square.get(row, col) as i32;
    }
    lacks
}

/// What every row, column and diagonal must add up to.
pub fn target(n: usize) -> i32 {
    (n * (n * n + 1) / 2) as i32
}
