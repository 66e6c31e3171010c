//! Rewriting rows in the hand-out's format, which [`MagicSquare`] then reads.

use super::brackets::{blanks_as_stars, rows};
use super::entries::{
    cells, counts_up, entries, fields, is_a_blank_symbol, is_rule, is_separator, whole_number,
};
use super::error::{ParseError, Problem};
use super::kinds::{is_empty_row, may_be_extra};
use super::margin::has_a_symbol_for_blanks;
use crate::magic_square::MagicSquare;

/// Reads a square of a known size line by line, so that a dialogue can ask for a wrong row again.
#[derive(Debug, Clone)]
pub struct RowReader {
    square: MagicSquare,
    rows_read: usize,
    /// The lines of those rows.
    lines: Vec<String>,
    /// Whether the last line was a first row with only empty fields.
    may_be_below_a_header: bool,
}

impl RowReader {
    /// A reader for squares of `size` rows, or `None` outside [`MagicSquare::SIZES`].
    pub fn new(size: usize) -> Option<Self> {
        let square = MagicSquare::new(size)?;
        Some(Self { square, rows_read: 0, lines: Vec::new(), may_be_below_a_header: false })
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
        if line.is_empty() {
            return Ok(None);
        } else if is_rule(line) && self.may_be_below_a_header {
            self.rows_read = 0; // That row was the empty header of a Markdown table.
        }
        let (size, first) = (self.square.size(), self.rows_read);
        let lines = handout_rows(&rows(&blanks_as_stars(line)), first, size)?;
        for (row, line) in (first..).zip(&lines) {
            self.square.read_row(row, line)?;
        }
        self.lines.truncate(first);
        if lines.len() == 1 {
            self.lines.push(line.to_owned());
            check_the_empty_fields(&self.certain_rows(), size)?;
        }
        self.rows_read = (first + lines.len()) % size;
        self.may_be_below_a_header = first == 0 && is_empty_row(line);
        Ok((first + lines.len() == size).then(|| self.square.clone()))
    }

    /// The lines so far, with an empty one in place of each that may be a header or a gap.
    fn certain_rows(&self) -> Vec<&str> {
        self.lines.iter().map(|line| if may_be_extra(line) { "" } else { line.as_str() }).collect()
    }
}

/// Rewrites `rows`, which follow `first` others in a square of this `size`. A single row may stand
/// for the whole square.
pub(super) fn handout_rows(
    rows: &[&str],
    first: usize,
    size: usize,
) -> Result<Vec<String>, ParseError> {
    if first == 0 && rows.len() == 1 {
        if let Some(slots) = all_slots(rows[0], size) {
            return Ok(slots.chunks(size).map(|row| handout_row(row, size)).collect());
        }
    }
    let mut lines = Vec::new();
    for text in rows {
        let Some(slots) = slots(text, size) else {
            return Err(ParseError(Problem::Gap { row: first + lines.len() }));
        };
        if !slots.is_empty() {
            lines.push(handout_row(&slots, size));
        }
    }
    match first + lines.len() {
        found if found > size => Err(ParseError(Problem::NotSquare { rows: found, columns: size })),
        _ => Ok(lines),
    }
}

/// An empty field is a blank only if nothing else can explain it. So this fails if a row needs one
/// as a blank, but the table has a symbol for its blanks. It also fails if another row has a spare
/// separator, like `,8,1,6` above `,3,5`.
pub(super) fn check_the_empty_fields(rows: &[&str], size: usize) -> Result<(), ParseError> {
    let table: Vec<Vec<&str>> = rows.iter().map(|row| fields(row).unwrap_or_default()).collect();
    let needs_an_empty_field = |fields: &Vec<&str>| fields.len() == size && fields.contains(&"");
    let Some(row) = table.iter().position(needs_an_empty_field) else { return Ok(()) };
    if let Some(wide) = table.iter().position(|fields| fields.len() > size) {
        return Err(ParseError(Problem::Widths { narrow: row, wide }));
    }
    match rows.iter().flat_map(|row| entries(row)).find(|entry| is_a_blank_symbol(entry)) {
        Some(symbol) => Err(ParseError(Problem::EmptyField { row, symbol: symbol.to_owned() })),
        None => Ok(()),
    }
}

/// The slots of a `line` that holds a whole square of this `size`.
fn all_slots(line: &str, size: usize) -> Option<Vec<&str>> {
    let slots = slots(line, size * size)?;
    let has_lost_a_slot = slots.contains(&"") && has_a_symbol_for_blanks(&[line]);
    if slots.len() == size * size && !has_lost_a_slot { Some(slots) } else { None }
}

/// The slots in `line`, which should be `wanted` many. Empty fields are blanks only if the line has
/// that number of fields with them. Otherwise there is no result if an empty field may matter.
fn slots(line: &str, wanted: usize) -> Option<Vec<&str>> {
    let cells = cells(line);
    if cells.len() == wanted {
        Some(cells)
    } else if has_an_empty_field_inside(line) || is_a_header_with_an_empty_corner(line) {
        None
    } else {
        Some(entries(line))
    }
}

/// Like `4,,9,2`. Two tabs in a row are only spacing.
fn has_an_empty_field_inside(line: &str) -> bool {
    line.contains([',', ';']) && cells(line.trim_matches(is_separator)).contains(&"")
}

/// Like `,1,2,3`, which must not be read as the row `1 2 3`.
fn is_a_header_with_an_empty_corner(line: &str) -> bool {
    cells(line).first() == Some(&"") && counts_up(&cells(line.trim_matches(is_separator)))
}

/// `4 * 2` for the `slots` `4.0`, `0` and `2`. A wrong entry stays, so that an error can quote it.
fn handout_row(slots: &[&str], size: usize) -> String {
    let mut entries = Vec::new();
    for &slot in slots {
        entries.push(match whole_number(slot) {
            _ if slot.is_empty() || is_a_blank_symbol(slot) => "*".to_owned(),
            Some(number) if number <= size * size => number.to_string(),
            _ => slot.to_owned(),
        });
    }
    entries.join(" ")
}
