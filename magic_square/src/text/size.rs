//! The first line of the dialogue: a size, a size with more after it, or a grid without its size.

use super::entries::{entries, fields, has_entries, is_drawn, is_separator, whole_number};
use super::error::{ParseError, Problem};
use super::rows::RowReader;

/// Returns a reader for the size that `line` gives or shows, and what is left of the line for it
/// to read, as C++'s `cin >>` would leave it. A line that says nothing gives `None`.
///
/// # Errors
///
/// If the line starts with neither a legal size nor a row.
pub fn read_size(line: &str) -> Result<Option<(RowReader, &str)>, ParseError> {
    if is_drawn(line) {
        return Ok(None);
    }
    let start = line.trim_start_matches(is_separator);
    let (first, rest) = start.split_once(is_separator).unwrap_or((start, ""));
    let size = match first.split_once(['x', 'X', '×']) {
        Some((rows, columns)) if rows == columns => whole_number(rows),
        _ => whole_number(first),
    };
    let reads =
        |size: usize, text: &str| RowReader::new(size).filter(|it| it.clone().read(text).is_ok());

    if let Some(rows) = size.and_then(RowReader::new) {
        let is_repeated =
            matches!(entries(rest)[..], [columns] | ["x", columns] if columns == first);
        if has_entries(rest) && rows.clone().read(rest).is_ok() {
            return Ok(Some((rows, rest)));
        } else if is_repeated || !has_entries(rest) {
            return Ok(Some((rows, "")));
        }
    }
    // Nine entries are a row of nine, unless brackets part them into rows.
    let count = fields(line).unwrap_or_else(|| entries(line)).len();
    let is_nested = line.split([']', '}']).filter(|part| has_entries(part)).count() > 1;
    let as_row = reads(count, line).filter(|_| !is_nested);
    match as_row.or_else(|| reads(count.isqrt(), line)).filter(|_| count > 1) {
        Some(rows) => Ok(Some((rows, line))),
        None => match size.and_then(RowReader::new) {
            Some(rows) => Ok(Some((rows, rest))),
            None => Err(ParseError(Problem::Size(first.to_owned()))),
        },
    }
}
