//! What can be wrong with the text of a square.

use std::{error, fmt};

use crate::MagicSquare;
use crate::common::quote::quote;

/// Why a text is not a square. Its message names the row, the cause and what is expected.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ParseError(pub(crate) Problem);

/// Rows are counted from 1 here, as the user counts them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Problem {
    RowCount(usize),
    RowLength { row: usize, found: usize, size: usize },
    Entry { row: usize, text: String, size: usize },
    Gap { row: usize },
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Problem::RowCount(found) => {
                let (least, most) = MagicSquare::SIZES.into_inner();
                write!(f, "The text has {found} rows, but a square needs {least} to {most}.")
            }
            Problem::RowLength { row, found, size } => {
                let entries = if *found == 1 { "entry" } else { "entries" };
                write!(f, "Row {row} has {found} {entries}, but the square needs {size}.")
            }
            Problem::Entry { row, text, size } => write!(
                f,
                "Row {row} has {}, but an entry is * or a number from 1 to {}.",
                quote(text),
                size * size
            ),
            Problem::Gap { row } => {
                write!(f, "Row {row} has nothing between two separators, but a blank needs a *.")
            }
        }
    }
}

impl error::Error for ParseError {}
