//! The hand-out's `operator>>`: from text to a square.

use std::str::FromStr;

use crate::common::fields::{fields, has_gap};
use crate::magic_square::{EMPTY, MagicSquare};
use crate::text::error::{ParseError, Problem};

/// Reads a square of a known size line by line, so that a dialogue can ask for a wrong row again.
#[derive(Debug, Clone)]
pub struct RowReader {
    size: usize,
    slots: Vec<u8>,
}

impl RowReader {
    /// A reader for squares of `size` rows, or `None` outside [`MagicSquare::SIZES`].
    pub fn new(size: usize) -> Option<Self> {
        MagicSquare::SIZES.contains(&size).then_some(Self { size, slots: Vec::new() })
    }

    /// The number, from 1, of the row that is due.
    pub fn next_row(&self) -> usize {
        self.slots.len() / self.size + 1
    }

    /// Reads one row or, in place of the first, all n² entries. Returns the square once it is
    /// whole, and is then ready for another.
    ///
    /// # Errors
    ///
    /// If the line has a wrong entry or a wrong number of them. The same row is then still due.
    pub fn read(&mut self, line: &str) -> Result<Option<MagicSquare>, ParseError> {
        let (size, row) = (self.size, self.next_row());
        if has_gap(line) {
            return Err(ParseError(Problem::Gap { row }));
        }
        let found = fields(line).count();
        if found != size && (row, found) != (1, size * size) {
            return Err(ParseError(Problem::RowLength { row, found, size }));
        }
        let entries = fields(line).enumerate();
        let entries = entries.map(|(i, text)| parse_entry(text, row + i / size, size));
        self.slots.extend(entries.collect::<Result<Vec<u8>, ParseError>>()?);

        if self.slots.len() < size * size {
            return Ok(None);
        }
        let rows = self.slots.chunks(size).map(<[u8]>::to_vec).collect();
        self.slots.clear();
        Ok(Some(MagicSquare { rows }))
    }
}

fn parse_entry(text: &str, row: usize, size: usize) -> Result<u8, ParseError> {
    match (text, text.parse::<u8>()) {
        ("*" | "." | "_", _) => Ok(EMPTY),
        (_, Ok(value)) if usize::from(value) <= size * size => Ok(value),
        _ => Err(ParseError(Problem::Entry { row, text: text.to_owned(), size })),
    }
}

/// Reads a row from each line that is not blank, or all n² entries from a single line.
impl FromStr for MagicSquare {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let is_filled = |line: &&str| fields(line).next().is_some();
        let lines: Vec<&str> = text.split(['\n', '\r']).filter(is_filled).collect();
        let size = match lines[..] {
            [only] => fields(only).count().isqrt(),
            _ => lines.len(),
        };
        let wrong_size = ParseError(Problem::RowCount(size));
        let mut reader = RowReader::new(size).ok_or(wrong_size.clone())?;
        for line in &lines {
            if lines.len() > 1 && fields(line).count() != size {
                let (row, found) = (reader.next_row(), fields(line).count());
                return Err(ParseError(Problem::RowLength { row, found, size }));
            }
            if let Some(square) = reader.read(line)? {
                return Ok(square);
            }
        }
        Err(wrong_size)
    }
}
