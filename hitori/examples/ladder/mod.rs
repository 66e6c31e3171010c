//! Runs a rung of the lesson, and checks its answers. You need not read this to do the exercises.

#[path = "../../../fixtures/harness/ladder.rs"]
pub mod shared;

use hitori::{Answer, Grid, solve};

use shared::{Calls, Report};

/// The first line of the table.
pub const HEADINGS: [&str; 3] = ["calls (cells erased)", "first board", "second board"];

/// A function that decides the cells from the given cell number on.
pub type Rung = fn(&Grid, &mut Answer, usize, &mut Tally);

/// The calls and the results of one run of a rung.
pub struct Tally {
    /// Its calls.
    pub calls: Calls,
    /// How many cells the best answer so far erases, or `usize::MAX` until there is one.
    pub fewest: usize,
    /// That answer.
    pub best: Option<Answer>,
}

impl Tally {
    /// Counts a call. With `--watch`, the run stops here.
    pub fn count(&mut self, trial: &Answer, cell: usize) {
        self.calls.add(cell, || format!("cell {cell}"), trial);
    }
}

/// Runs `rung` on `board`, and compares its answer with that of the fast layer.
pub fn run(rung: Rung, board: &str, calls: Calls) -> Report {
    let grid: Grid = board.parse().expect("the board must be a square of numbers");
    let mut trial = Answer::new(&grid, |_, _| false);
    let mut tally = Tally { calls, fewest: usize::MAX, best: None };
    rung(&grid, &mut trial, 0, &mut tally);

    let erased = tally.best.map(|best| best.erased());
    let fault = tally.calls.end(&trial, &grid).or_else(|| match (erased, solve(&grid).answer?) {
        (None, right) => Some(format!("It finds no answer, but this is one:\n{right}")),
        (Some(count), right) if count == right.erased() => None,
        (_, right) => Some(format!("It erases too many cells. This answer is smaller:\n{right}")),
    });
    let erased = erased.map_or("none".to_owned(), |count| count.to_string());
    Report { figures: vec![format!("{} ({erased})", tally.calls.count)], fault }
}
