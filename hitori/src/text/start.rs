//! The first line of the dialogue: a game id, a size, a size with more after it, or a grid without
//! its size.

use super::entries::{entries, has_entries, is_drawn, is_separator, whole_number};
use super::error::{ParseError, Problem};
use super::game_id::{is_game_id, read_game_id};
use super::rows::RowReader;
use crate::grid::Grid;

/// An answer to the first question.
pub enum Start {
    /// A size, after which the rows are due.
    Size(RowReader),
    /// A game id, which holds the rows too.
    GameId(Grid),
}

/// Returns what `line` starts, and what is left of it to be read as a row, as C++'s `cin >>` would
/// leave it. A line that says nothing gives `None`.
///
/// # Errors
///
/// If the line starts with no game id, no legal size and no row.
pub fn read_start(line: &str) -> Result<Option<(Start, &str)>, ParseError> {
    if is_drawn(line) {
        Ok(None)
    } else if is_game_id(line) {
        Ok(Some((Start::GameId(read_game_id(line).map_err(ParseError)?), "")))
    } else {
        read_size(line).map(|(rows, rest)| Some((Start::Size(rows), rest)))
    }
}

fn read_size(line: &str) -> Result<(RowReader, &str), ParseError> {
    let start = line.trim_start_matches(is_separator);
    let (first, rest) = start.split_once(is_separator).unwrap_or((start, ""));
    let size = match first.split_once(['x', 'X', '×']) {
        Some((rows, columns)) if rows == columns => whole_number(rows),
        _ => whole_number(first),
    };
    let sized = size.and_then(|size| RowReader::new(size as usize));
    if let Some(rows) = sized.clone() {
        let is_repeated =
            matches!(entries(rest)[..], [columns] | ["x", columns] if columns == first);
        if is_repeated || !has_entries(rest) {
            return Ok((rows, ""));
        } else if rows.clone().read(rest).is_ok() {
            return Ok((rows, rest));
        }
    }
    // Sixteen numbers may be a row of a board that is too large, so only brackets make them a grid.
    let count = entries(line).len();
    let whole = if line.contains(['[', '{']) { count.isqrt() } else { 0 };
    let readers = [count, whole, first.len()].into_iter().filter_map(RowReader::new);
    let mut without_size = readers.filter(|rows| rows.clone().read(line).is_ok());
    let found = without_size.next().map(|rows| (rows, line)).or(sized.map(|rows| (rows, rest)));
    found.ok_or_else(|| ParseError(Problem::Size(first.to_owned())))
}
