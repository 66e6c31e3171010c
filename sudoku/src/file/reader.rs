//! Reading a stream of puzzles, one at a time.

use std::collections::VecDeque;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::brackets::Brackets;
use super::error::{Problem, ReadError};
use super::grids::{After, Grids};
use super::lines::{LineError, Lines};
use super::meaning::Line;
use super::records::Records;
use super::text::Text;
use crate::sudoku::{Grid, Sudoku};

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
        while self.is_hungry() && self.lines.is_ready() {
            self.read_line();
        }
        !self.is_hungry()
    }

    /// For a user at a terminal: goes on after `error`, without the rows from its line on. Returns
    /// the number of the row that is then due, or `None` if typing cannot help.
    #[doc(hidden)]
    pub fn resume(&mut self, error: &ReadError) -> Option<usize> {
        self.later.grids.forget_from(error.line().filter(|_| self.can_resume)?);
        (self.brackets, self.later.records, self.ended, self.can_resume) = Default::default();
        Some(self.later.grids.len() % 9 + 1)
    }

    fn is_hungry(&self) -> bool {
        self.later.ready.is_empty() && !self.ended
    }

    fn read_line(&mut self) {
        let number = self.lines.number() + 1;
        let result = match self.lines.next_line() {
            Ok(Some(text)) => {
                let added = self.brackets.add(number, text, &mut |number, text, line| {
                    self.later.add(number, text, line)
                });
                self.can_resume = added.is_err();
                added
            }
            Ok(None) => {
                self.ended = true;
                self.brackets.end_list().and_then(|()| self.later.finish())
            }
            Err(LineError::Io(error)) => Err(ReadError::io(error)),
            Err(error) => Err(ReadError::at(number, Problem::Unreadable(error))),
        };
        if let Err(error) = result {
            // A whole grid that was waiting for this line is still answered.
            if error.line() == Some(number) && self.later.grids.is_whole() {
                let _ = self.later.take_grids(After::End);
            }
            self.later.ready.push_back(Err(error));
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
        self.later.ready.pop_front()
    }
}

/// The stages that take lines whose meaning is known.
#[derive(Debug, Default)]
struct LaterStages {
    records: Records,
    grids: Grids,
    /// What is read but not handed out yet.
    ready: VecDeque<Result<Puzzle, ReadError>>,
    has_puzzle: bool,
}

impl LaterStages {
    fn add(&mut self, number: u64, text: &str, line: Line) -> Result<(), ReadError> {
        match line {
            Line::Empty => {
                self.grids.add_gap();
                self.take_grids(After::Space)
            }
            Line::Row(row) => {
                match row.drawn_with {
                    Some(_) => self.records.add_text(number, text, Text::Drawn)?,
                    None => self.records.add_cells(number, text, None)?,
                }
                self.grids.add_row(number, text, row);
                self.take_grids(After::Nothing)
            }
            Line::Skipped(kind) => {
                match kind {
                    Text::Comment | Text::Drawn => self.take_grids(After::Space)?,
                    Text::Label | Text::Words => self.end_grid(number, text)?,
                }
                self.records.add_text(number, text, kind)
            }
            Line::Puzzle(grid, at) => {
                self.end_grid(number, text)?;
                self.records.add_cells(number, text, at)?;
                self.hand_out(grid, [number; 9]);
                Ok(())
            }
        }
    }

    /// Takes a line that may not stand inside a grid.
    fn end_grid(&mut self, number: u64, text: &str) -> Result<(), ReadError> {
        self.take_grids(After::End)?;
        self.grids.first_line().map_or(Ok(()), |first_line| {
            let (text, row) = (text.trim().to_owned(), self.grids.len() + 1);
            Err(ReadError::at(number, Problem::NotARow { text, row, first_line }))
        })
    }

    fn finish(&mut self) -> Result<(), ReadError> {
        self.take_grids(After::End)?;
        self.grids.finish()?;
        self.records.finish()?;
        if self.has_puzzle { Ok(()) } else { Err(ReadError::new(None, Problem::NoPuzzle)) }
    }

    fn take_grids(&mut self, after: After) -> Result<(), ReadError> {
        while let Some((grid, lines)) = self.grids.take(after)? {
            self.hand_out(grid, lines);
        }
        Ok(())
    }

    fn hand_out(&mut self, grid: Grid, lines: [u64; 9]) {
        self.has_puzzle = true;
        self.ready.push_back(Ok(Puzzle { sudoku: Sudoku { grid }, lines }));
    }
}

/// The only puzzle in the file at `path`.
pub(crate) fn read_file(path: &Path) -> Result<Sudoku, ReadError> {
    File::open(path).map_err(ReadError::io).and_then(read_one).map_err(|error| error.in_file(path))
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
