//! Finding the grid in a whole text, which may also have a title, a header, and a column that
//! numbers the rows (an *index*).

use super::brackets::rows;
use super::entries::{counts_up, entries, first_entry, has_entries};
use super::error::{ParseError, Problem};
use super::game_id::{game_id_rows, is_game_id};
use super::kinds::{is_text, without_comments};
use super::rows::handout_rows;

/// The rows of the grid in `text`, in the hand-out's format. The text may also be a game id.
pub(crate) fn handout_lines(text: &str) -> Result<Vec<String>, ParseError> {
    let text = &without_comments(text);
    if is_game_id(text) {
        return game_id_rows(text);
    }
    let mut rows = rows(text);
    rows.retain(|row| has_entries(row));
    let titles = rows.iter().take_while(|row| is_text(row)).count();
    let mut above: Vec<&str> = rows.drain(..titles).collect();
    let Some(last) = rows.last() else { return Ok(Vec::new()) };
    let width = entries(last).len();
    if starts_with_a_header(&rows, width) {
        above.push(rows.remove(0));
    }

    if let Some(rest) = without_an_index(&rows, width) {
        handout_rows(&rest, 0, rest.len())
    } else if above.iter().any(|line| stands_above_an_index(line, width)) {
        Err(ParseError(Problem::NoIndex(width - 1)))
    } else if is_one_line_with_all_cells(&rows, width) {
        handout_rows(&rows, 0, width.isqrt())
    } else if rows.iter().any(|row| may_fit(row, rows.len())) {
        handout_rows(&rows, 0, rows.len())
    } else {
        Err(ParseError(wrong_shape(&rows)))
    }
}

/// Whether the top row counts up, and either is a row too many, or stands above an index. The other
/// rows have `width` entries.
fn starts_with_a_header(rows: &[&str], width: usize) -> bool {
    counts_up(&entries(rows[0]))
        && (rows.len() == width + 1 || stands_above_an_index(rows[0], width))
}

/// Like `,0,1,2,3` or `row,0,1,2,3`: a header with a label for each of `width` columns but the
/// first.
fn stands_above_an_index(line: &str, width: usize) -> bool {
    let mut labels = entries(line);
    if is_text(line) && !counts_up(&labels) {
        labels.remove(0); // The name of the index.
    }
    counts_up(&labels) && labels.len() + 1 == width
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
        Some(row) => Problem::Uneven {
            row,
            text: rows[row].to_owned(),
            found: entries(rows[row]).len(),
            first,
        },
        None => Problem::NotSquare { rows: rows.len(), columns: first },
    }
}
