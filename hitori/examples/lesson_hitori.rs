//! Four versions of the recursion, the *rungs* of a ladder. Each is a whole recursive function,
//! with a comment `New` on what it adds. To run them: `cargo run --example lesson_hitori`.

#![allow(missing_docs)] // A rung of your own needs no `///` comment.

use hitori::{Answer, Grid, check};

/// Two random boards, chosen so that every rung saves calls. Each is written as a *game id*: the
/// size, and then the cells row by row, with `a` for 10, `b` for 11 and so on.
pub const BOARDS: [&str; 2] = [
    "6x6:59174a8574595a259271981647861a431751",
    "7x7:8a3a2c7167a47c7298c4c2cb3a7834918833b8215745232ba",
];

/// Whether to print each rung's answers too, above its line of the table.
pub const SHOW_ANSWERS: bool = false;

/// The name and the function of each rung. Add your own rungs here.
pub const RUNGS: &[(&str, Rung)] = &[
    ("1. the textbook", textbook),
    ("2. stop when the best is out of reach", bounded),
    ("3. count the repeats in each row too", repeats_too),
    ("4. stop at two doomed neighbours", look_ahead),
];

/// The type of a rung. It decides the cells from the given cell number on.
pub type Rung = fn(&Grid, &mut Answer, usize, &mut Tally);

/// The counts and results of one run of a rung.
pub struct Tally {
    /// How often it was called.
    pub calls: u64,
    /// How many cells the best answer so far erases, or `usize::MAX` until there is one.
    pub fewest: usize,
    /// That answer.
    pub best: Option<Answer>,
}

/// Prints the table.
pub fn main() {
    println!("{:38}{:>18}{:>18}", "calls (cells erased)", "first board", "second board");
    for (name, rung) in RUNGS {
        let [first, second] = BOARDS.map(|board| run(*rung, board));
        println!("{name:38}{first:>18}{second:>18}");
    }
}

/// The calls that `rung` makes for `board`, and how many cells its answer erases.
pub fn run(rung: Rung, board: &str) -> String {
    let grid: Grid = board.parse().expect("the board is well-formed");
    let mut tally = Tally { calls: 0, fewest: usize::MAX, best: None };
    rung(&grid, &mut Answer::new(&grid, |_, _| false), 0, &mut tally);
    if let (true, Some(answer)) = (SHOW_ANSWERS, &tally.best) {
        println!("\n{answer}");
    }
    match tally.best {
        Some(answer) => format!("{} ({})", tally.calls, answer.erased()),
        None => format!("{} (no answer)", tally.calls),
    }
}

/// `decide` of `src/backtrack.rs`, with its two tests as functions.
pub fn textbook(grid: &Grid, trial: &mut Answer, cell: usize, tally: &mut Tally) {
    tally.calls += 1;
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
    tally.calls += 1;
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
    tally.calls += 1;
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
    tally.calls += 1;
    if trial.erased() + repeats(trial) >= tally.fewest {
        return;
    }
    // New.
    let n = grid.size();
    for later in cell..n * n {
        let is_doomed = |other: usize| other < n * n && has_twin(grid, trial, other, cell);
        if is_doomed(later) && (is_doomed(later + n) || later % n < n - 1 && is_doomed(later + 1)) {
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

/// Whether `cell` has a twin that is not erased among the cells before number `end`.
pub fn has_twin(grid: &Grid, trial: &Answer, cell: usize, end: usize) -> bool {
    let n = grid.size();
    let (row, col) = (cell / n, cell % n);
    for i in 0..n {
        for (r, c) in [(row, i), (i, col)] {
            if (r, c) != (row, col) && r * n + c < end && trial.get(r, c) == grid.get(row, col) {
                return true;
            }
        }
    }
    false
}

/// Whether `cell` may be kept, because no earlier twin was kept.
pub fn may_keep(grid: &Grid, trial: &Answer, cell: usize) -> bool {
    !has_twin(grid, trial, cell, cell)
}

/// Whether `cell` has a twin left, and no erased neighbour so far.
pub fn may_erase(grid: &Grid, trial: &Answer, cell: usize) -> bool {
    let n = grid.size();
    let (row, col) = (cell / n, cell % n);
    let above_is_erased = row > 0 && trial.get(row - 1, col).is_none();
    let left_is_erased = col > 0 && trial.get(row, col - 1).is_none();
    !above_is_erased && !left_is_erased && has_twin(grid, trial, cell, n * n)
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
