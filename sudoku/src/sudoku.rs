//! The hand-out's class `Sudoku`. Its `operator<<` is `Display`, in `display.rs`.

use std::fs::File;
use std::io::{self, Write};
use std::ops::Index;
use std::path::Path;
use std::str::FromStr;

use crate::explain::units::Grid;
use crate::file::error::ReadError;
use crate::file::reader::read_one;
use crate::grid_error::{OutOfBounds, SolveError};
use crate::replace::Replacement;

/// A 9 × 9 grid of digits and blanks.
///
/// It prints in the hand-out's file format: nine lines of nine characters, with `*` for a blank.
/// `{:#}` puts all 81 on one line.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Sudoku {
    pub(crate) grid: Grid,
}

impl Sudoku {
    /// The hand-out's constructor: reads the one puzzle in the file at `path`.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or does not hold exactly one puzzle. Givens that clash are no
    /// error until [`solve`](Self::solve).
    pub fn from_file(path: impl AsRef<Path>) -> Result<Self, ReadError> {
        let path = path.as_ref();
        let sudoku = File::open(path).map_err(ReadError::io).and_then(read_one);
        sudoku.map_err(|error| error.in_file(path))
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
        self.cell(row, col).copied()
    }

    /// The hand-out's `Solve`: fills every blank. A puzzle with several solutions gets the same one
    /// every time.
    ///
    /// # Errors
    ///
    /// If two givens clash, or there is no solution. The grid is then unchanged.
    pub fn solve(&mut self) -> Result<(), SolveError> {
        let why_not = || SolveError::clash_in(&self.grid).unwrap_or(SolveError::NoSolution);
        *self = self.search(1).first.ok_or_else(why_not)?;
        Ok(())
    }

    fn cell(&self, row: usize, col: usize) -> Result<&u8, OutOfBounds> {
        if row < 9 && col < 9 {
            Ok(&self.grid[9 * row + col])
        } else {
            Err(OutOfBounds { row, col })
        }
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
        match self.cell(row, col) {
            Ok(digit) => digit,
            Err(error) => panic!("{error}"),
        }
    }
}

/// Reads exactly one puzzle, as [`Sudoku::from_file`] does.
impl FromStr for Sudoku {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read_one(text.as_bytes())
    }
}
