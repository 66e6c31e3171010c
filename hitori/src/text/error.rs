//! The messages for a text that is not a puzzle, and for an answer that breaks a rule.

use std::{error, fmt};

use crate::{Grid, Violation};

/// The end of a message about a wrong shape.
const EXPECTED: &str = "a board must be one square grid, with a number in each cell";

/// Why a text is not a puzzle. Its message names the row, the cause and what is expected.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ParseError(pub(crate) Problem);

/// Rows are counted from 0 here. The messages count from 1, as the user does.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Problem {
    Size(String),
    RowCount(usize),
    NoIndex(usize),
    TwoSizes { rows: usize, columns: usize },
    NotSquare { rows: usize, columns: usize },
    Uneven { row: usize, text: String, found: usize, first: usize },
    RowLength { row: usize, found: usize, size: usize },
    RowDigits { row: usize, found: usize, size: usize },
    Entry { row: usize, text: String },
    Gap { row: usize },
    GameId(String),
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (least, most) = Grid::SIZES.into_inner();
        let message = match &self.0 {
            Problem::Size(text) => {
                let text = quote(text);
                format!("The size must be a whole number from {least} to {most}, not {text}.")
            }
            Problem::RowCount(found) => {
                format!("The grid has {found} rows, but a board needs {least} to {most}.")
            }
            Problem::NotSquare { rows, columns } if *rows > 1 && *columns > most => {
                format!("The grid has {columns} columns, but a board needs {least} to {most}.")
            }
            Problem::NotSquare { rows, columns } => {
                format!("The grid is {rows} by {columns}, but {EXPECTED}.")
            }
            Problem::NoIndex(labels) => format!(
                "The header has {labels} labels, but the first column does not number {labels} rows."
            ),
            Problem::TwoSizes { rows, columns } => {
                format!("The grid is {rows} by {columns}, but it must be square.")
            }
            Problem::Uneven { row, text, found, first } => {
                let (row, text) = (row + 1, quote(text.trim()));
                let lengths = format!("Its length is {found} and that of row 1 is {first}");
                format!("Row {row} is {text}. {lengths}, but {EXPECTED}.")
            }
            Problem::RowLength { row, found, size } => {
                let numbers = if *found == 1 { "number" } else { "numbers" };
                format!("Row {} has {found} {numbers}, but the board needs {size}.", row + 1)
            }
            Problem::RowDigits { row, found, size } => {
                format!("Row {} has {found} digits, but the board needs {size} numbers.", row + 1)
            }
            Problem::Entry { row, text } => {
                let (row, text, last) = (row + 1, quote(text), u32::MAX);
                format!("Row {row} has {text}, but a cell needs a whole number from 1 to {last}.")
            }
            Problem::Gap { row } => {
                let row = row + 1;
                format!("Row {row} has nothing between two separators, but a cell needs a number.")
            }
            Problem::GameId(message) => message.clone(),
        };
        f.write_str(&message)
    }
}

impl error::Error for ParseError {}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rule, a, b) = match *self {
            Self::Repeated(a, b) => ("a number repeats in a row or column", a, b),
            Self::Disconnected(a, b) => ("the kept cells are not connected", a, b),
            Self::Adjacent(a, b) => ("two erased cells are adjacent", a, b),
        };
        let name = |(row, col): (usize, usize)| format!("row {}, column {}", row + 1, col + 1);
        write!(f, "{rule}: {} and {}", name(a), name(b))
    }
}

impl error::Error for Violation {}

/// The start of `text` in quotes, with control characters escaped so that it is safe to print.
pub fn quote(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!("{:?}", if start == text { start } else { start + "…" })
}
