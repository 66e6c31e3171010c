//! Rewriting rows in the hand-out's format, which [`MagicSquare`] then reads.

use super::entries::{entries, fields, has_entries, has_gap, is_drawn, whole_number};
use super::error::{ParseError, Problem};
use crate::magic_square::MagicSquare;

/// Reads a square of a known size line by line, so that a dialogue can ask for a wrong row again.
#[derive(Debug, Clone)]
pub struct RowReader {
    square: MagicSquare,
    rows_read: usize,
    /// Whether tabs separate the entries, as the first row that is not empty shows. Only then is a
    /// line of nothing but tabs a row of blanks.
    has_tabs: Option<bool>,
}

impl RowReader {
    /// A reader for squares of `size` rows, or `None` outside [`MagicSquare::SIZES`].
    pub fn new(size: usize) -> Option<Self> {
        Some(Self { square: MagicSquare::new(size)?, rows_read: 0, has_tabs: None })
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
        let size = self.square.size();
        let is_tabbed = line.contains('\t') && fields(line).is_some_and(|it| it.len() == size);
        if is_drawn(line) {
            if !(is_tabbed && line.trim().is_empty() && self.has_tabs != Some(false)) {
                return Ok(None);
            }
        } else if self.has_tabs.is_none() {
            self.has_tabs = Some(is_tabbed);
            if !is_tabbed {
                self.rows_read = 0; // The lines of tabs above were only blank lines.
            }
        }
        let rows = handout_rows(line, self.rows_read, size, self.rows_read == 0)?;
        for (row, line) in (self.rows_read..).zip(&rows) {
            self.square.read_row(row, line)?;
        }
        self.rows_read += rows.len();
        if self.rows_read < size {
            return Ok(None);
        }
        (self.rows_read, self.has_tabs) = (0, None);
        Ok(Some(self.square.clone()))
    }
}

/// The rows of `text`. The empty rows of a table count as rows of blanks if that makes a square.
pub(crate) fn handout_lines(text: &str) -> Result<Vec<String>, ParseError> {
    let mut lines: Vec<&str> = text.split(['\n', '\r']).collect();
    let has_tabs = lines.iter().find(|line| has_entries(line)).is_none_or(|it| it.contains('\t'));
    let is_empty_row = |line: &str| fields(line).is_some() && (has_tabs || !is_drawn(line));
    lines.retain(|line| has_entries(line) || is_empty_row(line) && !line.contains('-'));
    if lines.iter().any(|line| row_entries(line, lines.len()).len() != lines.len()) {
        lines.retain(|line| has_entries(line));
    }
    if let [only] = lines[..] {
        let count = entries(only).len();
        let rows = handout_rows(only, 0, count.isqrt().max(1), true)?;
        let is_square = count == rows.len() * rows.len();
        return if is_square { Ok(rows) } else { Err(ParseError(Problem::EntryCount(count))) };
    }
    let rows =
        lines.iter().enumerate().map(|(row, line)| handout_rows(line, row, lines.len(), false));
    Ok(rows.collect::<Result<Vec<_>, _>>()?.concat())
}

/// The row in `line`. If `may_be_whole` is true, a line with n² entries gives all rows.
fn handout_rows(
    line: &str,
    row: usize,
    size: usize,
    may_be_whole: bool,
) -> Result<Vec<String>, ParseError> {
    let plain = |entry: &str| match (entry, whole_number(entry)) {
        ("" | "." | "_", _) | (_, Some(0)) => "*".to_owned(),
        (_, Some(number)) if number <= size * size => number.to_string(),
        _ => entry.to_owned(),
    };
    if has_gap(line) && fields(line).is_none_or(|fields| fields.len() != size) {
        return Err(ParseError(Problem::Gap { row }));
    }
    let entries: Vec<String> = row_entries(line, size).into_iter().map(plain).collect();
    if may_be_whole && entries.len() == size * size {
        return Ok(entries.chunks(size).map(|row| row.join(" ")).collect());
    }
    Ok(vec![entries.join(" ")])
}

/// The entries of `line`. Empty fields count too if the line has exactly `size` fields.
fn row_entries(line: &str, size: usize) -> Vec<&str> {
    fields(line).filter(|fields| fields.len() == size).unwrap_or_else(|| entries(line))
}
