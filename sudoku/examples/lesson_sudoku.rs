//! Four versions of the recursion, the *rungs* of a ladder. Each is a whole recursive function,
//! with a comment `New` on what it adds. To run them: `cargo run --example lesson_sudoku`.
//! To step through rung 1, add `-- --watch 1`.

#![allow(missing_docs)] // A rung of your own needs no `///` comment.

pub mod ladder; // It has `Tally`, which counts a rung's calls and keeps what it finds.

use std::process::ExitCode;

use sudoku::Sudoku;

use ladder::{Rung, Tally};

/// The hand-out's puzzle, and a harder one.
pub const PUZZLES: [&str; 2] = [
    "*****329**865******2***1*****37*51**9*******8**29*83*****4***8******647**471*****",
    "7***68****5*17**381*****9****1*9**7*4**6***8****2***51**5*****3*9****5****345****",
];

/// The name and the function of each rung. A `Rung` is a pointer to a function. Add your own here,
/// like `("exercise 2", with_a_bug)`. With such a name, it is compared with the exercise's answer.
pub const RUNGS: &[(&str, Rung)] = &[
    ("1. the textbook", textbook),
    ("2. stop at a blank without candidates", dead_end),
    ("3. fewest candidates first", fewest_first),
    ("4. a digit with one place in a row", one_place),
    ("5. mine", mine),
];

pub fn main() -> ExitCode {
    ladder::shared::main(&ladder::HEADINGS, ladder::run, RUNGS, &PUZZLES)
}

/// Like the standalone program's `fill`, but it finds all solutions, and makes no calls for givens.
/// `depth` is how many calls are open. The search does not need it, but the tally does.
pub fn textbook(sudoku: &mut Sudoku, depth: usize, tally: &mut Tally) {
    tally.count(sudoku, depth);
    let blanks = blanks(sudoku);
    if blanks.is_empty() {
        tally.found.push(sudoku.clone());
        return;
    }
    let (row, col) = blanks[0];
    for digit in candidates(sudoku, row, col) {
        sudoku.set(row, col, digit);
        textbook(sudoku, depth + 1, tally);
        sudoku.clear(row, col);
    }
}

/// Rung 1 notices a blank without candidates only when it gets there. This rung looks ahead.
pub fn dead_end(sudoku: &mut Sudoku, depth: usize, tally: &mut Tally) {
    tally.count(sudoku, depth);
    let blanks = blanks(sudoku);
    if blanks.is_empty() {
        tally.found.push(sudoku.clone());
        return;
    }
    // New.
    for &(row, col) in &blanks {
        if candidates(sudoku, row, col).is_empty() {
            return;
        }
    }
    let (row, col) = blanks[0];
    for digit in candidates(sudoku, row, col) {
        sudoku.set(row, col, digit);
        dead_end(sudoku, depth + 1, tally);
        sudoku.clear(row, col);
    }
}

/// Fills the blank with the fewest candidates first. If that blank has none, the branch ends as on
/// rung 2. If it has one, it is a naked single, and filling it is not a guess.
pub fn fewest_first(sudoku: &mut Sudoku, depth: usize, tally: &mut Tally) {
    tally.count(sudoku, depth);
    let blanks = blanks(sudoku);
    if blanks.is_empty() {
        tally.found.push(sudoku.clone());
        return;
    }
    // New.
    let (row, col) = fewest_candidates(sudoku, &blanks);
    for digit in candidates(sudoku, row, col) {
        sudoku.set(row, col, digit);
        fewest_first(sudoku, depth + 1, tally);
        sudoku.clear(row, col);
    }
}

/// A digit with only one possible place in a row is a hidden single, so placing it is not a guess.
pub fn one_place(sudoku: &mut Sudoku, depth: usize, tally: &mut Tally) {
    tally.count(sudoku, depth);
    let blanks = blanks(sudoku);
    if blanks.is_empty() {
        tally.found.push(sudoku.clone());
        return;
    }
    let (mut row, mut col) = fewest_candidates(sudoku, &blanks);
    let mut digits = candidates(sudoku, row, col);
    // New.
    for line in 0..9 {
        for digit in 1..=9 {
            let mut places = Vec::new();
            for &(r, c) in &blanks {
                if r == line && candidates(sudoku, r, c).contains(&digit) {
                    places.push((r, c));
                }
            }
            if places.len() == 1 && digits.len() > 1 {
                (row, col) = places[0];
                digits = vec![digit];
            }
        }
    }
    for digit in digits {
        sudoku.set(row, col, digit);
        one_place(sudoku, depth + 1, tally);
        sudoku.clear(row, col);
    }
}

/// Exercise 1: write the recursion here.
#[allow(unused_variables)]
pub fn mine(sudoku: &mut Sudoku, depth: usize, tally: &mut Tally) {
    // Keep this line first. It tells the ladder about each call.
    tally.count(sudoku, depth);

    // The base case comes here.
    // Then the choices, each of which is taken back.
    todo!() // Delete this line when you start.
}

/// Exercise 2: find the bug by watching.
pub fn with_a_bug(sudoku: &mut Sudoku, depth: usize, tally: &mut Tally) {
    tally.count(sudoku, depth);
    let blanks = blanks(sudoku);
    if blanks.is_empty() {
        tally.found.push(sudoku.clone());
        return;
    }
    let (row, col) = blanks[0];
    for digit in candidates(sudoku, row, col) {
        sudoku.set(row, col, digit);
        with_a_bug(sudoku, depth + 1, tally);
    }
}

/// The row and the column of each blank, in reading order.
pub fn blanks(sudoku: &Sudoku) -> Vec<(usize, usize)> {
    let mut blanks = Vec::new();
    for cell in 0..81 {
        if sudoku[(cell / 9, cell % 9)] == 0 {
            blanks.push((cell / 9, cell % 9));
        }
    }
    blanks
}

/// The digits that are still missing from the row, the column and the box of a cell.
pub fn candidates(sudoku: &Sudoku, row: usize, col: usize) -> Vec<u8> {
    let mut is_seen = [false; 10];
    for i in 0..9 {
        for cell in [(row, i), (i, col), (row / 3 * 3 + i / 3, col / 3 * 3 + i % 3)] {
            is_seen[sudoku[cell] as usize] = true;
        }
    }
    let mut digits = Vec::new();
    for digit in 1..=9 {
        if !is_seen[digit as usize] {
            digits.push(digit);
        }
    }
    digits
}

/// The first of the `blanks` that have the fewest candidates.
pub fn fewest_candidates(sudoku: &Sudoku, blanks: &[(usize, usize)]) -> (usize, usize) {
    let (mut best, mut fewest) = (blanks[0], usize::MAX);
    for &(row, col) in blanks {
        let count = candidates(sudoku, row, col).len();
        if count < fewest {
            (best, fewest) = ((row, col), count);
        }
    }
    best
}
