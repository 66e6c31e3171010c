//! What the solver does, step by step, and the words for it.

use std::fmt;

use crate::fast::cells::{Cell, Cells};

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

/// The catalogue of reasons for a mark, each with the cells that it rests on.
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
    /// Erasing the cell would be legal at best, and never smallest.
    NoTwinLeft(Cells),
    Guess,
    /// The opposite guess has been followed to its end.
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

/// One step of the solver's work. It prints as a sentence, indented by the guesses that it rests
/// on.
#[derive(Debug, Clone, Copy)]
pub struct Step {
    pub(crate) depth: usize,
    pub(crate) event: Event,
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:indent$}", "", indent = 2 * self.depth)?;
        match self.event {
            Event::Mark(cell, Mark::Keep, Reason::Guess) => write!(f, "Guess: keep {cell}."),
            Event::Mark(cell, Mark::Erase, Reason::Guess) => write!(f, "Guess: erase {cell}."),
            Event::Mark(cell, Mark::Keep, reason) => write!(f, "Keep {cell}: {reason}."),
            Event::Mark(cell, Mark::Erase, reason) => write!(f, "Erase {cell}: {reason}."),
            Event::DeadEnd(cause) => write!(f, "Dead end: {cause}."),
            Event::Undo(cell) => write!(f, "Undo the guess at {cell}."),
            Event::Answer(erased) => {
                write!(f, "Answer: all cells are decided, with {erased} erased.")
            }
            Event::Done(Some(erased)) => write!(f, "Done: no answer erases fewer than {erased}."),
            Event::Done(None) => f.write_str("Done: there is no answer."),
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |cells: Cells| {
            cells.map(|cell| cell.to_string()).collect::<Vec<String>>().join(" and ")
        };
        match *self {
            Self::NeighbourOfErased(cell) => write!(f, "neighbour of an erased cell ({cell})"),
            Self::TwinOfKept(cell) => write!(f, "twin of a kept cell ({cell})"),
            Self::BetweenEquals(a, b) => write!(f, "between two equals ({a} and {b})"),
            Self::BesidePair(a, b) => write!(f, "beside a pair of its number ({a} and {b})"),
            Self::WouldCut(cells) if cells.len() == 1 => {
                write!(f, "erasing it would cut the board (with the border and {})", list(cells))
            }
            Self::WouldCut(cells) => {
                write!(f, "erasing it would cut the board (with {})", list(cells))
            }
            Self::NoTwinLeft(cells) if cells.is_empty() => {
                f.write_str("no twin in its row or column")
            }
            Self::NoTwinLeft(cells) => write!(f, "no twin left (erased: {})", list(cells)),
            Self::Guess => f.write_str("a guess"),
            Self::OnlyWayLeft => f.write_str("the only way left after that guess"),
        }
    }
}

impl fmt::Display for DeadEnd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Adjacent(a, b) => write!(f, "two erased cells are adjacent ({a} and {b})"),
            Self::Repeated(a, b) => write!(f, "two twins are kept ({a} and {b})"),
            Self::Cut(cell) => write!(f, "an erased cell cuts the board ({cell})"),
            Self::NoBetter { at_least, best } => {
                write!(f, "this way erases at least {at_least} cells, and an answer has {best}")
            }
        }
    }
}
