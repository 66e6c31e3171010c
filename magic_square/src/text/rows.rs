//! Rewriting rows in the hand-out's format, which [`MagicSquare`] then reads.

use super::entries::{cells, counts_up, entries, is_rule, is_separator, rows, whole_number};
use super::error::{ParseError, Problem};
use crate::magic_square::{EMPTY, MagicSquare};

/// Reads a square of a known size line by line, so that a dialogue can ask for a wrong row again.
#[derive(Debug, Clone)]
pub struct RowReader {
    square: MagicSquare,
    rows_read: usize,
}

impl RowReader {
    /// A reader for squares of `size` rows, or `None` outside [`MagicSquare::SIZES`].
    pub fn new(size: usize) -> Option<Self> {
        Some(Self { square: MagicSquare::new(size)?, rows_read: 0 })
    }

    /// The number of the row that is expected next, counted from 1.
    pub fn next_row(&self) -> usize {
        self.rows_read + 1
    }

    /// Reads one row or, in place of the first, all n² entries. A blank line or a piece of a frame
    /// is skipped. Returns the square once it is complete, and is then ready for another.
    ///
    /// # Errors
    ///
    /// If the line has a wrong entry or a wrong number of them. That row is then expected again.
    pub fn read(&mut self, line: &str) -> Result<Option<MagicSquare>, ParseError> {
        if self.rows_read == 1 && is_rule(line) && self.square.rows[0].iter().all(|&it| it == EMPTY)
        {
            self.rows_read = 0; // That row was the empty header of a Markdown table.
        }
        let (size, first) = (self.square.size(), self.rows_read);
        let lines = handout_rows(&rows(line), first, size)?;
        for (row, line) in (first..).zip(&lines) {
            self.square.read_row(row, line)?;
        }
        self.rows_read = (first + lines.len()) % size;
        Ok((first + lines.len() == size).then(|| self.square.clone()))
    }
}

/// Rewrites `rows`, which follow `first` others in a square of this `size`. A single row may stand
/// for the whole square.
pub(super) fn handout_rows(
    rows: &[&str],
    first: usize,
    size: usize,
) -> Result<Vec<String>, ParseError> {
    let plain = |entry: &str| match (entry, whole_number(entry)) {
        ("" | "." | "_", _) | (_, Some(0)) => "*".to_owned(),
        (_, Some(number)) if number <= size * size => number.to_string(),
        _ => entry.to_owned(),
    };
    let mut lines = Vec::new();
    for text in rows {
        let mut row = cells(text);
        let is_whole = |cells: &[&str]| first == 0 && rows.len() == 1 && cells.len() == size * size;
        // Empty fields are blanks only if the row has the right number of fields with them.
        if row.len() != size && !is_whole(&row) {
            let inside = cells(text.trim_matches(is_separator));
            let is_header = row.first() == Some(&"") && counts_up(&inside);
            if text.contains([',', ';']) && inside.contains(&"") || is_header {
                return Err(ParseError(Problem::Gap { row: first + lines.len() }));
            }
            row = entries(text);
        }
        let width = if is_whole(&row) { size } else { row.len().max(1) };
        let row: Vec<String> = row.into_iter().map(plain).collect();
        lines.extend(row.chunks(width).map(|row| row.join(" ")));
    }
    match first + lines.len() {
        found if found > size => Err(ParseError(Problem::NotSquare { rows: found, columns: size })),
        _ => Ok(lines),
    }
}
