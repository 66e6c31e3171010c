//! What the search does, step by step.

use super::cells::{Cell, Cells};

/// What is decided about a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mark {
    Keep,
    Erase,
}

impl Mark {
    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Keep => Self::Erase,
            Self::Erase => Self::Keep,
        }
    }
}

/// The reasons for a mark, each with the cells that it follows from.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Reason {
    /// Erased cells may not be adjacent.
    NeighbourOfErased(Cell),
    /// A number may not repeat.
    TwinOfKept(Cell),
    /// In `3 x 3`, one 3 is erased, and x is its neighbour.
    BetweenEquals(Cell, Cell),
    /// In `3 3 … 3`, one of the pair is kept, and the third is its twin.
    BesidePair(Cell, Cell),
    /// The kept cells must stay connected.
    WouldCut(Cells),
    /// The cell has no twin left, so a smallest answer does not erase it.
    NoTwinLeft(Cells),
    Guess,
    /// The opposite guess has been searched completely.
    OnlyWayLeft,
}

/// Why the marks so far lead to no answer, or to no better one.
#[derive(Debug, Clone, Copy)]
pub(crate) enum DeadEnd {
    Adjacent(Cell, Cell),
    Repeated(Cell, Cell),
    Cut(Cell),
    NoBetter { at_least: usize, best: usize },
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Event {
    Mark(Cell, Mark, Reason),
    DeadEnd(DeadEnd),
    /// A guess is taken back, with all that followed from it.
    Undo(Cell),
    /// Every cell is marked, and this many are erased.
    Answer(usize),
    /// The search is over, and the last answer erases this many.
    Done(Option<usize>),
}
