//! The first line of the dialogue: a size, a size with more after it, or a grid without its size.

use super::entries::{entries, fields, has_entries, is_drawn, is_separator, whole_number};
use super::error::{ParseError, Problem};
use super::rows::RowReader;
use crate::MagicSquare;

/// Returns the size, and the part of `line` that is still unread, as after C++'s `cin >>`. If the
/// line is already a row, the size is its length. A blank line or a frame gives `None`.
///
/// # Errors
///
/// If the line starts with neither a legal size nor a row.
pub fn read_size(line: &str) -> Result<Option<(usize, &str)>, ParseError> {
    if is_drawn(line) {
        return Ok(None);
    }
    let start = line.trim_start_matches(is_separator);
    let (first, rest) = start.split_once(is_separator).unwrap_or((start, ""));
    let size = match first.split_once(['x', 'X', '×']) {
        Some((rows, columns)) if rows == columns => whole_number(rows),
        _ => whole_number(first),
    };
    let size = size.filter(|size| MagicSquare::SIZES.contains(size));
    let fits =
        |size: usize, text: &str| RowReader::new(size).is_some_and(|mut it| it.read(text).is_ok());

    let is_repeated = matches!(entries(rest)[..], [columns] | ["x", columns] if columns == first);
    // Nine entries are a row of nine, unless brackets divide them into rows.
    let count = fields(line).unwrap_or_else(|| entries(line)).len();
    let is_nested = line.split([']', '}']).filter(|part| has_entries(part)).count() > 1;
    Ok(Some(match size {
        Some(size) if has_entries(rest) && fits(size, rest) => (size, rest),
        Some(size) if is_repeated || !has_entries(rest) => (size, ""),
        _ if count > 1 && !is_nested && fits(count, line) => (count, line),
        _ if count > 1 && fits(count.isqrt(), line) => (count.isqrt(), line),
        Some(size) => (size, rest),
        None => return Err(ParseError(Problem::Size(first.to_owned()))),
    }))
}
