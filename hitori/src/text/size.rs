//! The answer to the first question: a game id, a size, a size with more after it, or a grid
//! without its size.

use super::entries::{self, entries, first_entry, has_entries, is_row, whole_number};
use super::error::{ParseError, Problem};
use super::game_id::is_game_id;
use crate::grid::Grid;

/// Returns the size that `lines` give, and the text that is left for the next question, as after
/// C++'s `cin >>`.
///
/// # Errors
///
/// If the lines neither start with a legal size, nor are a grid.
pub fn read_size(lines: &[String]) -> Result<(usize, String), ParseError> {
    let rows: Vec<&String> = lines.iter().filter(|line| has_entries(line)).collect();
    if let Some((first, below)) = rows.split_first().filter(|it| !is_game_id(it.0)) {
        let below = || below.iter().flat_map(|line| entries::rows(line));
        let joined = |rest: &str| below().fold(rest.to_owned(), |all, line| all + "\n" + line);
        let sized = size_and_rest(first).map(|(size, rest)| (size, joined(rest)));
        // `4 1 2 5 3` looks like a row. It starts with a size if a 4×4 grid follows that.
        let is_followed =
            |(size, rest): &(usize, String)| rest.parse().is_ok_and(|it: Grid| it.size == *size);
        if !is_row(first) || !first.starts_with(['[', '{']) && sized.as_ref().is_ok_and(is_followed)
        {
            return sized;
        }
    }
    lines.join("\n").parse().map(|grid: Grid| (grid.size, grid.to_string()))
}

/// Reads a size such as `4`, `4 4` or `4x4` from the start of `line`.
fn size_and_rest(line: &str) -> Result<(usize, &str), ParseError> {
    let (first, rest) = first_entry(line);
    let by = line.split_once(['x', 'X', '×']).filter(|(rows, _)| entries(rows).len() == 1);
    let (rows, (columns, rest)) = match by {
        Some((rows, after)) => (first_entry(rows).0, first_entry(after)),
        // In `4 1253`, the second number is a row.
        None if entries(rest).len() == 1 && !is_row(rest) => (first, first_entry(rest)),
        None => (first, (first, rest)),
    };
    match (whole_number(rows), whole_number(columns)) {
        (Some(rows), Some(columns)) if rows != columns => {
            Err(ParseError(Problem::NotSquare { rows, columns }))
        }
        (Some(size), Some(_)) if Grid::SIZES.contains(&size) => Ok((size, rest)),
        _ => Err(ParseError(Problem::Size(first.to_owned()))),
    }
}
