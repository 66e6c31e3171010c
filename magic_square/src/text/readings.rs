//! The ways to get a square from a table, by dropping only a header, a column that numbers the rows
//! (an *index*), and empty rows. Each way is a *reading*.

use super::entries::{cells, counts_up, entries, fields, first_entry, has_entries};
use super::error::{ParseError, Problem};
use super::kinds::{is_a_header_from_0, is_text};

/// The rows of the square.
type Reading<'a> = Vec<&'a str>;

/// The different readings of `rows`. The lines `above` them are dropped already.
pub(super) fn readings<'a>(
    rows: &[&'a str],
    above: &[String],
) -> Result<Vec<Reading<'a>>, ParseError> {
    let Some(table) = Table::new(rows) else { return Ok(Vec::new()) };
    if table.must_have_an_index(above) {
        let reading = without_an_index(table.body(), table.width);
        return Ok(vec![reading.ok_or(ParseError(Problem::NoIndex(table.width - 1)))?]);
    }
    let mut readings = table.readings_with_an_index();
    readings.extend(table.readings_without_an_index());
    readings.dedup_by_key(|rows| rows.iter().map(|row| entries(row)).collect::<Vec<Vec<&str>>>());
    Ok(readings)
}

struct Table<'a, 'b> {
    rows: &'b [&'a str],
    /// The number of cells in a row.
    width: usize,
    /// The place of the first row that is not empty, if that may be a header.
    header: Option<usize>,
    /// The places of the first and the last row that every reading has to keep.
    first: usize,
    last: usize,
}

impl<'a> Table<'a, '_> {
    fn new<'b>(rows: &'b [&'a str]) -> Option<Table<'a, 'b>> {
        let mut filled: Vec<usize> = (0..rows.len()).filter(|&at| has_entries(rows[at])).collect();
        if filled.is_empty() {
            filled = (0..rows.len()).collect(); // The square is blank.
        }
        let (top, last) = (*filled.first()?, *filled.last()?);
        let width = cells(rows[last]).len();
        if filled.len() > 1 && may_be_a_header(rows[top], width) {
            Some(Table { rows, width, header: Some(top), first: filled[1], last })
        } else {
            Some(Table { rows, width, header: None, first: top, last })
        }
    }

    /// The rows that every reading has to keep.
    fn body(&self) -> &[&'a str] {
        &self.rows[self.first..=self.last]
    }

    /// Whether its header, or one of the lines `above` it, leaves room for an index.
    fn must_have_an_index(&self, above: &[String]) -> bool {
        self.header.is_some_and(|at| stands_above_an_index(self.rows[at], self.width))
            || above.iter().any(|line| stands_above_an_index(line, self.width))
    }

    fn readings_with_an_index(&self) -> Vec<Reading<'a>> {
        let mut readings = Vec::from_iter(without_an_index(self.body(), self.width));
        if self.header.is_some() {
            // A row like `1,2,,` counts up, but may also be an index and the number 2.
            readings.extend(without_an_index(self.rows, self.width));
        }
        readings
    }

    /// Each run of `width` rows that includes the body.
    fn readings_without_an_index(&self) -> Vec<Reading<'a>> {
        let mut readings = Vec::new();
        for start in self.highest_start()..=self.first {
            let Some(square) = self.rows.get(start..start + self.width) else { break };
            let has_the_body = self.last < start + self.width;
            if has_the_body && square.iter().all(|row| cells(row).len() == self.width) {
                readings.push(square.to_vec());
            }
        }
        readings
    }

    /// The place of the highest row that may belong to the square.
    fn highest_start(&self) -> usize {
        match self.header {
            Some(at) if is_a_header_from_0(self.rows[at], self.width) => at + 1,
            _ => 0,
        }
    }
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
