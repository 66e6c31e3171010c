//! Finding the square in a whole text, which may also have a title, a margin and a header.

use super::brackets::{blanks_as_stars, rows};
use super::entries::{cells, entries, has_entries, is_rule};
use super::error::{ParseError, Problem};
use super::kinds::{is_a_header_from_0, is_text, may_be_extra, without_comments};
use super::margin::{has_a_symbol_for_blanks, may_be_a_smaller_square, without_the_margin};
use super::readings::readings;
use super::rows::{check_the_empty_fields, handout_rows};
use crate::MagicSquare;

/// The rows of the square in `text`, in the hand-out's format.
pub(crate) fn handout_lines(text: &str) -> Result<Vec<String>, ParseError> {
    let sheet = Sheet::new(text);
    let lines = sheet.handout_lines()?;
    if may_be_a_smaller_square(&sheet.rows(), lines.len()) {
        return Err(ParseError(Problem::MayBeSmaller(lines.len())));
    }
    Ok(lines)
}

/// The square in the table `text`, which follows its `size`.
///
/// # Errors
///
/// If the table does not hold exactly one square of that size.
pub fn read_table(text: &str, size: usize) -> Result<MagicSquare, ParseError> {
    let lines = Sheet::new(text).handout_lines()?;
    if lines.len() != size {
        return Err(ParseError(Problem::OtherSize { found: lines.len(), size }));
    }
    lines.join("\n").parse()
}

/// A text without its comments, its frames and its margin.
struct Sheet {
    /// The titles, and the header of a Markdown table.
    above: Vec<String>,
    rows: Vec<String>,
}

impl Sheet {
    fn new(text: &str) -> Self {
        let text = blanks_as_stars(&without_comments(text));
        let mut rows = rows(&text);
        rows.retain(|row| !row.trim_matches(' ').is_empty());
        let above = rows.drain(..lines_above_the_grid(&rows)).map(String::from).collect();
        rows.retain(|row| !cells(row).is_empty());
        Self { above, rows: without_the_margin(&rows) }
    }

    fn rows(&self) -> Vec<&str> {
        self.rows.iter().map(String::as_str).collect()
    }

    fn handout_lines(&self) -> Result<Vec<String>, ParseError> {
        let rows = self.rows();
        match &readings(&rows, &self.above)?[..] {
            [] => as_they_stand(rows),
            [square] => square_of(square),
            _ => Err(ParseError(Problem::TwoReadings)),
        }
    }
}

/// Rewrites `rows`, each of which should be one row of the square.
fn square_of(rows: &[&str]) -> Result<Vec<String>, ParseError> {
    let lines = handout_rows(rows, 0, rows.len())?;
    check_the_empty_fields(rows, rows.len())?;
    Ok(lines)
}

/// How many of the `lines` are titles, or the header and the rule of a Markdown table.
fn lines_above_the_grid(lines: &[&str]) -> usize {
    let mut above = 0;
    for (at, line) in lines.iter().enumerate() {
        if is_text(line) {
            above = at + 1;
        } else if is_above_a_rule(lines, at) && may_be_extra(line) {
            above = at + 2;
        }
        if has_entries(line) && !is_text(line) {
            break;
        }
    }
    above
}

fn is_above_a_rule(lines: &[&str], at: usize) -> bool {
    lines.get(at + 1).is_some_and(|below| is_rule(below))
}

/// Rewrites `rows` that are not a square table. They may be one line with all the slots, or rows
/// with stray separators. Otherwise the error says what is wrong.
fn as_they_stand(mut rows: Vec<&str>) -> Result<Vec<String>, ParseError> {
    rows.retain(|row| has_entries(row));
    let Some(first) = rows.first() else { return Ok(Vec::new()) };
    let (count, length) = (rows.len(), entries(first).len());
    let has_a_square_of_fields = rows.iter().all(|row| cells(row).len() == count);
    if count > 1 && is_a_header_from_0(first, length) {
        Err(ParseError(Problem::BelowAHeader { header: first.to_string(), rows: count - 1 }))
    } else if has_empty_fields_for_blanks(&rows) && !has_a_square_of_fields {
        Err(ParseError(wrong_shape(&rows)))
    } else if count == 1 && length.isqrt().pow(2) == length {
        handout_rows(&rows, 0, length.isqrt())
    } else if rows.iter().any(|row| cells(row).len() == count || entries(row).len() == count) {
        square_of(&rows)
    } else {
        Err(ParseError(wrong_shape(&rows)))
    }
}

/// Like `,,1`, in a text that has no symbol for its blanks. Only a separator at the end of a row,
/// as in `4,9,2,`, is no sign of that.
fn has_empty_fields_for_blanks(rows: &[&str]) -> bool {
    let has_an_empty_field =
        |row: &&str| cells(row).iter().rev().skip(1).any(|cell| cell.is_empty());
    rows.iter().any(has_an_empty_field) && !has_a_symbol_for_blanks(rows)
}

/// Why `rows` are not a square: either they differ in length, or they are a rectangle.
fn wrong_shape(rows: &[&str]) -> Problem {
    let first = cells(rows[0]).len();
    match rows.iter().position(|row| cells(row).len() != first) {
        Some(row) => Problem::Uneven {
            row,
            text: rows[row].to_owned(),
            found: cells(rows[row]).len(),
            first,
        },
        None => Problem::NotSquare { rows: rows.len(), columns: first },
    }
}
