//! Finding the square in a whole text, which may also have a title, a header, a column that numbers
//! the rows (an *index*), and empty rows above and below.

use super::entries::{
    cells, counts_up, entries, first_entry, has_entries, is_rule, is_separator, is_text, rows,
};
use super::error::{ParseError, Problem};
use super::rows::handout_rows;

/// Whether the row in `line` may be a header or a spare empty row.
pub fn may_be_extra(line: &str) -> bool {
    counts_up(&entries(line)) || !has_entries(line) && !cells(line).is_empty()
}

/// The rows of the square in `text`, in the hand-out's format.
pub(crate) fn handout_lines(text: &str) -> Result<Vec<String>, ParseError> {
    let mut rows = rows(text);
    let top = rows.iter().position(|row| has_entries(row) && !is_text(row)).unwrap_or(rows.len());
    // The grid starts below the titles, and below the header and the rule of a Markdown table.
    let is_above = |&at: &usize| {
        at < top && is_text(rows[at]) || at > 0 && is_rule(rows[at]) && may_be_extra(rows[at - 1])
    };
    let above = (0..rows.len().min(top + 2)).rfind(is_above);
    rows.drain(..above.map_or(0, |at| at + 1));
    rows.retain(|row| !cells(row).is_empty());

    // If blanks have a symbol, a separator that ends every row is not a blank.
    let has_symbol =
        rows.iter().flat_map(|row| entries(row)).any(|it| ["*", "0", ".", "_"].contains(&it));
    if has_symbol && rows.iter().all(|row| cells(row).split_last() == Some((&"", &entries(row)))) {
        rows.iter_mut().for_each(|row| *row = row.trim_end_matches(is_separator));
    }

    let mut readings = readings(&rows)?;
    readings.dedup_by_key(|rows| rows.iter().map(|row| entries(row)).collect::<Vec<Vec<&str>>>());
    if readings.len() > 1 {
        return Err(ParseError(Problem::TwoReadings));
    }
    rows.retain(|row| has_entries(row));
    let rows = readings.pop().unwrap_or(rows);
    let columns = rows.first().map_or(0, |row| entries(row).len());
    match rows.len() {
        1 if columns.isqrt().pow(2) == columns => handout_rows(&rows, 0, columns.isqrt().max(1)),
        count
            if rows.iter().all(|it| cells(it).len() != count && entries(it).len() != count)
                && count > 0 =>
        {
            Err(ParseError(Problem::NotSquare { rows: count, columns: cells(rows[0]).len() }))
        }
        count => handout_rows(&rows, 0, count),
    }
}

/// Each way to get a square from `rows` by dropping only a header, an index and empty rows.
fn readings<'a>(rows: &[&'a str]) -> Result<Vec<Vec<&'a str>>, ParseError> {
    let first = rows.iter().position(|row| has_entries(row)).unwrap_or(0);
    let Some(last) = rows.iter().rposition(|row| has_entries(row)).or(rows.len().checked_sub(1))
    else {
        return Ok(Vec::new());
    };
    let (width, header) = (cells(rows[last]).len(), entries(rows[first]));
    let has_header = first < last && counts_up(&header) && header.len() <= width;
    let body = &rows[first + usize::from(has_header)..=last];

    let mut readings = Vec::new();
    let (index, rest): (Vec<&str>, Vec<&str>) = body.iter().map(|row| first_entry(row)).unzip();
    if body.len() + 1 == width && counts_up(&index) {
        readings.push(rest);
    }
    // A header with an empty corner stands above an index, and is never a row.
    if has_header && header.len() + 1 == width && cells(rows[first]).last() != Some(&"") {
        let problem = Problem::NotSquare { rows: body.len(), columns: header.len() };
        return if readings.is_empty() { Err(ParseError(problem)) } else { Ok(readings) };
    }
    let starts = (last + 1).saturating_sub(width)..=first + usize::from(has_header);
    let squares = starts.filter_map(|start| rows.get(start..start + width));
    readings
        .extend(squares.filter(|it| it.iter().all(|row| cells(row).len() == width)).map(Vec::from));
    Ok(readings)
}
