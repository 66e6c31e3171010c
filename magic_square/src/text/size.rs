//! The answer to the first question: a size, a size with more after it, or a grid without its size.

use super::entries::{self, cells, entries, first_entry, has_entries, is_row, whole_number};
use super::error::{ParseError, Problem};
use crate::MagicSquare;

/// Returns the size that `lines` give, and the text that is left for the next question, as after
/// C++'s `cin >>`.
///
/// # Errors
///
/// If the lines neither start with a legal size, nor are a square.
pub fn read_size(lines: &[String]) -> Result<(usize, String), ParseError> {
    let rows: Vec<&String> = lines.iter().filter(|line| !cells(line).is_empty()).collect();
    if let Some((first, below)) = rows.split_first().filter(|it| has_entries(it.0)) {
        let sized = size_and_rest(first).map(|(size, rest)| {
            let rest = if has_entries(rest) { rest } else { "" };
            let below = below.iter().flat_map(|line| entries::rows(line));
            (size, below.fold(rest.to_owned(), |all, line| all + "\n" + line))
        });
        // `3,,` and `3 4 9 2` look like rows. They start with a size if a 3×3 square follows it.
        let is_followed = |(size, rest): &(usize, String)| match entries(first).len() {
            1 => rows.len() > cells(first).len(),
            _ => rest.parse().is_ok_and(|square: MagicSquare| square.size() == *size),
        };
        if !is_row(first) || !first.starts_with(['[', '{']) && sized.as_ref().is_ok_and(is_followed)
        {
            return sized;
        }
    }
    lines.join("\n").parse().map(|square: MagicSquare| (square.size(), square.to_string()))
}

/// Reads a size such as `4`, `4 4` or `4x4` from the start of `line`.
fn size_and_rest(line: &str) -> Result<(usize, &str), ParseError> {
    let (first, rest) = first_entry(line);
    let by = line.split_once(['x', 'X', '×']).filter(|(rows, _)| entries(rows).len() == 1);
    let (rows, (columns, rest)) = match by {
        Some((rows, after)) => (first_entry(rows).0, first_entry(after)),
        // `1 1` is the size 1, followed by its only slot.
        None if !is_row(line) && entries(line) != ["1", "1"] && entries(rest).len() == 1 => {
            (first, first_entry(rest))
        }
        None => (first, (first, rest)),
    };
    match (whole_number(rows), whole_number(columns)) {
        (Some(rows), Some(columns)) if rows != columns => {
            Err(ParseError(Problem::NotSquare { rows, columns }))
        }
        (Some(size), Some(_)) if MagicSquare::SIZES.contains(&size) => Ok((size, rest)),
        _ => Err(ParseError(Problem::Size(first.to_owned()))),
    }
}
