//! The first line of the dialogue: a game id, a size, a size with more after it, or a grid without
//! its size.

use super::entries::{entries, has_entries, is_drawn, is_separator, whole_number};
use super::error::{ParseError, Problem};
use super::game_id::{game_id_rows, is_game_id};
use super::rows::RowReader;
use crate::grid::Grid;

/// Returns the size, and the part of `line` that is still unread, as after C++'s `cin >>`. If the
/// line is already a row, the size is its length. A blank line or a frame gives `None`.
///
/// # Errors
///
/// If the line does not start with a game id, a legal size or a row.
pub fn read_size(line: &str) -> Result<Option<(usize, String)>, ParseError> {
    if is_drawn(line) {
        return Ok(None);
    } else if is_game_id(line) {
        return game_id_rows(line).map(|rows| Some((rows.len(), rows.join(" "))));
    }
    let start = line.trim_start_matches(is_separator);
    let (first, rest) = start.split_once(is_separator).unwrap_or((start, ""));
    let size = match first.split_once(['x', 'X', '×']) {
        Some((rows, columns)) if rows == columns => whole_number(rows),
        _ => whole_number(first),
    };
    let size = size.map(|size| size as usize).filter(|size| Grid::SIZES.contains(size));
    let fits =
        |size: usize, text: &str| RowReader::new(size).is_some_and(|mut it| it.read(text).is_ok());

    let is_repeated = matches!(entries(rest)[..], [columns] | ["x", columns] if columns == first);
    // Sixteen numbers may be a row of a board that is too large, so only brackets make them a grid.
    let count = entries(line).len();
    let whole = if line.contains(['[', '{']) { count.isqrt() } else { 0 };
    let shown = [count, whole, first.len()].into_iter().find(|&size| fits(size, line));
    let (size, rest) = match (size, shown) {
        (Some(size), _) if is_repeated || !has_entries(rest) => (size, ""),
        (Some(size), _) if fits(size, rest) => (size, rest),
        (_, Some(size)) => (size, line),
        (Some(size), None) => (size, rest),
        (None, None) => return Err(ParseError(Problem::Size(first.to_owned()))),
    };
    Ok(Some((size, rest.to_owned())))
}
