//! Cells, and sets of them as bits.
//!
//! Cell (row, col) has the number 16 × row + col on boards of every size. Column 15 is never on the
//! board, so a step to the left or right cannot wrap around into another row.
//!
//! ```text
//!  0  1  2 ... 14  (15)
//! 16 17 18 ... 30  (31)     A set is four words of 64 bits, with four rows in each.
//! 32 33 34 ... 46  (47)
//! ```

use std::ops::{BitAnd, BitOr, Sub};

/// How far apart the numbers of a cell and the one below it are.
pub(crate) const STRIDE: usize = 16;

/// The length of an array that has a place for every cell.
pub(crate) const CELLS: usize = STRIDE * STRIDE;

/// A place on the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Cell(u8);

impl Cell {
    pub(crate) fn new(row: usize, col: usize) -> Self {
        Self((row * STRIDE + col) as u8)
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn row(self) -> usize {
        self.index() / STRIDE
    }

    pub(crate) fn col(self) -> usize {
        self.index() % STRIDE
    }

    /// The cells above, beside and below. At the border, some are not on the board.
    pub(crate) fn neighbours(self) -> [Self; 4] {
        [-(STRIDE as i8), -1, 1, STRIDE as i8].map(|step| Self(self.0.wrapping_add_signed(step)))
    }

    /// The cells that touch at a corner. At the border, some are not on the board.
    pub(crate) fn corners(self) -> [Self; 4] {
        let down = STRIDE as i8;
        [-down - 1, -down + 1, down - 1, down + 1]
            .map(|step| Self(self.0.wrapping_add_signed(step)))
    }
}

/// A set of cells. As an iterator, it removes and returns them row by row.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Cells([u64; 4]);

impl Cells {
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    pub(crate) fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    pub(crate) fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
    }

    pub(crate) fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub(crate) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub(crate) fn first(mut self) -> Option<Cell> {
        self.next()
    }

    fn combine(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|i| operation(self.0[i], other.0[i])))
    }
}

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let (at, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1; // Subtracting 1 clears the lowest 1 and changes nothing above it.
        Some(Cell((64 * at + bit) as u8))
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}
