//! What can go wrong with a grid that is read: an index, or the lack of a solution.

use std::{error, fmt};

use crate::explain::units::{BLANK, Cell, Grid, Unit};

/// The hand-out's exception: a row or a column outside 0 to 8.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct OutOfBounds {
    /// The row that was asked for.
    pub row: usize,
    /// The column that was asked for.
    pub col: usize,
}

impl fmt::Display for OutOfBounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { row, col } = self;
        write!(f, "row {row}, column {col} is out of bounds: both must be from 0 to 8")
    }
}

impl error::Error for OutOfBounds {}

/// Why a puzzle cannot be solved.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// A digit is given twice in a row, a column or a box. The message counts from 1.
    Clash {
        /// The digit.
        digit: u8,
        /// The row and column, from 0, of the cell that comes first in reading order.
        first: (usize, usize),
        /// The row and column of the other cell.
        second: (usize, usize),
    },
    /// The givens do not clash, but no way to fill the blanks keeps the rules.
    NoSolution,
}

impl SolveError {
    /// The first clash among the givens of `grid`, if there is one.
    pub(crate) fn clash_in(grid: &Grid) -> Option<Self> {
        for second in Cell::all().filter(|cell| grid[cell.0] != BLANK) {
            let digit = grid[second.0];
            let clashes =
                |&first: &Cell| grid[first.0] == digit && Unit::shared_by(first, second).is_some();
            if let Some(first) = Cell::all().take(second.0).find(clashes) {
                return Some(Self::Clash {
                    digit,
                    first: first.position(),
                    second: second.position(),
                });
            }
        }
        None
    }
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Clash { digit, first, second } = *self else {
            return f.write_str("the puzzle has no solution");
        };
        let [first, second] = [first, second].map(|(row, col)| Cell(9 * row + col));
        write!(f, "{digit} is given twice")?;
        if let Some(unit) = Unit::shared_by(first, second) {
            write!(f, " in {unit}")?;
        }
        write!(f, ": at {first} and at {second}")
    }
}

impl error::Error for SolveError {}
