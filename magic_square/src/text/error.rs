//! What can be wrong with the text of a square.

use std::{error, fmt};

use crate::MagicSquare;

/// The end of a message about a wrong shape.
const EXPECTED: &str = "the input must be one square grid, with a symbol for each blank";

/// Why a text is not a square. Its message names the row, the cause and what is expected.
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
    TwoReadings,
    MayBeSmaller(usize),
    OtherSize { found: usize, size: usize },
    BelowAHeader { header: String, rows: usize },
    Uneven { row: usize, text: String, found: usize, first: usize },
    RowLength { row: usize, found: usize, size: usize },
    Entry { row: usize, text: String, size: usize },
    Gap { row: usize },
    EmptyField { row: usize, symbol: String },
    Widths { narrow: usize, wide: usize },
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (least, most) = MagicSquare::SIZES.into_inner();
        match &self.0 {
            Problem::Size(text) => {
                let text = quote(text);
                write!(f, "The size must be a whole number from {least} to {most}, not {text}.")
            }
            Problem::RowCount(found) => {
                write!(f, "The grid has {found} rows, but a square needs {least} to {most}.")
            }
            Problem::NotSquare { rows, columns } if *rows > 1 && *columns > most => {
                write!(f, "The grid has {columns} columns, but a square needs {least} to {most}.")
            }
            Problem::NotSquare { rows, columns } => {
                write!(f, "The grid is {rows} by {columns}, but {EXPECTED}.")
            }
            Problem::NoIndex(labels) => write!(
                f,
                "The header has {labels} labels, but the first column does not number {labels} rows."
            ),
            Problem::TwoSizes { rows, columns } => {
                write!(f, "The grid is {rows} by {columns}, but it must be square.")
            }
            Problem::TwoReadings => {
                write!(f, "The grid has spare empty rows. Delete them, or write * for each blank.")
            }
            Problem::MayBeSmaller(size) => {
                let smaller = size - 1;
                write!(f, "The sheet is {size} by {size}, but its givens also fit a square of ")?;
                write!(f, "size {smaller}. Write * for each blank.")
            }
            Problem::OtherSize { found, size } => {
                write!(f, "The grid has {found} rows, but the size is {size}.")
            }
            Problem::BelowAHeader { header, rows } => {
                let header = quote(header.trim());
                write!(f, "The top row {header} is a header, because it counts up from 0, and ")?;
                write!(f, "the {rows} rows below it are no square. If it is a row, write * for 0.")
            }
            Problem::EmptyField { row, symbol } => {
                let row = row + 1;
                write!(f, "Row {row} has an empty field, but this square has {symbol} for a blank.")
            }
            Problem::Uneven { row, text, found, first } => {
                let (row, text) = (row + 1, quote(text.trim()));
                write!(
                    f,
                    "Row {row} is {text}. Its length is {found} and that of row 1 is {first}, "
                )?;
                write!(f, "but {EXPECTED}.")
            }
            Problem::RowLength { row, found, size } => {
                let entries = if *found == 1 { "entry" } else { "entries" };
                write!(f, "Row {} has {found} {entries}, but the square needs {size}.", row + 1)
            }
            Problem::Entry { row, text, size } => {
                let (row, text, last) = (row + 1, quote(text), size * size);
                write!(f, "Row {row} has {text}, but an entry is * or a number from 1 to {last}.")
            }
            Problem::Widths { narrow, wide } => {
                let (narrow, wide) = (narrow + 1, wide + 1);
                write!(
                    f,
                    "Row {narrow} has fewer fields than row {wide}, and one of them is empty. "
                )?;
                write!(f, "Give all rows the same length, with * for each blank.")
            }
            Problem::Gap { row } => {
                let row = row + 1;
                write!(f, "Row {row} has nothing between two separators, but a blank needs a *.")
            }
        }
    }
}

impl error::Error for ParseError {}

/// The start of `text` in quotes, with control characters escaped so that it is safe to print.
pub fn quote(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!("{:?}", if start == text { start } else { start + "…" })
}
