//! The hand-out's class `Sudoku`, and its exception.

use std::fs::File;
use std::io::{self, Write};
use std::ops::Index;
use std::path::Path;
use std::str::FromStr;
use std::{error, fmt};

use crate::file::{ReadError, Replacement, only_puzzle};

/// The digits in *reading order*: row after row, each from left to right.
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
    /// If the file cannot be read, or does not hold exactly one puzzle. A digit that is given twice
    /// in a row, a column or a box (a *clash*) is reported only by [`solve`](Self::solve).
    pub fn from_file(path: impl AsRef<Path>) -> Result<Self, ReadError> {
        let symbols = match File::open(&path) {
            Ok(file) => only_puzzle(file),
            Err(error) => Err(ReadError::io(error)),
        };
        match symbols {
            Ok(symbols) => Ok(Self::from_symbols(&symbols)),
            Err(error) => Err(error.in_file(path.as_ref())),
        }
    }

    /// The grid for the 81 characters of the hand-out's format, without the line breaks. Every
    /// puzzle that is read comes through here, once `file/` has dropped its spaces and titles.
    pub(crate) fn from_symbols(symbols: &[u8; 81]) -> Self {
        let mut grid = [BLANK; 81];
        for cell in 0..81 {
            grid[cell] = match symbols[cell] {
                b'1'..=b'9' => symbols[cell] - b'0',
                _ => BLANK,
            };
        }
        Self { grid }
    }

    /// The hand-out's `Save`: writes the grid to the file at `path`.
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
    /// If there is no such cell, or `digit` is not from 1 to 9.
    #[track_caller]
    pub fn set(&mut self, row: usize, col: usize, digit: u8) {
        assert!((1..=9).contains(&digit), "{digit} is not a digit from 1 to 9");
        self.grid[place_or_panic(row, col)] = digit;
    }

    /// Makes the cell at `row` and `col` a blank.
    ///
    /// # Panics
    ///
    /// If there is no such cell.
    #[track_caller]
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
        // `search` is the fast layer. `self.backtrack(1)` would work too, but slowly.
        if let Some(solution) = self.search(1).first {
            *self = solution;
            return Ok(());
        }
        self.check_givens()?;
        Err(SolveError::NoSolution)
    }

    /// Fails if two cells in the same row, column or box have the same digit.
    pub(crate) fn check_givens(&self) -> Result<(), SolveError> {
        for later in 0..81 {
            let (row, col, digit) = (later / 9, later % 9, self.grid[later]);
            for earlier in 0..later {
                let (r, c) = (earlier / 9, earlier % 9);
                let is_related = r == row || c == col || (r / 3 == row / 3 && c / 3 == col / 3);
                if digit != BLANK && self.grid[earlier] == digit && is_related {
                    return Err(SolveError::Clash { digit, first: (r, c), second: (row, col) });
                }
            }
        }
        Ok(())
    }
}

/// Where a cell is in a [`Grid`].
fn place(row: usize, col: usize) -> Result<usize, OutOfBounds> {
    if row < 9 && col < 9 { Ok(9 * row + col) } else { Err(OutOfBounds { row, col }) }
}

/// Like `place`, but panics. `track_caller` makes the message name the line of the caller.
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
        let symbols = only_puzzle(text.as_bytes())?;
        Ok(Self::from_symbols(&symbols))
    }
}

/// The hand-out's `operator<<`.
impl fmt::Display for Sudoku {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..9 {
            for col in 0..9 {
                match self[(row, col)] {
                    BLANK => write!(f, "*")?,
                    digit => write!(f, "{digit}")?,
                }
            }
            // `alternate` is true for `{:#}`, which asks for a single line.
            if !f.alternate() || row == 8 {
                writeln!(f)?;
            }
        }
        Ok(())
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
        let (row, col) = (self.row, self.col);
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
