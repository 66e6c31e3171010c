//! What can be wrong with the text of a puzzle.

use std::path::{Path, PathBuf};
use std::{error, fmt, io};

use crate::common::lines::LineError;
use crate::common::quote::quote;

/// Why a puzzle cannot be read. Its message names the file, the line and the cause.
///
/// If the cause is an [`io::Error`], [`source`](error::Error::source) returns it.
#[derive(Debug)]
pub struct ReadError {
    path: Option<PathBuf>,
    line: Option<u64>,
    problem: Problem,
}

/// Each prints as the rest of a sentence that starts with the line, or else with the input.
#[derive(Debug)]
pub(crate) enum Problem {
    Unreadable(LineError),
    Symbol(char),
    CellCount(usize),
    FieldCount(usize),
    Field(String),
    UnevenGroups(String),
    TwoOnOneLine,
    StrayText(String),
    NotARow { text: String, row: usize, first_line: u64 },
    ShortGrid { rows: usize, first_line: u64 },
    NoPuzzle,
    SecondPuzzle,
}

impl ReadError {
    /// The number, from 1, of the line that is at fault, if one is.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    pub(crate) fn new(line: Option<u64>, problem: Problem) -> Self {
        Self { path: None, line, problem }
    }

    pub(crate) fn io(error: io::Error) -> Self {
        Self::new(None, Problem::Unreadable(LineError::Io(error)))
    }

    pub(crate) fn in_file(self, path: &Path) -> Self {
        Self { path: Some(path.to_owned()), ..self }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(path) = &self.path {
            write!(f, "{}: ", path.display())?;
        }
        match self.line {
            Some(line) => write!(f, "line {line} {}", self.problem),
            None => write!(f, "the input {}", self.problem),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable(error) => error.fmt(f),
            Self::Symbol(symbol) => {
                write!(f, "has {symbol:?}, but a cell is a digit, or one of * . 0 _ for a blank")
            }
            Self::CellCount(found) => {
                let cells = if *found == 1 { "cell" } else { "cells" };
                write!(f, "has {found} {cells}, but a row needs 9, and a puzzle on one line 81")
            }
            Self::FieldCount(found) => {
                write!(
                    f,
                    "has {found} fields, but empty ones are blanks only in a row of exactly 9"
                )
            }
            Self::Field(text) => {
                write!(f, "has {} in a field, but a field holds one digit or nothing", quote(text))
            }
            Self::UnevenGroups(group) => write!(
                f,
                "groups its cells unevenly, so {} may be a number; space all cells alike",
                quote(group)
            ),
            Self::TwoOnOneLine => f.write_str("has more than one puzzle; give each its own line"),
            Self::StrayText(text) => {
                write!(f, "is no puzzle and no title: {}; start a comment with #", quote(text))
            }
            Self::NotARow { text, row, first_line } => write!(
                f,
                "is {}, but the grid from line {first_line} needs its row {row}, of 9 cells",
                quote(text)
            ),
            Self::ShortGrid { rows: 1, .. } => {
                f.write_str("is a row on its own, but a grid needs 9 rows")
            }
            Self::ShortGrid { rows, first_line } => {
                write!(f, "ends the grid from line {first_line} after {rows} rows, but it needs 9")
            }
            Self::NoPuzzle => {
                f.write_str("holds no puzzle; one is 9 rows of 9 cells, or 81 on one line")
            }
            Self::SecondPuzzle => f.write_str("starts a second puzzle, but exactly one is needed"),
        }
    }
}

impl error::Error for ReadError {
    fn source(&self) -> Option<&(dyn error::Error + 'static)> {
        match &self.problem {
            Problem::Unreadable(LineError::Io(error)) => Some(error),
            _ => None,
        }
    }
}
