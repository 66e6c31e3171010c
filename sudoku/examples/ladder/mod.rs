//! Runs a rung of the lesson, and checks its answers. You need not read this to do the exercises.

#[path = "../../../fixtures/harness/ladder.rs"]
pub mod shared;

use sudoku::Sudoku;

use shared::{Calls, Report, compare};

/// The first line of the table.
pub const HEADINGS: [&str; 3] = ["calls (solutions)", "first puzzle", "second puzzle"];

/// A function that fills the blanks in every possible way. It also gets the number of open calls.
pub type Rung = fn(&mut Sudoku, usize, &mut Tally);

/// The calls and the results of one run of a rung.
#[derive(Default)]
pub struct Tally {
    /// Its calls.
    pub calls: Calls,
    /// The solutions that it found.
    pub found: Vec<Sudoku>,
}

impl Tally {
    /// Counts a call. With `--watch`, the run stops here.
    pub fn count(&mut self, sudoku: &Sudoku, depth: usize) {
        self.calls.add(depth, || format!("depth {depth}"), sudoku);
    }
}

/// Runs `rung` on `puzzle`, and checks its solutions with the fast layer.
pub fn run(rung: Rung, puzzle: &str, calls: Calls) -> Report {
    let start: Sudoku = puzzle.parse().expect("the puzzle must have 81 cells");
    let (mut sudoku, mut tally) = (start.clone(), Tally { calls, found: Vec::new() });
    rung(&mut sudoku, 0, &mut tally);

    // The fast layer counts the solutions, but hands out only the first.
    let (outcome, found) = (start.search(u64::MAX), tally.found.len());
    let fault = tally.calls.end(&sudoku, &start).or_else(|| match outcome.solutions {
        0 | 1 => compare(&tally.found, outcome.first.as_slice()),
        right => (found as u64 != right).then(|| format!("It finds {found} of {right} solutions.")),
    });
    Report { figures: vec![format!("{} ({found})", tally.calls.count)], fault }
}
