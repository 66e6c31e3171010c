//! Rewriting rows in the hand-out's format, which `grid.rs` then reads.

use super::entries::{entries, has_entries, has_gap, is_drawn, whole_number};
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
        if is_drawn(line) {
            return Ok(None);
        }
        let (size, first) = (self.size, self.next_row() - 1);
        let rows = handout_rows(line, first, size, first == 0)?;
        let rows = (first..).zip(&rows).map(|(row, line)| read_row(line, row, size));
        self.numbers.extend(rows.collect::<Result<Vec<_>, _>>()?.into_iter().flatten());
        let is_whole = self.numbers.len() == size * size;
        Ok(is_whole.then(|| Grid { size, numbers: std::mem::take(&mut self.numbers) }))
    }
}

/// The rows of `text`, which is a game id, has a row on each line, or has all rows on one line.
pub(crate) fn handout_lines(text: &str) -> Result<Vec<String>, ParseError> {
    if is_game_id(text) {
        return game_id_rows(text);
    }
    let lines: Vec<&str> = text.split(['\n', '\r']).filter(|line| has_entries(line)).collect();
    let mut size = lines.len();
    if let [only] = lines[..] {
        let count = entries(only).len();
        let fitting = Grid::SIZES.into_iter().find(|size| size * size == count);
        size = fitting.ok_or(ParseError(Problem::EntryCount(count)))?;
    }
    if !Grid::SIZES.contains(&size) {
        return Ok(lines.into_iter().map(String::from).collect()); // The caller reports this.
    }
    let rewrite = |(row, line): (usize, &&str)| handout_rows(line, row, size, lines.len() == 1);
    Ok(lines.iter().enumerate().map(rewrite).collect::<Result<Vec<_>, _>>()?.concat())
}

/// The row in `line`. If `may_be_whole` is true, a line with n² entries gives all rows.
fn handout_rows(
    line: &str,
    row: usize,
    size: usize,
    may_be_whole: bool,
) -> Result<Vec<String>, ParseError> {
    if has_gap(line) {
        return Err(ParseError(Problem::Gap { row }));
    }
    let mut entries = entries(line);
    if let [word] = entries[..] {
        if size <= LARGEST_PACKED && word.len() > 1 && word.bytes().all(|b| b.is_ascii_digit()) {
            if word.len() != size {
                return Err(ParseError(Problem::RowDigits { row, found: word.len(), size }));
            }
            entries = (0..size).map(|i| &word[i..=i]).collect();
        }
    }
    let plain = |entry: &str| whole_number(entry).map_or(entry.to_owned(), |it| it.to_string());
    let join = |row: &[&str]| match line.contains('.') {
        true => row.iter().map(|entry| plain(entry)).collect::<Vec<String>>().join(" "),
        false => row.join(" "),
    };
    let is_whole = may_be_whole && entries.len() == size * size;
    Ok(if is_whole { entries.chunks(size).map(join).collect() } else { vec![join(&entries)] })
}
