//! The hand-out's `MagicSquare.h` and `MagicSquare.cpp`.
//!
//! A *slot* is a place in the square. A *line* is a row, a column or one of the two diagonals, and
//! the *target* is what every line of a magic square adds up to.

use std::fmt;
use std::ops::{ControlFlow, RangeInclusive};
use std::str::FromStr;

use crate::text::{ParseError, Problem, handout_lines};

/// What a slot holds while no number is placed in it.
pub(crate) const EMPTY: u8 = 0;

/// An n × n square whose slots are empty or hold numbers from 1 to n².
///
/// It is made from text with [`str::parse`], and prints as the same text: a row on each line, with
/// `*` for an empty slot.
///
/// Rows and columns count from 0. Like indexing a `Vec`, naming a slot that is not there panics.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct MagicSquare {
    pub(crate) rows: Vec<Vec<u8>>,
}

impl MagicSquare {
    /// The sizes that a square can have.
    pub const SIZES: RangeInclusive<usize> = 1..=11;

    /// A square of `size` × `size` empty slots, or `None` outside [`MagicSquare::SIZES`].
    pub fn new(size: usize) -> Option<Self> {
        if !Self::SIZES.contains(&size) {
            return None;
        }
        Some(Self { rows: vec![vec![EMPTY; size]; size] })
    }

    /// The number of rows, which is also the number of columns.
    pub fn size(&self) -> usize {
        self.rows.len()
    }

    /// The number in a slot, or 0 if it is empty.
    #[track_caller]
    pub fn get(&self, row: usize, col: usize) -> u8 {
        self.check_slot(row, col);
        self.rows[row][col]
    }

    /// Puts `value` in a slot.
    ///
    /// # Panics
    ///
    /// If `value` is not from 1 to n².
    #[track_caller]
    pub fn set(&mut self, row: usize, col: usize, value: u8) {
        self.check_slot(row, col);
        let last = self.size() * self.size();
        assert!(self.numbers().contains(&value), "{value} is not a number from 1 to {last}");
        self.rows[row][col] = value;
    }

    /// Empties a slot.
    #[track_caller]
    pub fn clear(&mut self, row: usize, col: usize) {
        self.check_slot(row, col);
        self.rows[row][col] = EMPTY;
    }

    /// Whether a slot has no number yet.
    #[track_caller]
    pub fn empty(&self, row: usize, col: usize) -> bool {
        self.get(row, col) == EMPTY
    }

    /// Panics if there is no such slot. `track_caller` makes the message name the caller's line.
    #[track_caller]
    fn check_slot(&self, row: usize, col: usize) {
        let last = self.size() - 1;
        if row > last || col > last {
            panic!("row {row}, column {col} is out of bounds: both must be from 0 to {last}");
        }
    }

    /// Whether the number `value` already stands somewhere in the square.
    pub fn taken(&self, value: u8) -> bool {
        for row in &self.rows {
            if value != EMPTY && row.contains(&value) {
                return true;
            }
        }
        false
    }

    /// Whether this is a magic square: every row, every column and both diagonals add up to the
    /// target, and the numbers are 1 to n², once each.
    pub fn check_valid(&self) -> bool {
        let n = self.size();
        let (mut falling, mut rising) = (0, 0); // The sums of the diagonals \ and /.
        for i in 0..n {
            let (mut row, mut column) = (0, 0);
            for j in 0..n {
                row += self.rows[i][j] as usize;
                column += self.rows[j][i] as usize;
            }
            if row != self.target() || column != self.target() {
                return false;
            }
            falling += self.rows[i][i] as usize;
            rising += self.rows[i][n - 1 - i] as usize;
        }
        for value in self.numbers() {
            if !self.taken(value) {
                return false;
            }
        }
        falling == self.target() && rising == self.target()
    }

    /// Finds every way to fill the empty slots. The first `num` slots, counted left to right and
    /// top to bottom, are filled already. The first call has `num` 0.
    ///
    /// Each magic square goes to `on_solution`, which prints or counts it and may end the search
    /// by returning `Break`. Either way, the square is left as it was.
    pub fn solve_square(
        &mut self,
        num: usize,
        on_solution: &mut impl FnMut(&Self) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let n = self.size();

        // We have been through all the slots: is this a solution?
        if num >= n * n {
            if self.check_valid() {
                on_solution(self)?;
            }
            return ControlFlow::Continue(());
        }

        // The user filled this slot: skip over it.
        let (row, col) = (num / n, num % n);
        if !self.empty(row, col) {
            return self.solve_square(num + 1, on_solution);
        }

        // Try every unused value here, and remove it again afterwards.
        for value in self.numbers() {
            if !self.taken(value) {
                self.set(row, col, value);
                let flow = self.solve_square(num + 1, on_solution);
                self.clear(row, col);
                flow?; // After a `Break`, return only now that the slot is empty again.
            }
        }
        ControlFlow::Continue(())
    }

    /// Fills `row` from a line in the hand-out's format, such as `4 * 2`. The dialogue calls this
    /// for each row that the user types.
    pub(crate) fn read_row(&mut self, row: usize, line: &str) -> Result<(), ParseError> {
        let size = self.size();
        let found = line.split_whitespace().count();
        if found != size {
            return Err(ParseError(Problem::RowLength { row, found, size }));
        }
        for (col, entry) in line.split_whitespace().enumerate() {
            match entry.parse() {
                Ok(value) if self.numbers().contains(&value) => self.set(row, col, value),
                _ if entry == "*" => self.clear(row, col),
                _ => return Err(ParseError(Problem::Entry { row, text: entry.to_string(), size })),
            }
        }
        Ok(())
    }

    /// The numbers 1 to n².
    pub(crate) fn numbers(&self) -> RangeInclusive<u8> {
        1..=(self.size() * self.size()) as u8
    }

    /// The hand-out's S = n(n² + 1)/2.
    pub(crate) fn target(&self) -> usize {
        let n = self.size();
        n * (n * n + 1) / 2
    }
}

/// The hand-out's `operator>>`: a row from each line, or all n² entries from a single line.
impl FromStr for MagicSquare {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        // Other ways to write a row, such as `4,,2`, are first rewritten as `4 * 2`.
        let lines = handout_lines(text)?;
        let Some(mut square) = Self::new(lines.len()) else {
            return Err(ParseError(Problem::RowCount(lines.len())));
        };
        for (row, line) in lines.iter().enumerate() {
            square.read_row(row, line)?;
        }
        Ok(square)
    }
}

/// The hand-out's `operator<<`.
impl fmt::Display for MagicSquare {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in &self.rows {
            for col in 0..row.len() {
                match row[col] {
                    EMPTY => write!(f, "*")?,
                    value => write!(f, "{value}")?,
                }
                write!(f, "{}", if col + 1 < row.len() { " " } else { "\n" })?;
            }
        }
        Ok(())
    }
}
