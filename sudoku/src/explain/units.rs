//! The shape of the grid.
//!
//! A *unit* is a row, a column or a box: nine cells that hold each digit once. The *peers* of a
//! cell are the 20 others that share a unit with it.

use std::fmt;

/// An index into a grid. It prints as a player counts, from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Cell(pub(crate) usize);

impl Cell {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..81).map(Self)
    }

    pub(crate) fn position(self) -> (usize, usize) {
        (self.0 / 9, self.0 % 9)
    }

    /// The cell's row, column and box.
    pub(crate) fn units(self) -> [Unit; 3] {
        let (row, col) = self.position();
        [Unit::Row(row), Unit::Column(col), Unit::Box(row / 3 * 3 + col / 3)]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, col) = self.position();
        write!(f, "row {}, column {}", row + 1, col + 1)
    }
}

/// A unit with its number from 0. Boxes are numbered in reading order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unit {
    Row(usize),
    Column(usize),
    Box(usize),
}

impl Unit {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        [Self::Box, Self::Row, Self::Column].into_iter().flat_map(|kind| (0..9).map(kind))
    }

    pub(crate) fn cells(self) -> [Cell; 9] {
        std::array::from_fn(|i| match self {
            Self::Row(row) => Cell(9 * row + i),
            Self::Column(col) => Cell(9 * i + col),
            Self::Box(at) => Cell(9 * (at / 3 * 3 + i / 3) + at % 3 * 3 + i % 3),
        })
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(row) => write!(f, "row {}", row + 1),
            Self::Column(col) => write!(f, "column {}", col + 1),
            Self::Box(at) => write!(f, "box {}", at + 1),
        }
    }
}
