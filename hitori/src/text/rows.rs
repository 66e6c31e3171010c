//! Putting rows together into a grid.

use super::entries::{entries, has_entries, has_gap, is_drawn, whole_number};
use super::error::{ParseError, Problem};
use super::game_id::{is_game_id, read_game_id};
use crate::grid::Grid;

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

    /// The number, from 1, of the row that is due.
    pub fn next_row(&self) -> usize {
        self.numbers.len() / self.size + 1
    }

    /// Reads one row or, in place of the first, all of them. A blank line or a piece of a frame is
    /// passed over. Returns the grid once it is whole, and is then ready for another.
    ///
    /// # Errors
    ///
    /// If the line has a wrong entry or a wrong number of them. The same row is then still due.
    pub fn read(&mut self, line: &str) -> Result<Option<Grid>, ParseError> {
        if is_drawn(line) {
            return Ok(None);
        }
        let size = self.size;
        self.numbers.extend(parse_row(line, self.next_row(), size).map_err(ParseError)?);
        let is_whole = self.numbers.len() == size * size;
        Ok(is_whole.then(|| Grid { size, numbers: std::mem::take(&mut self.numbers) }))
    }
}

fn parse_row(line: &str, row: usize, size: usize) -> Result<Vec<u32>, Problem> {
    if has_gap(line) {
        return Err(Problem::Gap { row });
    }
    let mut entries = entries(line);
    if let [word] = entries[..] {
        if size <= LARGEST_PACKED && word.len() > 1 && word.bytes().all(|b| b.is_ascii_digit()) {
            if word.len() != size {
                return Err(Problem::RowDigits { row, found: word.len(), size });
            }
            entries = (0..size).map(|i| &word[i..=i]).collect();
        }
    }
    let found = entries.len();
    let is_whole_grid = (row, found) == (1, size * size);
    let mut numbers = Vec::with_capacity(found);
    for (i, text) in entries.into_iter().enumerate() {
        let row = if is_whole_grid { 1 + i / size } else { row };
        match whole_number(text).map(u32::try_from) {
            Some(Ok(number @ 1..)) => numbers.push(number),
            _ => return Err(Problem::Entry { row, text: text.to_owned() }),
        }
    }
    if found == size || is_whole_grid {
        Ok(numbers)
    } else {
        Err(Problem::RowLength { row, found, size })
    }
}

/// Reads a game id, a row from each line, or all rows from a single line.
pub(crate) fn read_grid(text: &str) -> Result<Grid, ParseError> {
    if is_game_id(text) {
        return read_game_id(text).map_err(ParseError);
    }
    let lines: Vec<&str> = text.split(['\n', '\r']).filter(|line| has_entries(line)).collect();
    let size = if let [only] = lines[..] { entries(only).len().isqrt() } else { lines.len() };
    let wrong_size = ParseError(Problem::RowCount(lines.len()));
    let mut reader = RowReader::new(size).ok_or(wrong_size.clone())?;
    for (row, line) in (1..).zip(&lines) {
        match reader.read(line)? {
            Some(grid) if row == lines.len() => return Ok(grid),
            Some(_) => {
                return Err(ParseError(Problem::RowLength { row, found: size * size, size }));
            }
            None => {}
        }
    }
    Err(wrong_size)
}
