//! The hand-out's class `Sudoku`, and its exception.

use std::io::{self, Write};
use std::ops::Index;
use std::path::Path;
use std::str::FromStr;
use std::{error, fmt};

use crate::file::{ReadError, Replacement, read_file, read_one};

/// The digits in reading order.
pub(crate) type Grid = [u8; 81];

/// What a cell holds while it has no digit.
pub(crate) const BLANK: u8 = 0;

/// A 9 × 9 grid of digits and blanks.
///
/// It prints in the hand-out's file format: nine lines of nine characters, with `*` for a blank.
/// `{:#}` puts all 81 on one line. Either way, every line ends in a line break.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Sudoku {
    pub(crate) grid: Grid,
}

impl Sudoku {
    /// A grid of 81 blanks.
    pub fn blank() -> Self {
        Self { grid: [BLANK; 81] }
    }

    /// The hand-out's constructor: reads the one puzzle in the file at `path`.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or does not hold exactly one puzzle. Givens that clash are no
    /// error until [`solve`](Self::solve).
    pub fn from_file(path: impl AsRef<Path>) -> Result<Self, ReadError> {
        read_file(path.as_ref())
    }

    /// The hand-out's `Save`: writes the grid to the file at `path`, whole or not at all.
    ///
    /// # Errors
    ///
    /// If the file cannot be written. The message names it, and an existing file is unchanged.
    pub fn save(&self, path: impl AsRef<Path>) -> io::Result<()> {
        let mut file = Replacement::new(path.as_ref())?;
        file.write_all(self.to_string().as_bytes())?;
        file.commit()
    }

    /// The hand-out's `operator()`: the digit at `row` and `col`, or 0 for a blank.
    ///
    /// # Errors
    ///
    /// [`OutOfBounds`], unless both are from 0 to 8.
    pub fn get(&self, row: usize, col: usize) -> Result<u8, OutOfBounds> {
        Ok(self.grid[place(row, col)?])
    }

    /// Writes `digit` in the cell at `row` and `col`. It may clash with others.
    ///
    /// # Panics
    ///
    /// Like indexing if there is no such cell, and unless `digit` is from 1 to 9.
    pub fn set(&mut self, row: usize, col: usize, digit: u8) {
        assert!((1..=9).contains(&digit), "{digit} is no digit from 1 to 9");
        self.grid[place_or_panic(row, col)] = digit;
    }

    /// Makes the cell at `row` and `col` a blank.
    ///
    /// # Panics
    ///
    /// Like indexing if there is no such cell.
    pub fn clear(&mut self, row: usize, col: usize) {
        self.grid[place_or_panic(row, col)] = BLANK;
    }

    /// The hand-out's `Solve`: fills every blank. A puzzle with several solutions gets the same one
    /// every time.
    ///
    /// # Errors
    ///
    /// If two givens clash, or there is no solution. The grid is then unchanged.
    pub fn solve(&mut self) -> Result<(), SolveError> {
        // `search` is the fast layer's. `backtrack(1)` would do as well, slowly.
        match self.search(1).first {
            Some(solution) => *self = solution,
            None => return Err(self.clash().unwrap_or(SolveError::NoSolution)),
        }
        Ok(())
    }

    /// The first two cells that have one digit and share a row, a column or a box.
    pub(crate) fn clash(&self) -> Option<SolveError> {
        for later in 0..81 {
            for earlier in 0..later {
                let (first, second) = ((earlier / 9, earlier % 9), (later / 9, later % 9));
                let digit = self[second];
                if digit != BLANK && self[first] == digit && shared_unit(first, second).is_some() {
                    return Some(SolveError::Clash { digit, first, second });
                }
            }
        }
        None
    }
}

/// The row, column or box that holds both cells, if one does, with its number from 1.
fn shared_unit(a: (usize, usize), b: (usize, usize)) -> Option<(&'static str, usize)> {
    if a.0 == b.0 {
        Some(("row", a.0 + 1))
    } else if a.1 == b.1 {
        Some(("column", a.1 + 1))
    } else if a.0 / 3 == b.0 / 3 && a.1 / 3 == b.1 / 3 {
        Some(("box", a.0 / 3 * 3 + a.1 / 3 + 1))
    } else {
        None
    }
}

/// Where a cell is in a [`Grid`].
fn place(row: usize, col: usize) -> Result<usize, OutOfBounds> {
    if row < 9 && col < 9 { Ok(9 * row + col) } else { Err(OutOfBounds { row, col }) }
}

#[track_caller]
fn place_or_panic(row: usize, col: usize) -> usize {
    match place(row, col) {
        Ok(at) => at,
        Err(error) => panic!("{error}"),
    }
}

/// `sudoku[(row, col)]` is [`Sudoku::get`] for callers who know that they are within bounds.
///
/// # Panics
///
/// With the message of [`OutOfBounds`] if they are not.
impl Index<(usize, usize)> for Sudoku {
    type Output = u8;

    #[track_caller]
    fn index(&self, (row, col): (usize, usize)) -> &u8 {
        &self.grid[place_or_panic(row, col)]
    }
}

/// Reads exactly one puzzle, as [`Sudoku::from_file`] does.
impl FromStr for Sudoku {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read_one(text.as_bytes())
    }
}

/// The hand-out's `operator<<`.
impl fmt::Display for Sudoku {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = self.grid.map(|digit| if digit == BLANK { b'*' } else { b'0' + digit });
        let mut text = Vec::with_capacity(90);
        for line in symbols.chunks(if f.alternate() { 81 } else { 9 }) {
            text.extend_from_slice(line);
            text.push(b'\n');
        }
        f.write_str(std::str::from_utf8(&text).map_err(|_| fmt::Error)?)
    }
}

/// The hand-out's exception: a row or a column outside 0 to 8.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct OutOfBounds {
    /// The row that was asked for.
    pub row: usize,
    /// The column that was asked for.
    pub col: usize,
}

impl fmt::Display for OutOfBounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { row, col } = self;
        write!(f, "row {row}, column {col} is out of bounds: both must be from 0 to 8")
    }
}

impl error::Error for OutOfBounds {}

/// Why a puzzle cannot be solved.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// A digit is given twice in a row, a column or a box. The message counts from 1.
    Clash {
        /// The digit.
        digit: u8,
        /// The row and column, from 0, of the cell that comes first in reading order.
        first: (usize, usize),
        /// The row and column of the other cell.
        second: (usize, usize),
    },
    /// The givens do not clash, but no way to fill the blanks keeps the rules.
    NoSolution,
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Clash { digit, first, second } = *self else {
            return f.write_str("the puzzle has no solution");
        };
        write!(f, "{digit} is given twice")?;
        if let Some((unit, number)) = shared_unit(first, second) {
            write!(f, " in {unit} {number}")?;
        }
        write!(f, ": at row {}, column {}", first.0 + 1, first.1 + 1)?;
        write!(f, " and at row {}, column {}", second.0 + 1, second.1 + 1)
    }
}

impl error::Error for SolveError {}
