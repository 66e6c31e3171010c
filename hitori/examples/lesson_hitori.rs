//! Four versions of the recursion, the *rungs* of a ladder. Each is a whole recursive function,
//! with a comment `New` on what it adds. To run them: `cargo run --example lesson_hitori`.
//! To step through rung 1, add `-- --watch 1`.

#![allow(missing_docs)] // A rung of your own needs no `///` comment.

pub mod ladder; // It has `Tally`, which counts a rung's calls and keeps what it finds.

use std::process::ExitCode;

use hitori::{Answer, Grid, check};

use ladder::{Rung, Tally};

/// The boards that each rung is tried on.
pub const BOARDS: [&str; 2] = [
    "5 9 1 7 4 10
     8 5 7 4 5 9
     5 10 2 5 9 2
     7 1 9 8 1 6
     4 7 8 6 1 10
     4 3 1 7 5 1",
    "8 10 3 10 2 12 7
     1 6 7 10 4 7 12
     7 2 9 8 12 4 12
     2 12 11 3 10 7 8
     3 4 9 1 8 8 3
     3 11 8 2 1 5 7
     4 5 2 3 2 11 10",
];

/// The name and the function of each rung. A `Rung` is a pointer to a function. Add your own here,
/// like `("exercise 2", with_a_bug)`. With such a name, it is compared with the exercise's answer.
pub const RUNGS: &[(&str, Rung)] = &[
    ("1. the textbook", textbook),
    ("2. stop when the best is out of reach", bounded),
    ("3. count the repeats in each row too", repeats_too),
    ("4. stop at two doomed neighbours", look_ahead),
    ("5. mine", mine),
];

pub fn main() -> ExitCode {
    ladder::shared::main(&ladder::HEADINGS, ladder::run, RUNGS, &BOARDS)
}

/// The standalone program's `decide`. `grid` is the puzzle, and `trial` has the cells erased so
/// far.
pub fn textbook(grid: &Grid, trial: &mut Answer, cell: usize, tally: &mut Tally) {
    tally.count(trial, cell);
    let (row, col) = (cell / grid.size(), cell % grid.size());
    if row == grid.size() {
        keep_if_better(trial, tally);
        return;
    }
    if may_keep(grid, trial, cell) {
        textbook(grid, trial, cell + 1, tally);
    }
    if may_erase(grid, trial, cell) {
        trial.erase(row, col);
        textbook(grid, trial, cell + 1, tally);
        trial.restore(grid, row, col);
    }
}

/// A branch that has already erased as many cells as the best answer cannot beat it.
pub fn bounded(grid: &Grid, trial: &mut Answer, cell: usize, tally: &mut Tally) {
    tally.count(trial, cell);
    // New.
    if trial.erased() >= tally.fewest {
        return;
    }
    let (row, col) = (cell / grid.size(), cell % grid.size());
    if row == grid.size() {
        keep_if_better(trial, tally);
        return;
    }
    if may_keep(grid, trial, cell) {
        bounded(grid, trial, cell + 1, tally);
    }
    if may_erase(grid, trial, cell) {
        trial.erase(row, col);
        bounded(grid, trial, cell + 1, tally);
        trial.restore(grid, row, col);
    }
}

/// A better bound: a row that still has a number three times must lose two more cells.
pub fn repeats_too(grid: &Grid, trial: &mut Answer, cell: usize, tally: &mut Tally) {
    tally.count(trial, cell);
    // New: `repeats`.
    if trial.erased() + repeats(trial) >= tally.fewest {
        return;
    }
    let (row, col) = (cell / grid.size(), cell % grid.size());
    if row == grid.size() {
        keep_if_better(trial, tally);
        return;
    }
    if may_keep(grid, trial, cell) {
        repeats_too(grid, trial, cell + 1, tally);
    }
    if may_erase(grid, trial, cell) {
        trial.erase(row, col);
        repeats_too(grid, trial, cell + 1, tally);
        trial.restore(grid, row, col);
    }
}

/// A later cell is *doomed* if one of its twins is kept, so that it must be erased. Two doomed
/// neighbours are a dead end, because they cannot both be erased.
pub fn look_ahead(grid: &Grid, trial: &mut Answer, cell: usize, tally: &mut Tally) {
    tally.count(trial, cell);
    if trial.erased() + repeats(trial) >= tally.fewest {
        return;
    }
    // New.
    let n = grid.size();
    for later in cell..n * n {
        let right_is_doomed = later % n < n - 1 && is_doomed(grid, trial, later + 1, cell);
        let below_is_doomed = later / n < n - 1 && is_doomed(grid, trial, later + n, cell);
        if is_doomed(grid, trial, later, cell) && (right_is_doomed || below_is_doomed) {
            return;
        }
    }
    let (row, col) = (cell / n, cell % n);
    if row == n {
        keep_if_better(trial, tally);
        return;
    }
    if may_keep(grid, trial, cell) {
        look_ahead(grid, trial, cell + 1, tally);
    }
    if may_erase(grid, trial, cell) {
        trial.erase(row, col);
        look_ahead(grid, trial, cell + 1, tally);
        trial.restore(grid, row, col);
    }
}

/// Exercise 1: write the recursion here.
#[allow(unused_variables)]
pub fn mine(grid: &Grid, trial: &mut Answer, cell: usize, tally: &mut Tally) {
    // Keep this line first. It tells the ladder about each call.
    tally.count(trial, cell);

    // The base case comes here.
    // Then the two choices. Erasing must be taken back.
    todo!() // Delete this line when you start.
}

/// Exercise 2: find the bug by watching.
pub fn with_a_bug(grid: &Grid, trial: &mut Answer, cell: usize, tally: &mut Tally) {
    tally.count(trial, cell);
    let (row, col) = (cell / grid.size(), cell % grid.size());
    if row == grid.size() {
        keep_if_better(trial, tally);
        return;
    }
    if may_keep(grid, trial, cell) {
        with_a_bug(grid, trial, cell + 1, tally);
    }
    if may_erase(grid, trial, cell) {
        trial.erase(row, col);
        with_a_bug(grid, trial, cell + 1, tally);
    }
}

/// The cells that are twins of `cell`, and not erased.
pub fn twins(grid: &Grid, trial: &Answer, cell: usize) -> Vec<usize> {
    let n = grid.size();
    let (row, col) = (cell / n, cell % n);
    let mut twins = Vec::new();
    for i in 0..n {
        if i != col && trial.get(row, i) == grid.get(row, col) {
            twins.push(row * n + i);
        }
        if i != row && trial.get(i, col) == grid.get(row, col) {
            twins.push(i * n + col);
        }
    }
    twins
}

/// Whether a twin of `cell` is kept, when only the first `decided` cells are decided.
pub fn is_doomed(grid: &Grid, trial: &Answer, cell: usize, decided: usize) -> bool {
    for twin in twins(grid, trial, cell) {
        if twin < decided {
            return true;
        }
    }
    false
}

/// Whether `cell` may be kept, because no earlier twin was kept.
pub fn may_keep(grid: &Grid, trial: &Answer, cell: usize) -> bool {
    !is_doomed(grid, trial, cell, cell)
}

/// Whether `cell` has a twin left, and no erased neighbour so far.
pub fn may_erase(grid: &Grid, trial: &Answer, cell: usize) -> bool {
    let (row, col) = (cell / grid.size(), cell % grid.size());
    let above_is_erased = row > 0 && trial.get(row - 1, col).is_none();
    let left_is_erased = col > 0 && trial.get(row, col - 1).is_none();
    !above_is_erased && !left_is_erased && !twins(grid, trial, cell).is_empty()
}

/// How many more cells must be erased so that no number repeats in a row.
pub fn repeats(trial: &Answer) -> usize {
    let mut count = 0;
    for row in 0..trial.size() {
        let mut seen = Vec::new();
        for col in 0..trial.size() {
            match trial.get(row, col) {
                Some(number) if seen.contains(&number) => count += 1,
                Some(number) => seen.push(number),
                None => {}
            }
        }
    }
    count
}

/// Records `trial`, in which every cell is decided, if it is legal and the best so far.
pub fn keep_if_better(trial: &Answer, tally: &mut Tally) {
    if trial.erased() < tally.fewest && check(trial).is_ok() {
        (tally.fewest, tally.best) = (trial.erased(), Some(trial.clone()));
    }
}
