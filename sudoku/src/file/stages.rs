//! Passing each line whose meaning is known on to stages 5 and 6, and collecting the puzzles.

use std::collections::VecDeque;

use super::cells::{Cells, solves};
use super::error::ReadError;
use super::grids::{After, Grids};
use super::meaning::Line;
use super::records::Records;
use super::text::Text;

pub(super) const NO_PUZZLE: &str =
    "holds no puzzle; a puzzle is 9 rows of 9 cells, or 81 cells on one line";

#[derive(Debug, Default)]
pub(super) struct LaterStages {
    records: Records,
    pub(super) grids: Grids,
    /// What is read but not handed out yet.
    pub(super) ready: VecDeque<Result<(Cells, [u64; 9]), ReadError>>,
    has_puzzle: bool,
    /// How many `{` are open.
    objects: usize,
    /// If the last puzzle is in a JSON object that is still open, the value of `objects` there.
    /// That puzzle is held back, because its solution may follow and must not count as a puzzle.
    pub(super) held_at: Option<usize>,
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
                    Text::Label | Text::Words => self.end_grid(Some((number, text)))?,
                }
                self.records.add_text(number, text, kind)
            }
            Line::Puzzle(grid, at) => {
                self.end_grid(Some((number, text)))?;
                match at {
                    Some(at) => self.records.add_record(number, text, at)?,
                    None => self.records.add_other_cells(),
                }
                self.hand_out(grid, [number; 9]);
                Ok(())
            }
        }
    }

    /// Ends the grids at a line of text, or with `None` at the end of the input.
    pub(super) fn end_grid(&mut self, text: Option<(u64, &str)>) -> Result<(), ReadError> {
        self.take_grids(After::End)?;
        self.grids.finish(text)
    }

    pub(super) fn finish(&mut self) -> Result<(), ReadError> {
        self.end_grid(None)?;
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

    pub(super) fn start_objects(&mut self, count: usize) {
        self.objects += count;
    }

    pub(super) fn end_object(&mut self) {
        self.objects = self.objects.saturating_sub(1);
        self.held_at.take_if(|held_at| *held_at > self.objects);
    }

    /// Forgets all from `line` on, and returns the number of the row that comes next.
    pub(super) fn forget_from(&mut self, line: u64) -> usize {
        (self.records, self.objects, self.held_at) = Default::default();
        self.grids.forget_from(line)
    }
}
