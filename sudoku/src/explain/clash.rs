//! The message for a puzzle that cannot be solved.

use std::{error, fmt};

use super::units::Cell;
use crate::sudoku::SolveError;

impl SolveError {
    /// The message. For a clash, `verb` stands between the digit and `twice`.
    #[doc(hidden)]
    pub fn message(&self, verb: &str) -> String {
        let Self::Clash { digit, first, second } = *self else {
            return "the puzzle has no solution".to_owned();
        };
        let [first, second] = [first, second].map(|(row, col)| Cell(9 * row + col));
        let mut text = format!("{digit} {verb} twice");
        if let Some(unit) = first.units().into_iter().find(|unit| second.units().contains(unit)) {
            text += &format!(" in {unit}");
        }
        format!("{text}: at {first} and at {second}")
    }
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message("is given"))
    }
}

impl error::Error for SolveError {}
