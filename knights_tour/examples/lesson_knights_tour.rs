//! Four versions of the recursion, the *rungs* of a ladder. Each is a whole recursive function,
//! with a comment `New` on what it adds. To run them: `cargo run --example lesson_knights_tour`.
//! To step through rung 1, add `-- --watch 1`.

#![allow(missing_docs)] // A rung of your own needs no `///` comment.

pub mod ladder; // It has `Tally`, which counts a rung's calls and keeps what it finds.

use std::process::ExitCode;

use knights_tour::Board;

use ladder::{Rung, Tally};

/// The row and the column of the first move on the 5 × 5 board, counted from 0.
pub const START: (i32, i32) = (4, 0);

/// The name and the function of each rung. A `Rung` is a pointer to a function. Add your own here,
/// like `("exercise 2", with_a_bug)`. With such a name, it is compared with the exercise's answer.
pub const RUNGS: &[(&str, Rung)] = &[
    ("1. the hand-out", handout),
    ("2. one board, and only free squares", one_board),
    ("3. stop at a stranded square", stranded),
    ("4. fewest onward moves first", fewest_first),
    ("5. mine", mine),
];

const MOVES: [(i32, i32); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

pub fn main() -> ExitCode {
    ladder::shared::main(&ladder::HEADINGS, ladder::run, RUNGS, &[START])
}

/// A rung gets its board by reference, so this one only passes on a copy, which is `*board`.
pub fn handout(board: &mut Board, row: i32, col: i32, number: u8, tally: &mut Tally) {
    by_value(*board, row, col, number, tally);
}

/// The standalone program's `solve_knights_tour`, with a tally in place of the printing and the
/// counting. `get` gives `Some(0)` for a free square, and `None` off the board.
pub fn by_value(mut board: Board, row: i32, col: i32, number: u8, tally: &mut Tally) {
    tally.count(&board, row, col, number);
    if board.get(row, col) != Some(0) {
        return;
    }
    board.set(row, col, number);
    if is_last(&board, number) {
        keep_if_full(&board, number, tally);
        return;
    }
    for (down, right) in MOVES {
        by_value(board, row + down, col + right, number + 1, tally);
    }
}

/// On rung 1, seven calls in eight only find that their square is taken or off the board.
pub fn one_board(board: &mut Board, row: i32, col: i32, number: u8, tally: &mut Tally) {
    tally.count(board, row, col, number);
    board.set(row, col, number);
    keep_if_full(board, number, tally);
    // New: look before the call. The base case is a square without free moves: the loop then makes
    // no call.
    for (r, c) in free_moves(board, row, col) {
        one_board(board, r, c, number + 1, tally);
    }
    // New: there is no copy, so the move has to be taken back.
    board.clear(row, col);
}

/// A free square without a free neighbour is *stranded*: the knight could enter it but not leave.
pub fn stranded(board: &mut Board, row: i32, col: i32, number: u8, tally: &mut Tally) {
    tally.count(board, row, col, number);
    board.set(row, col, number);
    keep_if_full(board, number, tally);
    // New: a stranded square is a dead end, unless it is the last square of the tour.
    if is_last(board, number + 1) || !has_stranded_square(board, row, col) {
        for (r, c) in free_moves(board, row, col) {
            stranded(board, r, c, number + 1, tally);
        }
    }
    board.clear(row, col);
}

/// Warnsdorff's rule. The same branches are searched, but the first tour is found sooner.
pub fn fewest_first(board: &mut Board, row: i32, col: i32, number: u8, tally: &mut Tally) {
    tally.count(board, row, col, number);
    board.set(row, col, number);
    keep_if_full(board, number, tally);
    if is_last(board, number + 1) || !has_stranded_square(board, row, col) {
        // New: go first to the square with the fewest onward moves, which is hardest to reach
        // later. `sort_by_key` is like `std::stable_sort`. It puts the smallest *key* first, and
        // the lambda `|&(r, c)| …` gives the key of the square in row r and column c.
        let mut moves = free_moves(board, row, col);
        moves.sort_by_key(|&(r, c)| free_moves(board, r, c).len());
        for (r, c) in moves {
            fewest_first(board, r, c, number + 1, tally);
        }
    }
    board.clear(row, col);
}

/// Exercise 1: write the recursion here.
#[allow(unused_variables)]
pub fn mine(board: &mut Board, row: i32, col: i32, number: u8, tally: &mut Tally) {
    // Keep this line first. It tells the ladder about each call.
    tally.count(board, row, col, number);

    // Make the move, and record the tour if it is complete.
    // Then try the choices, and take the move back.
    todo!() // Delete this line when you start.
}

/// Exercise 2: find the bug by watching.
pub fn with_a_bug(board: &mut Board, row: i32, col: i32, number: u8, tally: &mut Tally) {
    tally.count(board, row, col, number);
    board.set(row, col, number);
    keep_if_full(board, number, tally);
    if !is_last(board, number + 1) && has_stranded_square(board, row, col) {
        return;
    }
    for (r, c) in free_moves(board, row, col) {
        with_a_bug(board, r, c, number + 1, tally);
    }
    board.clear(row, col);
}

/// The free squares that are a knight's move from `row` and `col`.
pub fn free_moves(board: &Board, row: i32, col: i32) -> Vec<(i32, i32)> {
    let mut squares = Vec::new();
    for (down, right) in MOVES {
        if board.get(row + down, col + right) == Some(0) {
            squares.push((row + down, col + right));
        }
    }
    squares
}

/// Whether a square that is one move away is stranded. The latest move cannot strand any other.
pub fn has_stranded_square(board: &Board, row: i32, col: i32) -> bool {
    for (r, c) in free_moves(board, row, col) {
        if free_moves(board, r, c).is_empty() {
            return true;
        }
    }
    false
}

/// Whether the move with this `number` completes a tour.
pub fn is_last(board: &Board, number: u8) -> bool {
    number as usize == board.size() * board.size()
}

/// Records the tour, if the move with this `number` has completed one. It does not end the call.
pub fn keep_if_full(board: &Board, number: u8, tally: &mut Tally) {
    if is_last(board, number) {
        if tally.found.is_empty() {
            tally.calls_to_first = tally.calls.count;
        }
        tally.found.push(*board);
    }
}
