//! What can be wrong with the text of a puzzle.

use std::path::{Path, PathBuf};
use std::{error, fmt, io};

use super::lines::LineError;

/// Why a puzzle cannot be read. Its message names the file, the line and the cause.
///
/// If the cause is an [`io::Error`], the message leaves it to [`source`](error::Error::source).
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
    MixedBlanks(char),
    Glued(String),
    CommentedOut,
    Rounded,
    GameId,
    PencilMarks,
    SpacesAsBlanks,
    WordForBlank(String),
    CellCount(usize),
    FieldCount(usize),
    Field(String),
    UnevenGroups(String),
    TwoOnOneLine,
    LikeRecord { text: String, record: u64 },
    ListLength(usize),
    OtherLayout,
    RowsInText,
    IndexOrCells,
    RowsOrFrame,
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

    pub(crate) fn at(line: u64, problem: Problem) -> Self {
        Self::new(Some(line), problem)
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
            Self::MixedBlanks(symbol) => {
                write!(f, "has {symbol:?}, which is a blank only if the puzzle has no other kind")
            }
            Self::Glued(rest) => write!(
                f,
                "has {} glued to its 81 cells; put a space or a line break between",
                quote(rest)
            ),
            Self::CommentedOut => {
                f.write_str("has # glued to its cells; for a comment, put a space after it")
            }
            Self::Rounded => f.write_str(
                "has a puzzle that a spreadsheet has rounded to a number; type it as text",
            ),
            Self::GameId => f.write_str("is a game id, which is not read; give the cells instead"),
            Self::PencilMarks => {
                f.write_str("has pencil marks, several digits in a cell; give only the givens")
            }
            Self::WordForBlank(word) => write!(f, "has {word} for a blank; write 0 or * instead"),
            Self::SpacesAsBlanks => f.write_str(
                "has spaces for blanks, but spaces only part the cells; write * for a blank",
            ),
            Self::CellCount(found) => {
                let cells = if *found == 1 { "cell" } else { "cells" };
                write!(f, "has {found} {cells}, but a row needs 9, and a puzzle on one line 81")
            }
            Self::FieldCount(found) => {
                write!(
                    f,
                    "has {found} fields, but a row of a table needs 9, or the same \
                     extra column in every row"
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
            Self::LikeRecord { text, record } => write!(
                f,
                "is {}, which looks like line {record} with its puzzle cut or missing; \
                 start a comment with #",
                quote(text)
            ),
            Self::ListLength(found) => {
                write!(f, "starts a list of {found} cells, but a row needs 9, and a puzzle 81")
            }
            Self::OtherLayout => {
                f.write_str("has other columns than the rows above it; give every row the same")
            }
            Self::RowsInText => {
                f.write_str("starts nine rows that have text beside their cells; remove the text")
            }
            Self::IndexOrCells => f.write_str(
                "starts a table with a column too many, its first or its last; remove one",
            ),
            Self::RowsOrFrame => f.write_str(
                "starts a grid whose empty rows may be pieces of its frame; write * for a blank",
            ),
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

/// The start of `text` in quotes, escaped so that it cannot upset a terminal.
fn quote(text: &str) -> String {
    let start: String = text.chars().take(16).collect();
    format!("{:?}", if start == text { start } else { start + "…" })
}
