//! Reading a stream of puzzles, one at a time.

use std::collections::VecDeque;
use std::io::Read;

use crate::common::lines::{LineError, Lines};
use crate::file::assembly::{Assembly, Puzzle};
use crate::file::error::{Problem, ReadError};
use crate::sudoku::Sudoku;

/// An iterator over the puzzles in a stream of any length. It ends after the first error, and
/// input without a puzzle is an error.
///
/// ```
/// let two = format!("{0}\n{0}\n", "*".repeat(81));
/// let lines: Vec<u64> = sudoku::Puzzles::new(two.as_bytes()).map(|p| p.unwrap().lines[0]).collect();
/// assert_eq!(lines, [1, 2]);
/// ```
#[derive(Debug)]
pub struct Puzzles<R> {
    lines: Lines<R>,
    assembly: Assembly,
    /// What is read but not handed out yet.
    ready: VecDeque<Result<Puzzle, ReadError>>,
    ended: bool,
}

impl<R: Read> Puzzles<R> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Self {
        Self {
            lines: Lines::new(input),
            assembly: Assembly::new(),
            ready: VecDeque::new(),
            ended: false,
        }
    }

    /// Whether `next` can answer without waiting for more input.
    pub fn is_ready(&mut self) -> bool {
        while self.is_hungry() && self.lines.is_ready() {
            self.read_line();
        }
        !self.is_hungry()
    }

    fn is_hungry(&self) -> bool {
        self.ready.is_empty() && !self.ended
    }

    fn read_line(&mut self) {
        let number = self.lines.number() + 1;
        let mut hand_out = |puzzle: Puzzle| self.ready.push_back(Ok(puzzle));
        let result = match self.lines.next_line() {
            Ok(Some(text)) => self.assembly.add(text, number, &mut hand_out),
            Ok(None) => {
                self.ended = true;
                self.assembly.finish(&mut hand_out)
            }
            Err(LineError::Io(error)) => Err(ReadError::io(error)),
            Err(error) => Err(ReadError::new(Some(number), Problem::Unreadable(error))),
        };
        if let Err(error) = result {
            self.ready.push_back(Err(error));
            self.ended = true;
        }
    }
}

impl<R: Read> Iterator for Puzzles<R> {
    type Item = Result<Puzzle, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.is_hungry() {
            self.read_line();
        }
        self.ready.pop_front()
    }
}

/// The only puzzle in `input`.
pub(crate) fn read_one(input: impl Read) -> Result<Sudoku, ReadError> {
    let mut puzzles = Puzzles::new(input);
    let first = puzzles.next().unwrap_or(Err(ReadError::new(None, Problem::NoPuzzle)))?;
    match puzzles.next().transpose()? {
        Some(second) => Err(ReadError::new(Some(second.lines[0]), Problem::SecondPuzzle)),
        None => Ok(first.sudoku),
    }
}
