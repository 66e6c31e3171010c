//! The answer to the first question: a size, a size with more after it, or a grid without its size.

use super::brackets::rows;
use super::entries::{OPENING, cells, entries, first_entry, has_entries, whole_number};
use super::error::{ParseError, Problem};
use super::kinds::{TIMES, is_row};
use super::margin::{lone_number_on_top, without_the_margin};
use crate::MagicSquare;

/// Returns the size that `lines` give, and the text that is left for the next question, as after
/// C++'s `cin >>`.
///
/// # Errors
///
/// If the lines neither start with a legal size, nor are a square.
pub fn read_size(lines: &[String]) -> Result<(usize, String), ParseError> {
    let mut filled: Vec<&str> = lines.iter().map(String::as_str).collect();
    filled.retain(|line| !cells(line).is_empty());
    let as_a_square = || lines.join("\n").parse::<MagicSquare>();
    if let Some(size) = size_in_a_sheet(&filled) {
        // With spare empty rows, the same sheet may be a square whose top row has just one given.
        if filled.len() > size + 1 && as_a_square().is_ok() {
            return Err(ParseError(Problem::TwoReadings));
        }
        return size_and_rows(&filled);
    }
    if starts_with_a_size(&filled) {
        return size_and_rows(&filled);
    }
    as_a_square().map(|square| (square.size(), square.to_string()))
}

fn starts_with_a_size(lines: &[&str]) -> bool {
    match lines.first() {
        Some(first) if !has_entries(first) => false,
        Some(first) if !is_row(first) => true,
        Some(first) if first.starts_with(OPENING) || entries(first).len() == 1 => false,
        Some(_) => is_a_size_before_a_row(lines),
        None => false,
    }
}

/// `3,,` looks like a row. It is a size if the sheet has three columns, and three more rows below
/// it. A number further right, as in `,3,`, is a given.
fn size_in_a_sheet(lines: &[&str]) -> Option<usize> {
    let inside = without_the_margin(lines);
    let rows: Vec<&str> =
        inside.iter().map(String::as_str).skip_while(|row| !has_entries(row)).collect();
    let size = lone_number_on_top(&rows)?;
    let top = cells(rows[0]);
    let is_on_the_left = !top[0].is_empty();
    (is_on_the_left && top.len() == size && rows.len() > size).then_some(size)
}

/// `3 4 9 2` looks like a row. It starts with a size if a 3×3 square follows the 3.
fn is_a_size_before_a_row(lines: &[&str]) -> bool {
    let Ok((size, rest)) = size_and_rows(lines) else { return false };
    rest.parse().is_ok_and(|square: MagicSquare| square.size() == size)
}

/// Like `4` or `4x4`: a legal size that cannot be a row.
pub(super) fn is_a_size(line: &str) -> bool {
    !is_row(line) && size_and_rest(line).is_ok()
}

/// The size at the start of `lines`, and all that follows it, with each row on its own line.
fn size_and_rows(lines: &[&str]) -> Result<(usize, String), ParseError> {
    let top = lines.iter().position(|line| has_entries(line)).unwrap_or(0);
    let (size, rest) = size_and_rest(lines[top])?;
    let mut all_rows = vec![if has_entries(rest) { rest } else { "" }];
    for line in &lines[top + 1..] {
        all_rows.extend(rows(line));
    }
    Ok((size, all_rows.join("\n")))
}

/// Reads a size such as `4`, `4 4` or `4x4` from the start of `line`.
fn size_and_rest(line: &str) -> Result<(usize, &str), ParseError> {
    let (rows, columns, rest) = split_size(line);
    match (whole_number(rows), whole_number(columns)) {
        (Some(rows), Some(columns)) if rows != columns => {
            Err(ParseError(Problem::TwoSizes { rows, columns }))
        }
        (Some(size), Some(_)) if MagicSquare::SIZES.contains(&size) => Ok((size, rest)),
        _ => Err(ParseError(Problem::Size(first_entry(line).0.to_owned()))),
    }
}

/// The text for the number of rows, the text for the number of columns, and the rest of `line`.
fn split_size(line: &str) -> (&str, &str, &str) {
    let (rows, after_rows) = match line.split_once(TIMES) {
        Some((before, after)) if entries(before).len() == 1 => (first_entry(before).0, after),
        _ if is_rows_and_columns(line) => first_entry(line),
        _ => {
            let (size, rest) = first_entry(line);
            return (size, size, rest);
        }
    };
    let (columns, rest) = first_entry(after_rows);
    (rows, columns, rest)
}

/// Like `4 4`. But `1 1` is the size 1, followed by its only slot.
fn is_rows_and_columns(line: &str) -> bool {
    let entries = entries(line);
    entries.len() == 2 && !is_row(line) && entries != ["1", "1"]
}
