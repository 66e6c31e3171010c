//! The error for a text that cannot be read as a puzzle.

use std::path::{Path, PathBuf};
use std::{error, fmt, io};

/// Why a puzzle cannot be read. Its message names the file, the line and the cause.
///
/// If the cause is an [`io::Error`], [`source`](error::Error::source) returns it, and the message
/// does not repeat it.
#[derive(Debug)]
pub struct ReadError {
    path: Option<PathBuf>,
    line: Option<u64>,
    problem: Problem,
    source: Option<io::Error>,
}

/// What is wrong, as the rest of a sentence that starts with "line 4" or with "the input".
pub(super) type Problem = String;

/// The result of a step of the reading.
pub(super) type Done = Result<(), ReadError>;

impl ReadError {
    /// The number of the line that is wrong, counted from 1, if the error is in one line.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    pub(super) fn at(line: u64, problem: impl Into<Problem>) -> Self {
        Self { line: Some(line), ..Self::of_input(problem) }
    }

    /// The error for line number `line`, which shows the start of its `text`.
    pub(super) fn quoting(line: u64, text: &str, problem: &str) -> Self {
        Self::at(line, format!("is {}, which {problem}", quote(text.trim())))
    }

    pub(super) fn of_input(problem: impl Into<Problem>) -> Self {
        Self { path: None, line: None, problem: problem.into(), source: None }
    }

    pub(crate) fn io(error: io::Error) -> Self {
        Self { source: Some(error), ..Self::of_input("cannot be read") }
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

impl error::Error for ReadError {
    fn source(&self) -> Option<&(dyn error::Error + 'static)> {
        Some(self.source.as_ref()?)
    }
}

/// For example `has 8 cells, but …`, where `verb` is `has`.
pub(super) fn wrong_count(verb: &str, cells: usize) -> Problem {
    let plural = if cells == 1 { "" } else { "s" };
    let expected = "a row needs 9 and a whole puzzle 81, with a symbol for each blank";
    format!("{verb} {cells} cell{plural}, but {expected}")
}

pub(super) fn mixed_blanks(symbol: u8) -> Problem {
    let symbol = char::from(symbol);
    format!("has {symbol:?}, which is a blank only if the puzzle has no other kind of blank")
}

/// The start of `text` in quotes, with control characters escaped so that it is safe to print.
pub(super) fn quote(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!("{:?}", if start == text { start } else { start + "…" })
}
