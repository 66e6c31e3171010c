//! The hand-out's `MagicSquare.h` and `MagicSquare.cpp`.
//!
//! A *slot* is a place in the square. A *line* is a row, a column or one of the two diagonals, and
//! the *target* is what every line of a magic square adds up to.

use std::fmt;
use std::ops::{ControlFlow, RangeInclusive};

/// What a slot holds while no number is placed in it.
pub(crate) const EMPTY: u8 = 0;

/// An n × n square whose slots are empty or hold numbers from 1 to n².
///
/// It is made from text with [`str::parse`], and prints as the same text: a row on each line, with
/// `*` for an empty slot.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct MagicSquare {
    pub(crate) rows: Vec<Vec<u8>>,
}

impl MagicSquare {
    /// The sizes that a square can have.
    pub const SIZES: RangeInclusive<usize> = 1..=11;

    /// The number of rows, which is also the number of columns.
    pub fn size(&self) -> usize {
        self.rows.len()
    }

    /// Whether the slot at `row` and `col`, both counted from 0, has no number yet.
    ///
    /// # Panics
    ///
    /// Like indexing a `Vec`, if there is no such slot.
    pub fn empty(&self, row: usize, col: usize) -> bool {
        self.rows[row][col] == EMPTY
    }

    /// Whether the number `value` already stands somewhere in the square.
    pub fn taken(&self, value: u8) -> bool {
        value != EMPTY && self.rows.iter().any(|row| row.contains(&value))
    }

    /// Whether this is a magic square: every row, every column and both diagonals add up to the
    /// target, and the numbers are 1 to n², once each.
    pub fn check_valid(&self) -> bool {
        let n = self.size();
        let adds_up = |slot: &dyn Fn(usize) -> u8| {
            (0..n).map(|i| usize::from(slot(i))).sum::<usize>() == self.target()
        };
        (0..n).all(|row| adds_up(&|col| self.rows[row][col]))
            && (0..n).all(|col| adds_up(&|row| self.rows[row][col]))
            && adds_up(&|i| self.rows[i][i])
            && adds_up(&|i| self.rows[i][n - 1 - i])
            && self.numbers().all(|value| self.taken(value))
    }

    /// Finds every way to fill the empty slots, given that the first `num` slots, left to right
    /// and top to bottom, are dealt with. The first call has `num` 0.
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
                self.rows[row][col] = value;
                let flow = self.solve_square(num + 1, on_solution);
                self.rows[row][col] = EMPTY;
                flow?;
            }
        }
        ControlFlow::Continue(())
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

/// The hand-out's `operator<<`. Its `operator>>` is `FromStr`, in `parse.rs`.
impl fmt::Display for MagicSquare {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in &self.rows {
            for (col, &slot) in row.iter().enumerate() {
                match slot {
                    EMPTY => f.write_str("*")?,
                    value => write!(f, "{value}")?,
                }
                f.write_str(if col + 1 < row.len() { " " } else { "\n" })?;
            }
        }
        Ok(())
    }
}
