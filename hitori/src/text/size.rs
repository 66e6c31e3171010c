//! The answer to the first question: a game id, a size, a size with more after it, or a grid
//! without its size.

use super::brackets::rows;
use super::entries::{OPENING, entries, first_entry, has_entries, whole_number};
use super::error::{ParseError, Problem};
use super::game_id::is_game_id;
use super::kinds::{TIMES, is_row};
use crate::grid::Grid;

/// Returns the size that `lines` give, and the text that is left for the next question, as after
/// C++'s `cin >>`.
///
/// # Errors
///
/// If the lines neither start with a legal size, nor are a grid.
pub fn read_size(lines: &[String]) -> Result<(usize, String), ParseError> {
    let mut filled: Vec<&str> = lines.iter().map(String::as_str).collect();
    filled.retain(|line| has_entries(line));
    if starts_with_a_size(&filled) {
        return size_and_rows(&filled);
    }
    let grid: Grid = lines.join("\n").parse()?;
    Ok((grid.size, grid.to_string()))
}

fn starts_with_a_size(lines: &[&str]) -> bool {
    match lines.first() {
        Some(first) if is_game_id(first) => false,
        Some(first) if !is_row(first) => true,
        Some(first) if first.starts_with(OPENING) => false,
        Some(_) => is_a_size_before_a_row(lines),
        None => false,
    }
}

/// `4 1 2 5 3` looks like a row. It starts with a size if a 4×4 grid follows the 4.
fn is_a_size_before_a_row(lines: &[&str]) -> bool {
    let Ok((size, rest)) = size_and_rows(lines) else { return false };
    rest.parse().is_ok_and(|grid: Grid| grid.size == size)
}

/// Like `4` or `4x4`: a legal size that cannot be a row.
pub(super) fn is_a_size(line: &str) -> bool {
    !is_row(line) && size_and_rest(line).is_ok()
}

/// The size at the start of `lines`, and all that follows it, with each row on its own line.
fn size_and_rows(lines: &[&str]) -> Result<(usize, String), ParseError> {
    let (size, rest) = size_and_rest(lines[0])?;
    let mut all_rows = vec![rest];
    for line in &lines[1..] {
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
        (Some(size), Some(_)) if Grid::SIZES.contains(&size) => Ok((size, rest)),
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

/// Like `4 4`. But in `4 1253`, the second number is a row.
fn is_rows_and_columns(line: &str) -> bool {
    let (_, rest) = first_entry(line);
    entries(rest).len() == 1 && !is_row(rest)
}
