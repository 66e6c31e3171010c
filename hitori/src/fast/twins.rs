//! All that the solver needs to know of the numbers: which cells are twins.
//!
//! Two cells are *twins* if they have the same number and share a row or a column. At most one of
//! them can be kept.

use super::cells::{CELLS, Cell, Cells};
use crate::grid::Grid;

/// The twins of every cell of a grid.
pub(crate) struct Twins {
    pub(crate) size: usize,
    /// Every cell of the board.
    pub(crate) board: Cells,
    of: [Cells; CELLS],
}

impl Twins {
    pub(crate) fn new(grid: &Grid) -> Self {
        let size = grid.size;
        let mut twins = Self { size, board: Cells::default(), of: [Cells::default(); CELLS] };
        for row in 0..size {
            for col in 0..size {
                let number = grid.numbers[row * size + col];
                let cell = Cell::new(row, col);
                twins.board.insert(cell);
                for left in (0..col).filter(|left| grid.numbers[row * size + left] == number) {
                    twins.pair(cell, Cell::new(row, left));
                }
                for above in (0..row).filter(|above| grid.numbers[above * size + col] == number) {
                    twins.pair(cell, Cell::new(above, col));
                }
            }
        }
        twins
    }

    pub(crate) fn of(&self, cell: Cell) -> Cells {
        self.of[cell.index()]
    }

    fn pair(&mut self, a: Cell, b: Cell) {
        self.of[a.index()].insert(b);
        self.of[b.index()].insert(a);
    }
}
