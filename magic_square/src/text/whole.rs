//! Finding the square in a whole text, which may also have a title, a header, a column that numbers
//! the rows (an *index*), and empty rows above and below.

use super::brackets::{blanks_as_stars, rows};
use super::entries::{cells, counts_up, entries, fields, first_entry, has_entries};
use super::error::{ParseError, Problem};
use super::kinds::{is_rule, is_text, may_be_extra};
use super::margin::{has_a_symbol_for_blanks, without_the_margin};
use super::rows::{check_the_widths, handout_rows};

/// The rows of the square in `text`, in the hand-out's format.
pub(crate) fn handout_lines(text: &str) -> Result<Vec<String>, ParseError> {
    let text = blanks_as_stars(text);
    let mut rows = rows(&text);
    rows.retain(|row| !row.trim_matches(' ').is_empty());
    let above: Vec<&str> = rows.drain(..lines_above_the_grid(&rows)).collect();
    rows.retain(|row| !cells(row).is_empty());
    let inside = without_the_margin(&rows);
    if let Some(inside) = &inside {
        rows = inside.iter().map(String::as_str).collect();
    }

    let mut readings = readings(&rows, &above)?;
    readings.dedup_by_key(|rows| rows.iter().map(|row| entries(row)).collect::<Vec<Vec<&str>>>());
    match &readings[..] {
        [] => as_they_stand(rows),
        [square] => square_of(square),
        _ => Err(ParseError(Problem::TwoReadings)),
    }
}

/// Rewrites `rows`, each of which should be one row of the square.
fn square_of(rows: &[&str]) -> Result<Vec<String>, ParseError> {
    let lines = handout_rows(rows, 0, rows.len())?;
    check_the_widths(rows, rows.len())?;
    Ok(lines)
}

/// How many of the `lines` are titles, or the header and the rule of a Markdown table.
fn lines_above_the_grid(lines: &[&str]) -> usize {
    let mut above = 0;
    for (at, line) in lines.iter().enumerate() {
        if is_text(line) {
            above = at + 1;
        } else if is_above_a_rule(lines, at) && may_be_extra(line) {
            above = at + 2;
        }
        if has_entries(line) && !is_text(line) {
            break;
        }
    }
    above
}

fn is_above_a_rule(lines: &[&str], at: usize) -> bool {
    lines.get(at + 1).is_some_and(|below| is_rule(below))
}

/// Each way to get a square from `rows` by dropping only a header, an index and empty rows. The
/// lines `above` them are dropped already.
fn readings<'a>(rows: &[&'a str], above: &[&str]) -> Result<Vec<Vec<&'a str>>, ParseError> {
    if rows.is_empty() {
        return Ok(Vec::new());
    }
    let first = rows.iter().position(|row| has_entries(row)).unwrap_or(0);
    let last = rows.iter().rposition(|row| has_entries(row)).unwrap_or(rows.len() - 1);
    let width = cells(rows[last]).len();
    let has_header = first < last && may_be_a_header(rows[first], width);

    // The *body* is the rows that any reading has to keep.
    let body_start = if has_header { first + 1 } else { first };
    let body = &rows[body_start..=last];
    let mut readings = Vec::from_iter(without_an_index(body, width));
    let has_a_corner = |line: &&str| stands_above_an_index(line, width);
    if above.iter().any(has_a_corner) || (has_header && has_a_corner(&rows[first])) {
        if readings.is_empty() {
            return Err(ParseError(Problem::NoIndex(width - 1)));
        }
        return Ok(readings);
    }
    if has_header {
        // A row like `1,2,,` counts up, but may also be an index and the number 2.
        readings.extend(without_an_index(rows, width));
    }

    // Try each run of `width` rows that includes the body.
    for (start, square) in rows.windows(width).enumerate() {
        let has_the_body = start <= body_start && last < start + width;
        if has_the_body && square.iter().all(|row| cells(row).len() == width) {
            readings.push(square.to_vec());
        }
    }
    Ok(readings)
}

/// Like `0,1,2`, above rows that have `width` cells.
fn may_be_a_header(row: &str, width: usize) -> bool {
    let labels = entries(row);
    counts_up(&labels) && labels.len() <= width
}

/// Like `,0,1,2` or `row,0,1,2`: a header with a label for each of `width` columns but the first.
fn stands_above_an_index(line: &str, width: usize) -> bool {
    let mut labels = entries(line);
    if is_text(line) && !counts_up(&labels) && !labels.is_empty() {
        labels.remove(0); // The name of the index.
    }
    // In `0,1,2,` the field without a label is the last one.
    let cells = cells(line);
    let is_on_the_left = cells.first() == labels.first() && cells.last() == Some(&"");
    counts_up(&labels) && labels.len() + 1 == width && !is_on_the_left
}

/// The `rows` that are not empty, without their first column, if that counts up and a square
/// remains.
fn without_an_index<'a>(rows: &[&'a str], width: usize) -> Option<Vec<&'a str>> {
    let mut rows = rows.to_vec();
    rows.retain(|row| has_entries(row));
    let index: Vec<&str> = rows.iter().map(|row| cells(row)[0]).collect();
    let has_an_index = rows.len() + 1 == width && counts_up(&index);
    has_an_index.then(|| rows.iter().map(|row| after_the_index(row)).collect())
}

/// `4,9,2` for `0,4,9,2`. A row between bars keeps one at its start: `|4|9|2|` for `|0|4|9|2|`.
fn after_the_index(row: &str) -> &str {
    match row.trim_start().strip_prefix('|') {
        Some(inside) if fields(row).is_some() => inside.trim_start_matches(|symbol| symbol != '|'),
        _ => first_entry(row).1,
    }
}

/// Rewrites `rows` that are not a square table. They may be one line with all the slots, or rows
/// with stray separators. Otherwise the error says what is wrong.
fn as_they_stand(mut rows: Vec<&str>) -> Result<Vec<String>, ParseError> {
    rows.retain(|row| has_entries(row));
    let Some(first) = rows.first() else { return Ok(Vec::new()) };
    let (count, length) = (rows.len(), entries(first).len());
    let has_a_square_of_fields = rows.iter().all(|row| cells(row).len() == count);
    if has_empty_fields_for_blanks(&rows) && !has_a_square_of_fields {
        Err(ParseError(wrong_shape(&rows)))
    } else if count == 1 && length.isqrt().pow(2) == length {
        handout_rows(&rows, 0, length.isqrt())
    } else if rows.iter().any(|row| cells(row).len() == count || entries(row).len() == count) {
        square_of(&rows)
    } else {
        Err(ParseError(wrong_shape(&rows)))
    }
}

/// Like `,,1`, in a text that has no symbol for its blanks. Only a separator at the end of a row,
/// as in `4,9,2,`, is no sign of that.
fn has_empty_fields_for_blanks(rows: &[&str]) -> bool {
    let has_an_empty_field =
        |row: &&str| cells(row).iter().rev().skip(1).any(|cell| cell.is_empty());
    rows.iter().any(has_an_empty_field) && !has_a_symbol_for_blanks(rows)
}

/// Why `rows` are not a square: either they differ in length, or they are a rectangle.
fn wrong_shape(rows: &[&str]) -> Problem {
    let first = cells(rows[0]).len();
    match rows.iter().position(|row| cells(row).len() != first) {
        Some(row) => Problem::Uneven {
            row,
            text: rows[row].to_owned(),
            found: cells(rows[row]).len(),
            first,
        },
        None => Problem::NotSquare { rows: rows.len(), columns: first },
    }
}
