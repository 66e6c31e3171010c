//! Rewriting rows in the hand-out's format, which `grid.rs` then reads.

use super::entries::{
    counts_up, entries, first_entry, has_entries, is_separator, is_text, rows, whole_number,
};
use super::error::{ParseError, Problem};
use super::game_id::{game_id_rows, is_game_id};
use crate::grid::{Grid, read_row};

/// Up to this size, a row may be digits with nothing between them.
const LARGEST_PACKED: usize = 9;

/// Reads a grid of a known size line by line, so that a dialogue can ask for a wrong row again.
#[derive(Debug, Clone)]
pub struct RowReader {
    size: usize,
    numbers: Vec<u32>,
}

impl RowReader {
    /// A reader for grids of `size` rows, or `None` outside [`Grid::SIZES`].
    pub fn new(size: usize) -> Option<Self> {
        Grid::SIZES.contains(&size).then_some(Self { size, numbers: Vec::new() })
    }

    /// The number, from 1, of the row that is expected next.
    pub fn next_row(&self) -> usize {
        self.numbers.len() / self.size + 1
    }

    /// Reads one row or, in place of the first, all of them. A blank line or a piece of a frame is
    /// skipped. Returns the grid once it is complete, and is then ready for another.
    ///
    /// # Errors
    ///
    /// If the line has a wrong entry or a wrong number of them. That row is then expected again.
    pub fn read(&mut self, line: &str) -> Result<Option<Grid>, ParseError> {
        let (size, first) = (self.size, self.next_row() - 1);
        // Most lines are in the hand-out's format already, and need no rewriting.
        let numbers = read_row(line, first, size).or_else(|_| {
            let rows = handout_rows(&rows(line), first, size)?;
            let rows = (first..).zip(&rows).map(|(row, line)| read_row(line, row, size));
            rows.collect::<Result<Vec<Vec<u32>>, ParseError>>().map(|rows| rows.concat())
        });
        self.numbers.extend(numbers?);
        let is_whole = self.numbers.len() == size * size;
        Ok(is_whole.then(|| Grid { size, numbers: std::mem::take(&mut self.numbers) }))
    }
}

/// The rows of the grid in a whole `text`, without titles, a header or a column that numbers the
/// rows (an *index*). The text may also be a game id.
pub(crate) fn handout_lines(text: &str) -> Result<Vec<String>, ParseError> {
    if is_game_id(text) {
        return game_id_rows(text);
    }
    let rows = rows(text).into_iter().filter(|row| has_entries(row));
    let mut rows: Vec<&str> = rows.skip_while(|row| is_text(row)).collect();
    let Some(width) = rows.last().map(|row| entries(row).len()) else { return Ok(Vec::new()) };
    let top = entries(rows[0]);
    if counts_up(&top) && (rows.len() == width + 1 || top.len() + 1 == width) {
        rows.remove(0);
    }
    let (index, rest): (Vec<&str>, Vec<&str>) = rows.iter().map(|row| first_entry(row)).unzip();
    match rows.len() {
        count if count + 1 == width && counts_up(&index) => handout_rows(&rest, 0, count),
        1 if width.isqrt().pow(2) == width => handout_rows(&rows, 0, width.isqrt()),
        count
            if count != width && width > 1 && rows.iter().all(|it| entries(it).len() == width) =>
        {
            Err(ParseError(Problem::NotSquare { rows: count, columns: width }))
        }
        count => handout_rows(&rows, 0, count),
    }
}

/// Rewrites `rows`, which follow `first` others in a grid of this `size`. A single row may stand
/// for the whole grid.
fn handout_rows(rows: &[&str], first: usize, size: usize) -> Result<Vec<String>, ParseError> {
    let mut lines = Vec::new();
    for text in rows {
        let (row, mut entries) = (first + lines.len(), entries(text));
        let mut fields = text.trim_matches(is_separator).split([',', ';']);
        match entries[..] {
            [_, ..] if fields.any(|field| field.chars().all(is_separator)) => {
                return Err(ParseError(Problem::Gap { row }));
            }
            [word]
                if size <= LARGEST_PACKED
                    && word.len() > 1
                    && word.bytes().all(|it| it.is_ascii_digit()) =>
            {
                if word.len() != size {
                    return Err(ParseError(Problem::RowDigits { row, found: word.len(), size }));
                }
                entries = (0..size).map(|i| &word[i..=i]).collect();
            }
            _ => {}
        }
        let plain =
            |entry: &&str| whole_number(entry).map_or(entry.to_string(), |it| it.to_string());
        let join = |row: &[&str]| match text.contains(['.', '+']) {
            true => row.iter().map(plain).collect::<Vec<String>>().join(" "),
            false => row.join(" "),
        };
        let is_whole = row == 0 && rows.len() == 1 && entries.len() == size * size;
        lines.extend(entries.chunks(if is_whole { size } else { usize::MAX }).map(join));
    }
    match first + lines.len() {
        found if found > size => Err(ParseError(Problem::NotSquare { rows: found, columns: size })),
        _ => Ok(lines),
    }
}
