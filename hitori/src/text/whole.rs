//! Finding the grid in a whole text, which may also have a title, a header, and a column that
//! numbers the rows (an *index*).

use super::brackets::rows;
use super::entries::{counts_up, entries, first_entry, has_entries};
use super::error::{ParseError, Problem};
use super::game_id::{game_id_rows, is_game_id};
use super::kinds::is_text;
use super::rows::handout_rows;

/// The rows of the grid in `text`, in the hand-out's format. The text may also be a game id.
pub(crate) fn handout_lines(text: &str) -> Result<Vec<String>, ParseError> {
    if is_game_id(text) {
        return game_id_rows(text);
    }
    let filled = rows(text).into_iter().filter(|row| has_entries(row));
    let mut rows: Vec<&str> = filled.skip_while(|row| is_text(row)).collect();
    let Some(last) = rows.last() else { return Ok(Vec::new()) };
    let width = entries(last).len();
    if starts_with_a_header(&rows, width) {
        rows.remove(0);
    }

    if let Some(rest) = without_an_index(&rows, width) {
        handout_rows(&rest, 0, rest.len())
    } else if is_one_line_with_all_cells(&rows, width) {
        handout_rows(&rows, 0, width.isqrt())
    } else if rows.iter().any(|row| may_fit(row, rows.len())) {
        handout_rows(&rows, 0, rows.len())
    } else {
        Err(ParseError(wrong_shape(&rows)))
    }
}

/// Whether the top row counts up, and either is a row too many, or is one entry short because it
/// stands above an index. The other rows have `width` entries.
fn starts_with_a_header(rows: &[&str], width: usize) -> bool {
    let top = entries(rows[0]);
    counts_up(&top) && (rows.len() == width + 1 || top.len() + 1 == width)
}

/// The `rows` without their first column, if that counts up and a square remains.
fn without_an_index<'a>(rows: &[&'a str], width: usize) -> Option<Vec<&'a str>> {
    let (index, rest): (Vec<&str>, Vec<&str>) = rows.iter().map(|row| first_entry(row)).unzip();
    (rows.len() + 1 == width && counts_up(&index)).then_some(rest)
}

/// Like one line of 16 entries.
fn is_one_line_with_all_cells(rows: &[&str], width: usize) -> bool {
    rows.len() == 1 && width.isqrt().pow(2) == width
}

/// Whether `row` has `size` entries, or just one, which may be a packed row.
fn may_fit(row: &str, size: usize) -> bool {
    [1, size].contains(&entries(row).len())
}

/// Why `rows` are not a square: either they differ in length, or they are a rectangle.
fn wrong_shape(rows: &[&str]) -> Problem {
    let first = entries(rows[0]).len();
    match rows.iter().position(|row| entries(row).len() != first) {
        Some(row) => Problem::Uneven { row, found: entries(rows[row]).len(), first },
        None => Problem::NotSquare { rows: rows.len(), columns: first },
    }
}
