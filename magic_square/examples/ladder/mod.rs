//! Runs a rung of the lesson, and checks its answers. You need not read this to do the exercises.

pub mod answers;
#[path = "../../../fixtures/ladder/mod.rs"]
pub mod shared;

use std::ops::ControlFlow::Continue;

use magic_square::text::broken_rule;
use magic_square::{MagicSquare, solve_pruned};

use shared::{Calls, Model, Report};

/// The first line of the table.
pub const HEADINGS: [&str; 3] = ["calls (squares)", "first pattern", "second pattern"];

const SOLUTION: &str = "solution";

/// The answers to exercises 1 to 4.
const MODELS: [Model; 4] = [
    Model::Rung(1),
    Model::Rung(1),
    Model::Answer(answers::too_large),
    Model::Answer(answers::rising),
];

/// Rung 1 needs 10 million calls.
const MOST_CALLS: u64 = 50_000_000;

/// A function that fills the slots from the given slot number on.
pub type Rung = fn(&mut MagicSquare, usize, &mut Tally);

/// The text of a pattern.
pub type Puzzle = &'static str;

/// These have givens at each edge, no blank at all, or no solution.
fn extra_puzzles() -> Vec<Puzzle> {
    vec![
        "* * *  * * *  * 1 6",
        "* * 6  9 * *  * * *",
        "4 9 2  3 5 7  8 1 6",
        "1 9 5  6 2 7  8 4 3",
        "* *  * *",
        "* * * 13  * 10 11 *  * 6 7 *  4 * * 1",
    ]
}

fn describe(puzzle: Puzzle) -> String {
    read(puzzle).to_string()
}

fn read(puzzle: Puzzle) -> MagicSquare {
    puzzle.parse().expect("the pattern must be a square")
}

/// The calls and the results of one run of a rung.
pub struct Tally {
    /// Its calls.
    pub calls: Calls,
    /// The squares that it found.
    pub found: Vec<MagicSquare>,
    pattern: MagicSquare,
}

impl Tally {
    /// The tally for a run on `pattern`.
    pub fn new(pattern: &MagicSquare, mut calls: Calls) -> Self {
        calls.limit = MOST_CALLS;
        Self { calls, found: Vec::new(), pattern: pattern.clone() }
    }

    /// Counts a call. With `--watch`, the run stops here.
    #[track_caller]
    #[inline(always)] // `Calls::add` says why.
    pub fn count(&mut self, square: &MagicSquare, num: usize) {
        self.check_new_squares();
        self.calls.add(num, || format!("slot {num}"), square);
    }

    fn check_new_squares(&mut self) {
        self.calls.check_new(&self.found, |square| what_is_wrong(square, &self.pattern));
    }

    /// Says so if one of the `right` squares was not found.
    fn what_is_missing(&self, right: &[MagicSquare]) -> Option<String> {
        let example = right.iter().find(|square| !self.found.contains(square))?;
        let (missing, all) = (right.len() - self.found.len(), right.len());
        Some(format!("It misses {missing} of {all} solutions, such as:\n{example}"))
    }
}

/// Why `square` is not a solution of `pattern`.
fn what_is_wrong(square: &MagicSquare, pattern: &MagicSquare) -> Option<String> {
    for row in 0..pattern.size() {
        for col in 0..pattern.size() {
            let place = || format!("row {}, column {}", row + 1, col + 1);
            if square.empty(row, col) {
                return Some(format!("{} is empty", place()));
            } else if !pattern.empty(row, col) && square.get(row, col) != pattern.get(row, col) {
                return Some(format!("the given in {} has changed", place()));
            }
        }
    }
    broken_rule(square, "used")
}

/// Runs `rung` on `puzzle`, and compares its squares with those of the fast layer.
pub fn run(rung: Rung, puzzle: Puzzle, calls: Calls) -> Report {
    let (pattern, mut right) = (read(puzzle), Vec::new());
    let (mut square, mut tally) = (pattern.clone(), Tally::new(&pattern, calls));
    rung(&mut square, 0, &mut tally);
    tally.check_new_squares();
    solve_pruned(&pattern, |square| {
        right.push(square.clone());
        Continue(())
    });
    let fault = tally.calls.end(&square, &pattern).or_else(|| tally.what_is_missing(&right));
    Report { figures: vec![format!("{} ({})", tally.calls.count, tally.found.len())], fault }
}
