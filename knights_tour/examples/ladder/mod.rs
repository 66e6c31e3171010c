//! Runs a rung of the lesson, and checks its answers. You need not read this to do the exercises.

#[path = "../../../fixtures/harness/ladder.rs"]
pub mod shared;

use std::ops::ControlFlow::Continue;

use knights_tour::{Board, solve_pruned};

use shared::{Calls, Report, compare};

/// The first line of the table.
pub const HEADINGS: [&str; 4] = ["", "tours", "calls for all", "for the first"];

/// A function that makes the move with the given row, column and number, and all later ones.
pub type Rung = fn(&mut Board, i32, i32, u8, &mut Tally);

/// The calls and the results of one run of a rung.
#[derive(Default)]
pub struct Tally {
    /// Its calls.
    pub calls: Calls,
    /// How many it took to find the first tour.
    pub calls_to_first: u64,
    /// The tours that it found.
    pub found: Vec<Board>,
}

impl Tally {
    /// Counts a call. With `--watch`, the run stops here.
    pub fn count(&mut self, board: &Board, row: i32, col: i32, number: u8) {
        self.calls.add(
            number.into(),
            || format!("move {number} to {},{}", row + 1, col + 1),
            board,
        );
    }
}

/// Runs `rung` on a 5 × 5 board, and compares its tours with those of the fast layer.
pub fn run(rung: Rung, (row, col): (i32, i32), calls: Calls) -> Report {
    let start = Board::new(5).expect("5 is a legal size");
    let (mut board, mut tally, mut right) =
        (start, Tally { calls, ..Tally::default() }, Vec::new());
    rung(&mut board, row, col, 1, &mut tally);
    solve_pruned(start, row, col, |tour| {
        right.push(*tour);
        Continue(())
    });
    let fault = tally.calls.end(&board, &start).or_else(|| compare(&tally.found, &right));
    let figures = [tally.found.len() as u64, tally.calls.count, tally.calls_to_first];
    Report { figures: figures.map(|it| it.to_string()).into(), fault }
}
