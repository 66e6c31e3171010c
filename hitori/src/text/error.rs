//! What can be wrong with the text of a puzzle.

use std::{error, fmt};

use crate::Grid;

/// Why a text is not a puzzle. Its message names the row, the cause and what is expected.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ParseError(pub(super) Problem);

/// Rows are counted from 1 here, as the user counts them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Problem {
    Size(String),
    RowCount(usize),
    RowLength { row: usize, found: usize, size: usize },
    RowDigits { row: usize, found: usize, size: usize },
    Entry { row: usize, text: String },
    Gap { row: usize },
    IdSize(String),
    IdShape { width: usize, height: usize },
    IdSeed,
    IdLength { found: usize, size: usize },
    IdCell { place: usize, symbol: char },
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (least, most) = Grid::SIZES.into_inner();
        match &self.0 {
            Problem::Size(text) => {
                write!(
                    f,
                    "The size must be a whole number from {least} to {most}, not {}.",
                    quote(text)
                )
            }
            Problem::RowCount(found) => {
                write!(f, "The text has {found} rows, but a board needs {least} to {most}.")
            }
            Problem::RowLength { row, found, size } => {
                let numbers = if *found == 1 { "number" } else { "numbers" };
                write!(f, "Row {row} has {found} {numbers}, but the board needs {size}.")
            }
            Problem::RowDigits { row, found, size } => {
                write!(f, "Row {row} has {found} digits, but the board needs {size} numbers.")
            }
            Problem::Entry { row, text } => write!(
                f,
                "Row {row} has {}, but a cell needs a whole number from 1 to {}.",
                quote(text),
                u32::MAX
            ),
            Problem::Gap { row } => {
                write!(
                    f,
                    "Row {row} has nothing between two separators, but a cell needs a number."
                )
            }
            Problem::IdSize(text) => write!(
                f,
                "A game id starts with a size from {least}x{least} to {most}x{most}, not {}.",
                quote(text)
            ),
            Problem::IdShape { width, height } => {
                write!(f, "The game id is for {width}x{height}, but the board must be square.")
            }
            Problem::IdSeed => {
                f.write_str("That is a random seed, with a #. Give the game id, which has a colon.")
            }
            Problem::IdLength { found, size } => {
                write!(f, "The game id has {found} cells, but the board needs {}.", size * size)
            }
            Problem::IdCell { place, symbol } => {
                write!(
                    f,
                    "Cell {place} of the game id is {symbol:?}, but must be 1 to 9 or a to z."
                )
            }
        }
    }
}

impl error::Error for ParseError {}

/// The start of `text` in quotes, escaped so that it cannot upset a terminal.
pub fn quote(text: &str) -> String {
    let start: String = text.chars().take(16).collect();
    format!("{:?}", if start == text { start } else { start + "…" })
}
