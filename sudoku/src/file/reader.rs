//! Reading a stream of puzzles, one at a time.

use std::io::Read;

use super::brackets::Brackets;
use super::cells::Cells;
use super::error::ReadError;
use super::lines::Lines;
use super::stages::{LaterStages, NO_PUZZLE};
use crate::sudoku::Sudoku;

/// A puzzle as it stood in the input.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The givens.
    pub sudoku: Sudoku,
    /// For each row, the number of its line, from 1.
    pub lines: [u64; 9],
}

impl Puzzle {
    /// Whether all 81 cells stood on one line.
    pub fn is_on_one_line(&self) -> bool {
        self.lines[0] == self.lines[8]
    }
}

/// An iterator over the puzzles in a stream of any length. It ends after the first error, and
/// input without a puzzle is an error.
///
/// ```
/// let two = format!("{0}\n{0}\n", "*".repeat(81));
/// let puzzles = sudoku::Puzzles::new(two.as_bytes());
/// let lines: Vec<u64> = puzzles.map(|p| p.unwrap().lines[0]).collect();
/// assert_eq!(lines, [1, 2]);
/// ```
#[derive(Debug)]
pub struct Puzzles<R> {
    lines: Lines<R>,
    brackets: Brackets,
    later: LaterStages,
    ended: bool,
    /// Whether it has ended at a line that could be typed again.
    can_resume: bool,
}

impl<R: Read> Puzzles<R> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Self {
        let (brackets, later) = Default::default();
        Self { lines: Lines::new(input), brackets, later, ended: false, can_resume: false }
    }

    /// Whether `next` can answer without waiting for more input.
    pub fn is_ready(&mut self) -> bool {
        while self.needs_input() && self.lines.is_ready() {
            self.read_line();
        }
        !self.needs_input()
    }

    /// For a user at a terminal: forgets the rows from the line of `error` on, and continues.
    /// Returns the number of the row to type next, or `None` if typing again cannot help.
    #[doc(hidden)]
    pub fn resume(&mut self, error: &ReadError) -> Option<usize> {
        let next_row = self.later.forget_from(error.line().filter(|_| self.can_resume)?);
        (self.brackets, self.ended, self.can_resume) = Default::default();
        Some(next_row)
    }

    /// The cells of the next puzzle, and the lines of its rows.
    fn next_cells(&mut self) -> Option<Result<(Cells, [u64; 9]), ReadError>> {
        while self.needs_input() {
            self.read_line();
        }
        self.later.ready.pop_front()
    }

    fn needs_input(&self) -> bool {
        self.later.ready.len() <= usize::from(self.later.held_at.is_some()) && !self.ended
    }

    fn read_line(&mut self) {
        let number = self.lines.number() + 1;
        let result = match self.lines.next_line() {
            Ok(Some(text)) => {
                let added = self.brackets.add(number, text, &mut self.later);
                self.can_resume = added.is_err();
                added
            }
            Ok(None) => {
                self.ended = true;
                self.brackets.end_list(None, &mut self.later).and_then(|()| self.later.finish())
            }
            Err(error) => Err(error),
        };
        if let Err(error) = result {
            // A whole grid that was waiting for this line is still answered.
            if error.line() == Some(number) && self.later.grids.is_whole() {
                let _ = self.later.end_grid(None);
            }
            self.later.ready.push_back(Err(error));
            self.ended = true;
        }
    }
}

impl<R: Read> Iterator for Puzzles<R> {
    type Item = Result<Puzzle, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.next_cells()?;
        Some(next.map(|(cells, lines)| Puzzle { sudoku: Sudoku::from_symbols(&cells), lines }))
    }
}

/// The 81 cells of the only puzzle in `input`, without the text and the spacing around them.
pub(crate) fn only_puzzle(input: impl Read) -> Result<Cells, ReadError> {
    let mut puzzles = Puzzles::new(input);
    let (cells, _) = puzzles.next_cells().unwrap_or(Err(ReadError::of_input(NO_PUZZLE)))?;
    match puzzles.next_cells().transpose()? {
        Some((_, lines)) => Err(ReadError::at(lines[0], "starts a second puzzle; give only one")),
        None => Ok(cells),
    }
}
