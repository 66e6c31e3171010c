//! Runs a rung of the lesson, and checks its answers. You need not read this to do the exercises.

#[path = "../../../fixtures/harness/ladder.rs"]
pub mod shared;

use std::ops::ControlFlow::Continue;

use magic_square::{MagicSquare, solve_pruned};

use shared::{Calls, Report, compare};

/// The first line of the table.
pub const HEADINGS: [&str; 3] = ["calls (squares)", "first pattern", "second pattern"];

/// A function that fills the slots from the given slot number on.
pub type Rung = fn(&mut MagicSquare, usize, &mut Tally);

/// The calls and the results of one run of a rung.
#[derive(Default)]
pub struct Tally {
    /// Its calls.
    pub calls: Calls,
    /// The squares that it found.
    pub found: Vec<MagicSquare>,
}

impl Tally {
    /// Counts a call. With `--watch`, the run stops here.
    pub fn count(&mut self, square: &MagicSquare, num: usize) {
        self.calls.add(num, || format!("slot {num}"), square);
    }
}

/// Runs `rung` on `pattern`, and compares its squares with those of the fast layer.
pub fn run(rung: Rung, pattern: &str, calls: Calls) -> Report {
    let start: MagicSquare = pattern.parse().expect("the pattern must be a square");
    let (mut square, mut tally, mut right) =
        (start.clone(), Tally { calls, found: Vec::new() }, Vec::new());
    rung(&mut square, 0, &mut tally);
    solve_pruned(&start, |square| {
        right.push(square.clone());
        Continue(())
    });
    let fault = tally.calls.end(&square, &start).or_else(|| compare(&tally.found, &right));
    Report { figures: vec![format!("{} ({})", tally.calls.count, tally.found.len())], fault }
}
