//! Reading a stream of puzzles, one at a time.

use std::collections::VecDeque;
use std::io::Read;

use super::brackets::Brackets;
use super::cells::{Cells, solves};
use super::error::{ReadError, quote};
use super::grids::{After, Grids};
use super::lines::Lines;
use super::meaning::Line;
use super::records::Records;
use super::text::Text;
use crate::sudoku::Sudoku;

const NO_PUZZLE: &str = "holds no puzzle; a puzzle is 9 rows of 9 cells, or 81 cells on one line";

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
        self.later.grids.forget_from(error.line().filter(|_| self.can_resume)?);
        (self.brackets, self.ended, self.can_resume) = Default::default();
        (self.later.records, self.later.objects, self.later.held_at) = Default::default();
        Some(self.later.grids.len() % 9 + 1)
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
        let next = self.next_cells()?;
        Some(next.map(|(cells, lines)| Puzzle { sudoku: Sudoku::from_symbols(&cells), lines }))
    }
}

/// The stages that take lines whose meaning is known.
#[derive(Debug, Default)]
pub(super) struct LaterStages {
    records: Records,
    grids: Grids,
    /// What is read but not handed out yet.
    ready: VecDeque<Result<(Cells, [u64; 9]), ReadError>>,
    has_puzzle: bool,
    /// How many `{` are open.
    pub(super) objects: usize,
    /// If the last puzzle is in a JSON object that is still open, the value of `objects` there.
    /// That puzzle is held back, because its solution may follow and must not count as a puzzle.
    held_at: Option<usize>,
}

impl LaterStages {
    pub(super) fn add(&mut self, number: u64, text: &str, line: Line) -> Result<(), ReadError> {
        match line {
            Line::Empty => {
                self.grids.add_gap();
                self.take_grids(After::Space)
            }
            Line::Row(row) => {
                match row.drawn_with {
                    Some(_) => self.records.add_text(number, text, Text::Drawn)?,
                    None => self.records.add_other_cells(),
                }
                self.grids.add_row(number, text, row);
                self.take_grids(After::Nothing)
            }
            Line::Skipped(kind) => {
                match kind {
                    Text::Comment => return self.take_grids(After::Space),
                    Text::Drawn => self.take_grids(After::Space)?,
                    Text::Label | Text::Words => self.end_grid(number, text)?,
                }
                self.records.add_text(number, text, kind)
            }
            Line::Puzzle(grid, at) => {
                self.end_grid(number, text)?;
                match at {
                    Some(at) => self.records.add_record(number, text, at)?,
                    None => self.records.add_other_cells(),
                }
                self.hand_out(grid, [number; 9]);
                Ok(())
            }
        }
    }

    /// Handles a line that is not allowed inside a grid.
    fn end_grid(&mut self, number: u64, text: &str) -> Result<(), ReadError> {
        self.take_grids(After::End)?;
        let Some(first) = self.grids.first_line() else { return Ok(()) };
        let (text, row) = (quote(text.trim()), self.grids.len() + 1);
        Err(ReadError::at(
            number,
            format!("is {text}, but the grid from line {first} needs its row {row}, of 9 cells"),
        ))
    }

    fn finish(&mut self) -> Result<(), ReadError> {
        self.take_grids(After::End)?;
        self.grids.finish()?;
        self.records.finish()?;
        if self.has_puzzle { Ok(()) } else { Err(ReadError::of_input(NO_PUZZLE)) }
    }

    fn take_grids(&mut self, after: After) -> Result<(), ReadError> {
        while let Some((grid, lines)) = self.grids.take(after)? {
            self.hand_out(grid, lines);
        }
        Ok(())
    }

    fn hand_out(&mut self, cells: Cells, lines: [u64; 9]) {
        match self.held_at.and(self.ready.back_mut()) {
            Some(Ok(held)) if held.0 != cells && solves(&cells, &held.0) => return,
            Some(Ok(held)) if held.0 != cells && solves(&held.0, &cells) => *held = (cells, lines),
            _ => self.ready.push_back(Ok((cells, lines))),
        }
        (self.has_puzzle, self.held_at) = (true, Some(self.objects).filter(|&open| open > 0));
    }

    pub(super) fn end_object(&mut self) {
        self.objects = self.objects.saturating_sub(1);
        self.held_at.take_if(|held_at| *held_at > self.objects);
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
