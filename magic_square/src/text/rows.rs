//! Putting rows together into a square.

use super::entries::{entries, fields, has_entries, has_gap, is_drawn, whole_number};
use super::error::{ParseError, Problem};
use crate::magic_square::{EMPTY, MagicSquare};

/// Reads a square of a known size line by line, so that a dialogue can ask for a wrong row again.
#[derive(Debug, Clone)]
pub struct RowReader {
    size: usize,
    slots: Vec<u8>,
    /// Whether the rows are split by tabs. Only then is a line of nothing but tabs a row of blanks.
    /// The first row with something in it decides.
    has_tabs: Option<bool>,
}

impl RowReader {
    /// A reader for squares of `size` rows, or `None` outside [`MagicSquare::SIZES`].
    pub fn new(size: usize) -> Option<Self> {
        MagicSquare::SIZES.contains(&size).then_some(Self {
            size,
            slots: Vec::new(),
            has_tabs: None,
        })
    }

    /// The number, from 1, of the row that is due.
    pub fn next_row(&self) -> usize {
        self.slots.len() / self.size + 1
    }

    /// Reads one row or, in place of the first, all n² entries. A blank line or a piece of a frame
    /// is passed over. Returns the square once it is whole, and is then ready for another.
    ///
    /// # Errors
    ///
    /// If the line has a wrong entry or a wrong number of them. The same row is then still due.
    pub fn read(&mut self, line: &str) -> Result<Option<MagicSquare>, ParseError> {
        let size = self.size;
        let fields = fields(line).filter(|fields| fields.len() == size);
        let is_tabbed = fields.is_some() && line.contains('\t');
        if is_drawn(line) {
            if !(is_tabbed && line.trim().is_empty() && self.has_tabs != Some(false)) {
                return Ok(None);
            }
        } else if self.has_tabs.is_none() {
            self.has_tabs = Some(is_tabbed);
            if !is_tabbed {
                self.slots.clear(); // The lines of tabs above were only blank lines.
            }
        }

        let row = self.next_row();
        if fields.is_none() && has_gap(line) {
            return Err(ParseError(Problem::Gap { row }));
        }
        let entries = fields.unwrap_or_else(|| entries(line));
        let found = entries.len();
        if found != size && (row, found) != (1, size * size) {
            return Err(ParseError(Problem::RowLength { row, found, size }));
        }
        let slots = entries.iter().enumerate().map(|(i, text)| slot(text, row + i / size, size));
        self.slots.extend(slots.collect::<Result<Vec<u8>, ParseError>>()?);

        if self.slots.len() < size * size {
            return Ok(None);
        }
        let rows = self.slots.chunks(size).map(<[u8]>::to_vec).collect();
        *self = Self { size, slots: Vec::new(), has_tabs: None };
        Ok(Some(MagicSquare { rows }))
    }
}

fn slot(entry: &str, row: usize, size: usize) -> Result<u8, ParseError> {
    match (entry, whole_number(entry)) {
        ("*" | "." | "_" | "", _) => Ok(EMPTY),
        (_, Some(value)) if value <= size * size => Ok(value as u8),
        _ => Err(ParseError(Problem::Entry { row, text: entry.to_owned(), size })),
    }
}

/// Reads a row from each line, or all n² entries from a single line. A table's empty rows are rows
/// of blanks if that makes a square.
pub(crate) fn read_square(text: &str) -> Result<MagicSquare, ParseError> {
    let mut lines: Vec<&str> = text.split(['\n', '\r']).collect();
    lines.retain(|line| has_entries(line) || fields(line).is_some() && !line.contains('-'));
    read_lines(&lines).or_else(|_| {
        lines.retain(|line| has_entries(line));
        read_lines(&lines)
    })
}

fn read_lines(lines: &[&str]) -> Result<MagicSquare, ParseError> {
    let size = if let [only] = lines { entries(only).len().isqrt() } else { lines.len() };
    let wrong_size = ParseError(Problem::RowCount(size));
    let mut reader = RowReader::new(size).ok_or(wrong_size.clone())?;
    for (row, line) in (1..).zip(lines) {
        match reader.read(line)? {
            Some(square) if row == lines.len() => return Ok(square),
            Some(_) => {
                return Err(ParseError(Problem::RowLength { row, found: size * size, size }));
            }
            None => {}
        }
    }
    Err(wrong_size)
}
