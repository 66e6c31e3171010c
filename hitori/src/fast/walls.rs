//! Telling whether erasing a cell would cut the board in two, without a flood fill.
//!
//! Erased cells that touch at their corners form a *wall*, and the border is a wall too. The kept
//! cells fall apart exactly when some wall closes into a loop. So a cell must not be erased if it
//! touches the same wall twice:
//!
//! ```text
//! . @ . .
//! x . . .     The @ is part of the border's wall. So x touches that wall twice, and erasing
//! . . . .     it would cut off the corner.
//! ```

use super::cells::{CELLS, Cell, Cells};

/// The number of a wall. At most half of the cells are erased, so a byte is enough.
type Wall = u8;

const NO_WALL: Wall = 0;
const BORDER: Wall = 1;

/// The wall that each erased cell belongs to.
#[derive(Clone)]
pub(crate) struct Walls {
    wall_of: [Wall; CELLS],
    newest: Wall,
    size: usize,
}

impl Walls {
    pub(crate) fn new(size: usize) -> Self {
        Self { wall_of: [NO_WALL; CELLS], newest: BORDER, size }
    }

    /// If `cell` touches a wall twice, the erased cells at its corners that belong to that wall.
    #[inline]
    pub(crate) fn cut_by(&self, cell: Cell) -> Option<Cells> {
        let corners = cell.corners();
        let [a, b, c, d] = corners.map(|corner| self.wall_of[corner.index()]);
        let border = if self.is_on_border(cell) { BORDER } else { NO_WALL };
        let twice = |wall: Wall, others: &[Wall]| {
            if others.iter().fold(false, |found, &other| found | (other == wall)) {
                wall
            } else {
                NO_WALL
            }
        };
        let walls = [a, b, c, d, border];
        let wall = (0..4).map(|i| twice(walls[i], &walls[i + 1..])).fold(NO_WALL, Wall::max);
        let in_wall = |corner: &Cell| self.wall_of[corner.index()] == wall;
        (wall != NO_WALL).then(|| corners.into_iter().filter(in_wall).collect())
    }

    /// Erases `cell`, which joins all the walls that it touches into one.
    pub(crate) fn add(&mut self, cell: Cell) {
        let mut own = if self.is_on_border(cell) { BORDER } else { NO_WALL };
        for corner in cell.corners() {
            match (own, self.wall_of[corner.index()]) {
                (_, NO_WALL) => {}
                (NO_WALL, other) => own = other,
                (_, other) => {
                    // The lower number wins, so the border keeps its number.
                    let (stays, goes) = (own.min(other), own.max(other));
                    self.wall_of
                        .iter_mut()
                        .for_each(|wall| *wall = if *wall == goes { stays } else { *wall });
                    own = stays;
                }
            }
        }
        if own == NO_WALL {
            self.newest += 1;
            own = self.newest;
        }
        self.wall_of[cell.index()] = own;
    }

    fn is_on_border(&self, cell: Cell) -> bool {
        [cell.row(), cell.col()].iter().any(|&line| line == 0 || line == self.size - 1)
    }
}
