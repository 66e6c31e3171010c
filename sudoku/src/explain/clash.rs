//! The message for a puzzle that cannot be solved.

use std::{error, fmt};

use super::units::Cell;
use crate::sudoku::SolveError;

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Clash { digit, first, second } = *self else {
            return f.write_str("the puzzle has no solution");
        };
        let [first, second] = [first, second].map(|(row, col)| Cell(9 * row + col));
        write!(f, "{digit} is given twice")?;
        if let Some(unit) = first.units().into_iter().find(|unit| second.units().contains(unit)) {
            write!(f, " in {unit}")?;
        }
        write!(f, ": at {first} and at {second}")
    }
}

impl error::Error for SolveError {}
