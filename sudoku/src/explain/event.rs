//! What the player does, step by step.

use super::units::{Cell, Unit};

/// How hard a puzzle is for a person.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// Naked and hidden singles solve it.
    Easy,
    /// It needs locked candidates or pairs too.
    Medium,
    /// It needs a guess.
    Hard,
}

/// Why a digit is placed.
#[derive(Debug, Clone)]
pub(crate) enum Placing {
    /// The cell has no other candidate. `held` lists its units with the digits that each rules out.
    /// Earlier steps removed the digits in `removed`.
    NakedSingle {
        held: Vec<(Unit, Vec<u8>)>,
        removed: Vec<u8>,
    },
    /// The unit has no other place for the digit. The `blockers` are cells with that digit, which
    /// rule out the other blanks. From the `removed` blanks, earlier steps removed it.
    HiddenSingle {
        unit: Unit,
        blockers: Vec<Cell>,
        removed: Vec<Cell>,
    },
    Guess,
}

/// Why candidates are removed.
#[derive(Debug, Clone)]
pub(crate) enum Removal {
    /// All places that `home` has for the digit lie in `other` too.
    LockedCandidates { home: Unit, other: Unit, places: Vec<Cell> },
    /// Two cells of the unit have the same two candidates, and no others.
    NakedPair(Unit, [Cell; 2], [u8; 2]),
    /// Two digits have the same two places in the unit, and no others.
    HiddenPair(Unit, [Cell; 2], [u8; 2]),
    /// The digit was guessed there.
    FailedGuess,
}

/// Why a grid cannot be completed.
#[derive(Debug, Clone, Copy)]
pub(crate) enum DeadEnd {
    NoCandidate(Cell),
    NoPlace(Unit, u8),
}

#[derive(Debug, Clone)]
pub(crate) enum Event {
    Place(Cell, u8, Placing),
    Remove(Vec<(Cell, u8)>, Removal),
    DeadEnd(DeadEnd),
    /// A guess is taken back, with all that followed from it.
    Undo(Cell, u8),
    SeveralSolutions,
    /// With the puzzle's level, if it is solved.
    Done(Option<Level>),
}
