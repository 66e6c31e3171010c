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
    } else if is_a_rectangle(&rows, width) {
        Err(ParseError(Problem::NotSquare { rows: rows.len(), columns: width }))
    } else {
        handout_rows(&rows, 0, rows.len())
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

/// Like five rows of four entries. A row of just one entry may be packed, so it is judged later.
fn is_a_rectangle(rows: &[&str], width: usize) -> bool {
    let are_equally_long = rows.iter().all(|row| entries(row).len() == width);
    are_equally_long && width > 1 && width != rows.len()
}
