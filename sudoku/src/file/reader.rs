//! Reading a stream of puzzles, one at a time.

use std::io::Read;

use super::block::Blocks;
use super::brackets::Brackets;
use super::cells::Cells;
use super::damage::is_a_count;
use super::error::{Done, ReadError};
use super::lines::Lines;
use super::meaning::{Line, is_markdown_rule, meaning};
use super::records::Records;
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
/// let lines: Vec<u64> = puzzles.map(|puzzle| puzzle.unwrap().lines[0]).collect();
/// assert_eq!(lines, [1, 2]);
/// ```
#[derive(Debug)]
pub struct Puzzles<R> {
    lines: Lines<R>,
    brackets: Brackets,
    records: Records,
    blocks: Blocks,
    /// The error that is handed out after the whole grids.
    error: Option<ReadError>,
    has_puzzle: bool,
    ended: bool,
    is_typed: bool,
}

impl<R: Read> Puzzles<R> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Self {
        Self {
            lines: Lines::new(input),
            brackets: Brackets::default(),
            records: Records::default(),
            blocks: Blocks::default(),
            error: None,
            has_puzzle: false,
            ended: false,
            is_typed: false,
        }
    }

    /// For a user at a terminal: a grid ends at its ninth row, and a wrong line ends nothing.
    #[doc(hidden)]
    pub fn typed(input: R) -> Self {
        Self { is_typed: true, ..Self::new(input) }
    }

    /// After an error, the number of the row to type next, or `None` if the reading has ended.
    #[doc(hidden)]
    pub fn next_row(&self) -> Option<usize> {
        (!self.ended).then_some(self.blocks.open.len() + 1)
    }

    /// Whether `next` can answer without waiting for more input.
    pub fn is_ready(&mut self) -> bool {
        while self.needs_input() && self.lines.is_ready() {
            self.read_line();
        }
        !self.needs_input()
    }

    fn needs_input(&self) -> bool {
        self.blocks.whole.is_empty() && self.error.is_none() && !self.ended
    }

    /// Reads one line, and notes the whole grids or the error that it leads to.
    fn read_line(&mut self) {
        self.error = self.add_next_line().and_then(|()| self.end_a_typed_grid()).err();
        self.has_puzzle |= !self.blocks.whole.is_empty();
        if let Some(error) = &self.error {
            // At a terminal, the rows above the wrong one are kept, and the reading goes on.
            self.blocks.open.retain(|row| Some(row.line) < error.line());
            self.ended |= !self.is_typed;
        } else if self.ended && !self.has_puzzle {
            self.error = Some(ReadError::of_input(NO_PUZZLE));
        }
    }

    fn add_next_line(&mut self) -> Done {
        // A file may start with the number of its puzzles. Typed digits are a mistyped row instead.
        let may_be_a_count = !self.has_puzzle && self.blocks.open.is_empty() && !self.is_typed;
        match self.lines.next_line() {
            Ok(Some((line, text))) if self.brackets.takes(text) => {
                self.records = Records::default();
                self.brackets.add(line, text, &mut self.blocks)
            }
            Ok(Some((line, text))) if may_be_a_count && is_a_count(text) => {
                self.records.add_text(line, text)
            }
            // At a terminal, an empty line after nine rows ends a grid, even if one is doubtful.
            Ok(Some((_, ""))) if self.is_typed && self.blocks.open.len() >= 9 => self.blocks.end(),
            Ok(Some((line, text))) => add_line(line, text, &mut self.records, &mut self.blocks),
            Ok(None) => {
                self.ended = true;
                self.brackets.finish()?;
                self.blocks.end()?;
                self.records.finish()
            }
            Err(error) => {
                self.ended = true;
                Err(error)
            }
        }
    }

    /// At a terminal, a grid ends at its ninth row. A row that may be a header does not count.
    fn end_a_typed_grid(&mut self) -> Done {
        let rows = self.blocks.open.iter().filter(|row| !row.may_be_a_header());
        if self.is_typed && rows.count() == 9 { self.blocks.end() } else { Ok(()) }
    }

    /// The cells of the next puzzle, and the lines of its rows.
    fn next_cells(&mut self) -> Option<Result<(Cells, [u64; 9]), ReadError>> {
        while self.needs_input() {
            self.read_line();
        }
        if self.blocks.whole.is_empty() {
            return self.error.take().map(Err);
        }
        let puzzle = (self.blocks.cells(0), std::array::from_fn(|row| self.blocks.whole[row].line));
        self.blocks.whole.drain(..9);
        Some(Ok(puzzle))
    }
}

/// Handles a line that is not in brackets.
fn add_line(line: u64, text: &str, records: &mut Records, blocks: &mut Blocks) -> Done {
    match meaning(line, text) {
        Ok(Line::Gap) => blocks.add_gap(),
        Ok(Line::Rule) => blocks.add_rule(),
        Ok(Line::Text) => {
            blocks.end_at_text(line, text)?;
            records.add_text(line, text)
        }
        Ok(Line::Row(_)) if is_markdown_rule(text) && blocks.may_have_a_rule_of_dashes() => {
            blocks.add_rule()
        }
        Ok(Line::Row(row)) => {
            if !row.is_spare() {
                *records = Records::default();
            }
            blocks.add_row(row)
        }
        Ok(Line::Record(cells)) => {
            records.add_record(text, &cells)?;
            blocks.add_puzzle(line, &cells)
        }
        Ok(Line::SpacedPuzzle(cells)) => {
            *records = Records::default();
            blocks.add_puzzle(line, &cells)
        }
        // XML may have many puzzles on one line, each in its own tag.
        Err(_) if text.contains("><") => text
            .split("><")
            .try_for_each(|tag| add_line(line, tag, &mut Records::default(), blocks)),
        Err(problem) => Err(ReadError::quoting(line, text, &problem)),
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
