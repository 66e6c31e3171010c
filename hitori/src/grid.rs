//! A puzzle, and a puzzle with some of its cells erased.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::text::{ParseError, Problem, handout_lines};

/// A Hitori puzzle: a square of positive numbers.
///
/// It is made from text with [`str::parse`], and prints with two spaces between the numbers.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    pub(crate) size: usize,
    /// Row after row, each from left to right.
    pub(crate) numbers: Vec<u32>,
}

impl Grid {
    /// The sizes that a grid can have.
    pub const SIZES: RangeInclusive<usize> = 4..=15;

    /// The number of rows, which is also the number of columns.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The number at `row` and `col`, both counted from 0, or `None` outside the grid.
    pub fn get(&self, row: usize, col: usize) -> Option<u32> {
        if row >= self.size || col >= self.size {
            return None;
        }
        Some(self.numbers[row * self.size + col])
    }
}

/// The numbers in a line in the hand-out's format, such as `1 2 5 3`. The dialogue calls this for
/// each row that the user types.
pub(crate) fn read_row(line: &str, row: usize, size: usize) -> Result<Vec<u32>, ParseError> {
    let mut numbers = Vec::new();
    for entry in line.split_whitespace() {
        match entry.parse() {
            Ok(number) if number > 0 => numbers.push(number),
            _ => return Err(ParseError(Problem::Entry { row, text: entry.to_string() })),
        }
    }
    if numbers.len() != size {
        return Err(ParseError(Problem::RowLength { row, found: numbers.len(), size }));
    }
    Ok(numbers)
}

/// Reads a row from each line, or a game id of Simon Tatham's Singles.
impl FromStr for Grid {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        // Other ways to write a row, such as `[1, 2, 5, 3]`, are first rewritten as `1 2 5 3`.
        let lines = handout_lines(text)?;
        let size = lines.len();
        if !Self::SIZES.contains(&size) {
            return Err(ParseError(Problem::RowCount(size)));
        }
        let mut numbers = Vec::new();
        for (row, line) in lines.iter().enumerate() {
            numbers.extend(read_row(line, row, size)?);
        }
        Ok(Self { size, numbers })
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", Answer::new(self, |_, _| false))
    }
}

/// A grid with some cells erased. [`check`](crate::check) tells whether it is legal.
///
/// It prints as the grid does, with `@` for an erased cell.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Answer {
    size: usize,
    /// Row after row, with `None` where a cell is erased.
    cells: Vec<Option<u32>>,
}

impl Answer {
    /// Erases each cell of `grid` for which `is_erased(row, col)` holds.
    pub fn new(grid: &Grid, mut is_erased: impl FnMut(usize, usize) -> bool) -> Self {
        let mut cells = Vec::with_capacity(grid.numbers.len());
        for row in 0..grid.size {
            for col in 0..grid.size {
                cells.push(if is_erased(row, col) { None } else { grid.get(row, col) });
            }
        }
        Self { size: grid.size, cells }
    }

    /// The number of rows, which is also the number of columns.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The number at `row` and `col`, or `None` if that cell is erased or outside the grid.
    pub fn get(&self, row: usize, col: usize) -> Option<u32> {
        if row < self.size && col < self.size { self.cells[row * self.size + col] } else { None }
    }

    /// Erases the cell at `row` and `col`. Outside the grid there is nothing to erase.
    pub fn erase(&mut self, row: usize, col: usize) {
        self.put(row, col, None);
    }

    /// Undoes `erase`: the cell at `row` and `col` gets its number from `grid` again.
    pub fn restore(&mut self, grid: &Grid, row: usize, col: usize) {
        self.put(row, col, grid.get(row, col));
    }

    fn put(&mut self, row: usize, col: usize, cell: Option<u32>) {
        if row < self.size && col < self.size {
            self.cells[row * self.size + col] = cell;
        }
    }

    /// How many cells are erased.
    pub fn erased(&self) -> usize {
        let mut count = 0;
        for cell in &self.cells {
            if cell.is_none() {
                count += 1;
            }
        }
        count
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.size {
            for col in 0..self.size {
                match self.get(row, col) {
                    Some(number) => write!(f, "{number}")?,
                    None => f.write_str("@")?,
                }
                f.write_str(if col + 1 < self.size { "  " } else { "\n" })?;
            }
        }
        Ok(())
    }
}
