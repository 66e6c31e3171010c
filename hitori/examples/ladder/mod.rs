//! Runs a rung of the lesson, and checks its answers. You need not read this to do the exercises.

pub mod answers;
#[path = "../../../fixtures/ladder/mod.rs"]
pub mod shared;

use hitori::{Answer, Grid, check, solve};

use shared::{Calls, Model, Report};

/// The first line of the table.
pub const HEADINGS: [&str; 3] = ["calls (cells erased)", "first board", "second board"];

const SOLUTION: &str = "better answer";

/// The answers to exercises 1 to 4.
const MODELS: [Model; 4] = [
    Model::Rung(1),
    Model::Rung(1),
    Model::Answer(answers::erase_first),
    Model::Answer(answers::between_equals),
];

/// Rung 1 needs 7,235 calls, but a rung that also erases cells without a twin needs far more.
const MOST_CALLS: u64 = 20_000_000;

/// A function that decides the cells from the given cell number on.
pub type Rung = fn(&Grid, &mut Answer, usize, &mut Tally);

/// The text of a board.
pub type Puzzle = &'static str;

/// These need each rule in each row and each column.
fn extra_puzzles() -> Vec<Puzzle> {
    include_str!("../../../fixtures/hitori/edges.txt").lines().collect()
}

fn describe(puzzle: Puzzle) -> String {
    read(puzzle).to_string()
}

fn read(puzzle: Puzzle) -> Grid {
    puzzle.parse().expect("the board must be a square of numbers")
}

/// The calls and the results of one run of a rung.
pub struct Tally {
    /// Its calls.
    pub calls: Calls,
    /// How many cells the best answer so far erases, or `usize::MAX` until there is one.
    pub fewest: usize,
    /// That answer.
    pub best: Option<Answer>,
    /// The last answer that was checked against the rules.
    checked: Option<Answer>,
    /// The fewest cells that any of the checked answers erases.
    fewest_checked: usize,
}

impl Tally {
    /// The tally for one run.
    pub fn new(mut calls: Calls) -> Self {
        calls.limit = MOST_CALLS;
        Self { calls, fewest: usize::MAX, best: None, checked: None, fewest_checked: usize::MAX }
    }

    /// Counts a call. With `--watch`, the run stops here.
    #[track_caller]
    #[inline(always)] // `Calls::add` says why.
    pub fn count(&mut self, trial: &Answer, cell: usize) {
        self.check_a_new_answer();
        self.calls.add(cell, || format!("cell {cell}"), trial);
    }

    fn check_a_new_answer(&mut self) {
        let Some(best) = self.best.as_ref().filter(|_| self.best != self.checked) else { return };
        self.calls.check(best, check(best).err().map(|rule| rule.to_string()));
        self.fewest_checked = self.fewest_checked.min(best.erased());
        self.checked = Some(best.clone());
    }

    /// Says so if the rung's answer is not as small as the `right` one.
    fn what_is_missing(&self, right: &Answer) -> Option<String> {
        let Some(best) = &self.best else {
            return Some(format!("It ends without an answer, but this is one:\n{right}"));
        };
        let (erased, fewest) = (best.erased(), right.erased());
        let replaced = if self.fewest_checked == fewest {
            "It had one as small, but replaced it."
        } else {
            ""
        };
        (erased != fewest).then(|| {
            format!(
                "Its answer erases {erased} cells, but this one only {fewest}:\n{right}{replaced}"
            )
        })
    }
}

/// Runs `rung` on `puzzle`, and compares its answer with that of the fast layer.
pub fn run(rung: Rung, puzzle: Puzzle, calls: Calls) -> Report {
    let grid = read(puzzle);
    let (mut trial, mut tally) = (Answer::new(&grid, |_, _| false), Tally::new(calls));
    rung(&grid, &mut trial, 0, &mut tally);
    tally.check_a_new_answer();

    let fault = tally.calls.end(&trial, &grid);
    let fault = fault.or_else(|| tally.what_is_missing(&solve(&grid).answer?));
    let erased = tally.best.map_or("none".to_owned(), |best| best.erased().to_string());
    Report { figures: vec![format!("{} ({erased})", tally.calls.count)], fault }
}
