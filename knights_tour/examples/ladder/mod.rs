//! Runs a rung of the lesson, and checks its answers. You need not read this to do the exercises.

pub mod answers;
#[path = "../../../fixtures/ladder/mod.rs"]
pub mod shared;

use std::ops::ControlFlow::Continue;

use knights_tour::{Board, solve_pruned};

use shared::{Calls, Model, Report};

/// The first line of the table.
pub const HEADINGS: [&str; 4] = ["", "tours", "calls for all", "for the first"];

const SOLUTION: &str = "tour";

/// The answers to exercises 1 to 4.
const MODELS: [Model; 4] = [
    Model::Rung(2),
    Model::Rung(3),
    Model::Answer(answers::most_first),
    Model::Answer(answers::two_last_squares),
];

const SIZE: i32 = 5;
const LAST_MOVE: u8 = (SIZE * SIZE) as u8;

/// Rung 1 needs 14 million calls.
const MOST_CALLS: u64 = 50_000_000;

/// A function that makes the move with the given row, column and number, and all later ones.
pub type Rung = fn(&mut Board, i32, i32, u8, &mut Tally);

/// The row and the column of the first move, counted from 0.
pub type Puzzle = (i32, i32);

/// A start at the right edge, whose tours differ if the row and the column are mixed up.
fn extra_puzzles() -> Vec<Puzzle> {
    vec![(2, 4)]
}

fn describe((row, col): Puzzle) -> String {
    format!("the start in row {}, column {}", row + 1, col + 1)
}

/// The calls and the results of one run of a rung.
pub struct Tally {
    /// Its calls.
    pub calls: Calls,
    /// How many it took to find the first tour.
    pub calls_to_first: u64,
    /// The tours that it found.
    pub found: Vec<Board>,
    start: Puzzle,
}

impl Tally {
    /// The tally for a run from `start`.
    pub fn new(start: Puzzle, mut calls: Calls) -> Self {
        calls.limit = MOST_CALLS;
        Self { calls, calls_to_first: 0, found: Vec::new(), start }
    }

    /// Counts a call. With `--watch`, the run stops here.
    #[track_caller]
    #[inline(always)] // `Calls::add` says why.
    pub fn count(&mut self, board: &Board, row: i32, col: i32, number: u8) {
        self.check_new_tours();
        let name = || format!("move {number} to {},{}", row + 1, col + 1);
        self.calls.add((row, col, number), name, board);
    }

    fn check_new_tours(&mut self) {
        self.calls.check_new(&self.found, |board| what_is_wrong(board, self.start));
    }

    /// Says so if one of the `right` tours was not found.
    fn what_is_missing(&self, right: &[Board]) -> Option<String> {
        let example = right.iter().find(|tour| !self.found.contains(tour))?;
        let (missing, all) = (right.len() - self.found.len(), right.len());
        Some(format!("It misses {missing} of {all} solutions, such as:\n{example}"))
    }
}

/// Why `board` is not a tour from `start`.
fn what_is_wrong(board: &Board, start: Puzzle) -> Option<String> {
    let mut from = start;
    for number in 1..=LAST_MOVE {
        let mut squares = (0..SIZE * SIZE).map(|at| (at / SIZE, at % SIZE));
        let Some(to) = squares.find(|&(row, col)| board.get(row, col) == Some(number)) else {
            return Some(format!("move {number} is missing"));
        };
        // Only the steps 1 and 2 have the product 2.
        let is_a_knights_move = (from.0 - to.0).abs() * (from.1 - to.1).abs() == 2;
        if number == 1 && to != start {
            return Some("move 1 is not on the starting square".to_owned());
        } else if number > 1 && !is_a_knights_move {
            return Some(format!("move {number} is not a knight's move"));
        }
        from = to;
    }
    None
}

/// Runs `rung` on a 5 × 5 board, and compares its tours with those of the fast layer.
pub fn run(rung: Rung, (row, col): Puzzle, calls: Calls) -> Report {
    let empty = Board::new(SIZE as usize).expect("5 is a legal size");
    let (mut board, mut tally, mut right) = (empty, Tally::new((row, col), calls), Vec::new());
    rung(&mut board, row, col, 1, &mut tally);
    tally.check_new_tours();
    solve_pruned(empty, row, col, |tour| {
        right.push(*tour);
        Continue(())
    });
    let fault = tally.calls.end(&board, &empty).or_else(|| tally.what_is_missing(&right));
    let figures = [tally.found.len() as u64, tally.calls.count, tally.calls_to_first];
    Report { figures: figures.map(|figure| figure.to_string()).into(), fault }
}
