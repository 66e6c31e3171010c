//! Rewriting rows in the hand-out's format, which `grid.rs` then reads.

use super::brackets::rows;
use super::entries::{entries, has_entries, is_separator, whole_number};
use super::error::{ParseError, Problem};
use super::kinds::{LARGEST_PACKED, is_all_digits};
use crate::grid::{Grid, read_row};

/// Reads a grid of a known size line by line, so that a dialogue can ask for a wrong row again.
#[derive(Debug, Clone)]
pub struct RowReader {
    size: usize,
    numbers: Vec<u32>,
}

impl RowReader {
    /// A reader for grids of `size` rows, or `None` outside [`Grid::SIZES`].
    pub fn new(size: usize) -> Option<Self> {
        Grid::SIZES.contains(&size).then_some(Self { size, numbers: Vec::new() })
    }

    /// The number, from 1, of the row that is expected next.
    pub fn next_row(&self) -> usize {
        self.numbers.len() / self.size + 1
    }

    /// Reads one row or, in place of the first, all of them. A blank line or a piece of a frame is
    /// skipped. Returns the grid once it is complete, and is then ready for another.
    ///
    /// # Errors
    ///
    /// If the line has a wrong entry or a wrong number of them. That row is then expected again.
    pub fn read(&mut self, line: &str) -> Result<Option<Grid>, ParseError> {
        let (size, first) = (self.size, self.next_row() - 1);
        // Most lines are in the hand-out's format already, and need no rewriting.
        let numbers = match read_row(line, first, size) {
            Ok(numbers) => numbers,
            Err(_) => rewrite_and_read(line, first, size)?,
        };
        self.numbers.extend(numbers);
        let is_whole = self.numbers.len() == size * size;
        Ok(is_whole.then(|| Grid { size, numbers: std::mem::take(&mut self.numbers) }))
    }
}

/// The numbers of all rows in `line`, which follow `first` others in a grid of this `size`.
fn rewrite_and_read(line: &str, first: usize, size: usize) -> Result<Vec<u32>, ParseError> {
    let mut numbers = Vec::new();
    for (row, text) in (first..).zip(handout_rows(&rows(line), first, size)?) {
        numbers.extend(read_row(&text, row, size)?);
    }
    Ok(numbers)
}

/// Rewrites `rows`, which follow `first` others in a grid of this `size`. A single row may stand
/// for the whole grid.
pub(super) fn handout_rows(
    rows: &[&str],
    first: usize,
    size: usize,
) -> Result<Vec<String>, ParseError> {
    let may_be_whole = first == 0 && rows.len() == 1;
    let mut lines = Vec::new();
    for text in rows.iter().filter(|text| has_entries(text)) {
        let cells = cells(text, first + lines.len(), size)?;
        if may_be_whole && cells.len() == size * size {
            lines.extend(cells.chunks(size).map(|row| row.join(" ")));
        } else {
            lines.push(cells.join(" "));
        }
    }
    match first + lines.len() {
        found if found > size => Err(ParseError(Problem::NotSquare { rows: found, columns: size })),
        _ => Ok(lines),
    }
}

/// The cells in `text`, which is row number `row` of a grid of this `size`.
fn cells(text: &str, row: usize, size: usize) -> Result<Vec<String>, ParseError> {
    if has_an_empty_field_inside(text) {
        return Err(ParseError(Problem::Gap { row }));
    }
    match entries(text)[..] {
        [word] if size <= LARGEST_PACKED && word.len() > 1 && is_all_digits(word) => {
            unpack(word, row, size)
        }
        ref entries => Ok(entries.iter().map(|entry| handout_entry(entry)).collect()),
    }
}

/// Like `1,2,,5,3`.
fn has_an_empty_field_inside(text: &str) -> bool {
    let mut fields = text.trim_matches(is_separator).split([',', ';']);
    fields.any(|field| field.chars().all(is_separator))
}

/// `1`, `2`, `5` and `3` for the `digits` `1253`.
fn unpack(digits: &str, row: usize, size: usize) -> Result<Vec<String>, ParseError> {
    if digits.len() != size {
        return Err(ParseError(Problem::RowDigits { row, found: digits.len(), size }));
    }
    Ok(digits.chars().map(String::from).collect())
}

/// `4` for `4.0`. Any other entry stays, so that an error can quote it.
fn handout_entry(entry: &str) -> String {
    match whole_number(entry) {
        Some(number) if !is_all_digits(entry) => number.to_string(),
        _ => entry.to_owned(),
    }
}
