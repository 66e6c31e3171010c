//! The textbook search: blank by blank, try every digit that fits.

use crate::sudoku::{BLANK, Sudoku};

/// The result of a search.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The first solution, if there is one. [`Sudoku::solve`] uses the one that [`Sudoku::search`]
    /// finds.
    pub first: Option<Sudoku>,
    /// The number of solutions, or the limit if there are at least that many.
    pub solutions: u64,
    /// How many digits were guessed. That depends on how much the search deduces.
    pub guesses: u64,
}

impl Sudoku {
    /// Counts the solutions by plain backtracking, and stops on reaching `limit`.
    pub fn backtrack(&self, limit: u64) -> Outcome {
        let mut outcome = Outcome { first: None, solutions: 0, guesses: 0 };
        if self.check_givens().is_ok() && limit > 0 {
            fill(&mut self.clone(), 0, limit, &mut outcome);
        }
        outcome
    }
}

/// Fills the blanks from number `cell` on, in reading order, and leaves `sudoku` as it was.
fn fill(sudoku: &mut Sudoku, cell: usize, limit: u64, outcome: &mut Outcome) {
    if cell == 81 {
        if outcome.first.is_none() {
            outcome.first = Some(sudoku.clone());
        }
        outcome.solutions += 1;
        return;
    }
    let (row, col) = (cell / 9, cell % 9);
    if sudoku[(row, col)] != BLANK {
        fill(sudoku, cell + 1, limit, outcome);
        return;
    }
    for digit in 1..=9 {
        if outcome.solutions < limit && fits(sudoku, row, col, digit) {
            outcome.guesses += 1;
            sudoku.set(row, col, digit);
            fill(sudoku, cell + 1, limit, outcome);
            sudoku.clear(row, col);
        }
    }
}

/// Whether `digit` is still missing from the row, the column and the box of a cell.
fn fits(sudoku: &Sudoku, row: usize, col: usize, digit: u8) -> bool {
    for i in 0..9 {
        // The box starts at the multiples of 3 before `row` and `col`. This is its cell number `i`.
        let in_box = (row / 3 * 3 + i / 3, col / 3 * 3 + i % 3);
        if sudoku[(row, i)] == digit || sudoku[(i, col)] == digit || sudoku[in_box] == digit {
            return false;
        }
    }
    true
}
