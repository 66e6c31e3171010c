//! From text to a puzzle: rows of numbers, or a game id of Simon Tatham's Singles.

use std::str::FromStr;

use crate::common::fields::{fields, has_gap, is_separator};
use crate::grid::Grid;
use crate::text::error::{ParseError, Problem};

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

    /// Reads one row. Returns the grid once it is whole, and is then ready for another.
    ///
    /// # Errors
    ///
    /// If the line has a wrong entry or a wrong number of them. The same row is then still due.
    pub fn read(&mut self, line: &str) -> Result<Option<Grid>, ParseError> {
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
    let mut entries: Vec<&str> = Vec::with_capacity(size);
    entries.extend(fields(line));
    if let [word] = entries[..] {
        if size <= LARGEST_PACKED && word.len() > 1 && word.bytes().all(|b| b.is_ascii_digit()) {
            if word.len() != size {
                return Err(Problem::RowDigits { row, found: word.len(), size });
            }
            entries = (0..size).map(|i| &word[i..=i]).collect();
        }
    }
    let parse = |text: &&str| match text.parse() {
        Ok(number @ 1..) => Ok(number),
        _ => Err(Problem::Entry { row, text: (*text).to_owned() }),
    };
    let numbers = entries.iter().map(parse).collect::<Result<Vec<u32>, Problem>>()?;
    match numbers.len() {
        found if found == size => Ok(numbers),
        found => Err(Problem::RowLength { row, found, size }),
    }
}

/// Reads the two halves of a game id such as `4x4dk:1253422236352451`.
fn parse_game_id(header: &str, cells: &str) -> Result<Grid, Problem> {
    let shape = header.strip_suffix("de").or(header.strip_suffix("dk")).unwrap_or(header);
    let size = (shape.split_once('x').filter(|(width, height)| width == height))
        .and_then(|(width, _)| width.parse().ok())
        .filter(|size| Grid::SIZES.contains(size))
        .ok_or_else(|| Problem::IdSize(header.to_owned()))?;
    // Singles counts on from z to A, so a capital is not another way to write the small letter.
    let parse = |(symbol, place): (char, usize)| match symbol.to_digit(36) {
        Some(number @ 1..) if !symbol.is_ascii_uppercase() => Ok(number),
        _ => Err(Problem::IdCell { place, symbol }),
    };
    let numbers = cells.chars().zip(1..).map(parse).collect::<Result<Vec<u32>, Problem>>()?;
    match numbers.len() {
        found if found == size * size => Ok(Grid { size, numbers }),
        found => Err(Problem::IdLength { found, size }),
    }
}

/// Reads a game id if the text has a colon, and else a row from each line that is not blank.
impl FromStr for Grid {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if let Some((header, cells)) = text.trim_matches(is_separator).split_once(':') {
            return parse_game_id(header.trim_end(), cells.trim_start()).map_err(ParseError);
        }
        let is_filled = |line: &&str| fields(line).next().is_some();
        let lines: Vec<&str> = text.split(['\n', '\r']).filter(is_filled).collect();
        let size = lines.len();
        if !Self::SIZES.contains(&size) {
            return Err(ParseError(Problem::RowCount(size)));
        }
        let rows = lines.iter().zip(1..).map(|(line, row)| parse_row(line, row, size));
        let rows = rows.collect::<Result<Vec<Vec<u32>>, Problem>>().map_err(ParseError)?;
        Ok(Self { size, numbers: rows.concat() })
    }
}
