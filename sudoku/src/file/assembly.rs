//! Putting lines together into puzzles: nine rows make one, and titles stand before them.

use crate::explain::units::{BLANK, Grid};
use crate::file::error::{Problem, ReadError};
use crate::file::parse::{Line, parse_line};
use crate::sudoku::Sudoku;

/// The most lines of title before a puzzle. So the nine rows of a grid can never all pass for one.
const MOST_TITLE_LINES: usize = 8;

/// The usual places for empty lines in a grid, with bit r for one after r rows: nowhere, between
/// the bands, or between all rows.
const USUAL_GAPS: [u16; 3] = [0, 1 << 3 | 1 << 6, 0b1_1111_1110];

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

/// What the lines so far leave unfinished.
#[derive(Debug)]
pub(crate) struct Assembly {
    grid: Grid,
    /// The line of each row so far.
    row_lines: Vec<u64>,
    /// Where empty lines stood among those rows.
    gaps: u16,
    /// The titles since the last puzzle, with their line numbers.
    titles: Vec<(u64, String)>,
    /// Whether the first puzzle had a title, once there is one.
    first_had_title: Option<bool>,
    /// The lines of the first and the last row of the puzzle before this one.
    previous: Option<(u64, u64)>,
}

impl Assembly {
    pub(crate) fn new() -> Self {
        Self {
            grid: [BLANK; 81],
            row_lines: Vec::new(),
            gaps: 0,
            titles: Vec::new(),
            first_had_title: None,
            previous: None,
        }
    }

    /// Takes the line with this `number`. A puzzle that it completes goes to `hand_out`.
    pub(crate) fn add(
        &mut self,
        text: &str,
        number: u64,
        hand_out: &mut impl FnMut(Puzzle),
    ) -> Result<(), ReadError> {
        let line = parse_line(text);
        if self.row_lines.len() == 9 {
            // An oddly placed gap, and rows that go on: a short grid has borrowed from the next.
            if let Ok(Line::Row(_)) = line {
                return Err(self.short_grid(self.gaps.ilog2() as usize));
            }
            self.complete_grid(hand_out);
        }
        let rows = self.row_lines.len();
        match line.map_err(|problem| ReadError::new(Some(number), problem))? {
            Line::Ornament => {}
            Line::Empty => self.gaps |= u16::from(rows > 0) << rows,
            Line::Row(row) => self.add_row(row, number, hand_out)?,
            Line::Title | Line::Puzzle(_) if rows > 0 => return Err(self.broken_off(text, number)),
            Line::Title => {
                self.titles.push((number, text.trim().to_owned()));
                if self.titles.len() > MOST_TITLE_LINES {
                    self.refuse_titles()?;
                }
            }
            Line::Puzzle(grid) => {
                // In a bare list of puzzles, a line of text is more likely damage than a title.
                let after_one_line = self.previous.is_some_and(|(first, last)| first == last);
                if after_one_line && self.first_had_title == Some(false) {
                    self.refuse_titles()?;
                }
                self.complete(grid, [number; 9], hand_out);
            }
        }
        Ok(())
    }

    /// Takes the end of the input.
    pub(crate) fn finish(&mut self, hand_out: &mut impl FnMut(Puzzle)) -> Result<(), ReadError> {
        match self.row_lines.len() {
            0 => self.refuse_titles()?,
            9 => self.complete_grid(hand_out),
            rows => return Err(self.short_grid(rows)),
        }
        self.first_had_title.map(|_| ()).ok_or(ReadError::new(None, Problem::NoPuzzle))
    }

    /// A ninth row completes the grid, unless its gaps are oddly placed. Then it has to stand apart
    /// from the grid before it, and waits for the next line to show that it does from the next.
    fn add_row(
        &mut self,
        row: [u8; 9],
        number: u64,
        hand_out: &mut impl FnMut(Puzzle),
    ) -> Result<(), ReadError> {
        self.grid[9 * self.row_lines.len()..][..9].copy_from_slice(&row);
        self.row_lines.push(number);
        if self.row_lines.len() < 9 {
            return Ok(());
        }
        let first_line = self.row_lines[0];
        if USUAL_GAPS.contains(&self.gaps) {
            self.complete_grid(hand_out);
        } else if self.previous.is_some_and(|(first, last)| first < last && last + 1 == first_line)
        {
            // A long grid has lent rows to this one.
            return Err(self.short_grid(self.gaps.trailing_zeros() as usize));
        }
        Ok(())
    }

    fn complete_grid(&mut self, hand_out: &mut impl FnMut(Puzzle)) {
        self.complete(self.grid, std::array::from_fn(|row| self.row_lines[row]), hand_out);
        self.row_lines.clear();
        self.gaps = 0;
    }

    fn complete(&mut self, grid: Grid, lines: [u64; 9], hand_out: &mut impl FnMut(Puzzle)) {
        let puzzle = Puzzle { sudoku: Sudoku { grid }, lines };
        self.first_had_title.get_or_insert(!self.titles.is_empty());
        self.previous = Some((lines[0], lines[8]));
        self.titles.clear();
        hand_out(puzzle);
    }

    /// Fails if there are titles: they turn out to be the titles of nothing.
    fn refuse_titles(&mut self) -> Result<(), ReadError> {
        match self.titles.drain(..).next() {
            Some((line, text)) => Err(ReadError::new(Some(line), Problem::StrayText(text))),
            None => Ok(()),
        }
    }

    fn broken_off(&self, text: &str, number: u64) -> ReadError {
        let (row, first_line) = (self.row_lines.len() + 1, self.row_lines[0]);
        ReadError::new(
            Some(number),
            Problem::NotARow { text: text.trim().to_owned(), row, first_line },
        )
    }

    fn short_grid(&self, rows: usize) -> ReadError {
        let problem = Problem::ShortGrid { rows, first_line: self.row_lines[0] };
        ReadError::new(Some(self.row_lines[rows - 1]), problem)
    }
}
