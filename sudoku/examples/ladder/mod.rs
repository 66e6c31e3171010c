//! Runs a rung of the lesson, and checks its answers. You need not read this to do the exercises.

pub mod answers;
#[path = "../../../fixtures/ladder/mod.rs"]
pub mod shared;

use sudoku::Sudoku;

use shared::{Calls, Model, Report};

/// The first line of the table.
pub const HEADINGS: [&str; 3] = ["calls (solutions)", "first puzzle", "second puzzle"];

const SOLUTION: &str = "solution";

/// The answers to exercises 1 to 4.
const MODELS: [Model; 4] = [
    Model::Rung(1),
    Model::Rung(1),
    Model::Answer(answers::downwards),
    Model::Answer(answers::all_units),
];

/// Rung 1 needs 9,024 calls, but a rung that takes the blanks in another order may need far more.
const MOST_CALLS: u64 = 3_000_000;

/// A function that fills the blanks in every possible way. It also gets the number of open calls.
pub type Rung = fn(&mut Sudoku, usize, &mut Tally);

/// The text of a puzzle.
pub type Puzzle = &'static str;

/// These have blanks along all four edges, several solutions, no blank at all, and no solution.
fn extra_puzzles() -> Vec<Puzzle> {
    vec![
        "**********8659271**2964183**6372514**7531462**1296835**3145798**9823647**********",
        "*548732*63865*27*472*64*835863725*4**753*46284*2*6835763*457*825*823647*247*8*563",
        "154873296386592714729641835863725149975314628412968357631457982598236471247189563",
        "*148732963865927147296418358637251499753146284*2968357631457982598236471247189563",
    ]
}

fn describe(puzzle: Puzzle) -> String {
    read(puzzle).to_string()
}

fn read(puzzle: Puzzle) -> Sudoku {
    puzzle.parse().expect("the puzzle must have 81 cells")
}

/// The row and the column of each cell.
fn cells() -> impl Iterator<Item = (usize, usize)> {
    (0..81).map(|cell| (cell / 9, cell % 9))
}

/// The calls and the results of one run of a rung.
pub struct Tally {
    /// Its calls.
    pub calls: Calls,
    /// The solutions that it found.
    pub found: Vec<Sudoku>,
    puzzle: Sudoku,
}

impl Tally {
    /// The tally for a run on `puzzle`.
    pub fn new(puzzle: &Sudoku, mut calls: Calls) -> Self {
        calls.limit = MOST_CALLS;
        Self { calls, found: Vec::new(), puzzle: puzzle.clone() }
    }

    /// Counts a call. With `--watch`, the run stops here.
    #[track_caller]
    #[inline(always)] // `Calls::add` says why.
    pub fn count(&mut self, sudoku: &Sudoku, depth: usize) {
        self.check_new_grids();
        self.calls.add(depth, || format!("depth {depth}"), sudoku);
    }

    fn check_new_grids(&mut self) {
        self.calls.check_new(&self.found, |grid| what_is_wrong(grid, &self.puzzle));
    }

    /// Says so if a solution was not found. Those that were found are right, and all different.
    fn what_is_missing(&self) -> Option<String> {
        let all = self.puzzle.search(u64::MAX).solutions;
        let missing = all - self.found.len() as u64;
        (missing > 0).then(|| format!("It misses {missing} of {all} solutions."))
    }
}

/// Why `grid` is not a solution of `puzzle`.
fn what_is_wrong(grid: &Sudoku, puzzle: &Sudoku) -> Option<String> {
    for cell @ (row, col) in cells() {
        let place = || format!("row {}, column {}", row + 1, col + 1);
        if grid[cell] == 0 {
            return Some(format!("{} is blank", place()));
        } else if puzzle[cell] != 0 && puzzle[cell] != grid[cell] {
            return Some(format!("the given in {} has changed", place()));
        }
    }
    // A full grid can fail only by a clash, and the error names it.
    let clash = grid.clone().solve().err()?;
    Some(clash.message("stands"))
}

/// Runs `rung` on `puzzle`, and checks its solutions. The fast layer says how many there are.
pub fn run(rung: Rung, puzzle: Puzzle, calls: Calls) -> Report {
    let start = read(puzzle);
    let (mut sudoku, mut tally) = (start.clone(), Tally::new(&start, calls));
    rung(&mut sudoku, 0, &mut tally);
    tally.check_new_grids();
    let fault = tally.calls.end(&sudoku, &start).or_else(|| tally.what_is_missing());
    Report { figures: vec![format!("{} ({})", tally.calls.count, tally.found.len())], fault }
}
