//! What the readable solver does, step by step, and the words for it.

use std::fmt;

use crate::units::{Cell, Unit};

/// Why a digit is placed.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Placing {
    /// The cell has no other candidate.
    NakedSingle,
    /// The unit has no other place for the digit.
    HiddenSingle(Unit),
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
    Done {
        solved: bool,
    },
}

/// One step of the solver's work. It prints as a sentence, indented by the guesses that it rests on.
#[derive(Debug, Clone)]
pub struct Step {
    pub(crate) depth: usize,
    pub(crate) event: Event,
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:indent$}", "", indent = 2 * self.depth)?;
        match &self.event {
            Event::Place(cell, digit, Placing::NakedSingle) => {
                write!(f, "Place {digit} in {cell}: naked single (no other digit fits there).")
            }
            Event::Place(cell, digit, Placing::HiddenSingle(unit)) => write!(
                f,
                "Place {digit} in {cell}: hidden single (no other cell of {unit} can take it)."
            ),
            Event::Place(cell, digit, Placing::Guess) => {
                write!(f, "Guess: place {digit} in {cell}.")
            }
            Event::Remove(candidates, reason) => {
                let candidates =
                    candidates.iter().map(|(cell, digit)| format!("{digit} from {cell}"));
                write!(f, "Remove {}: {reason}.", list(candidates))
            }
            Event::DeadEnd(DeadEnd::NoCandidate(cell)) => {
                write!(f, "Dead end: no digit fits in {cell}.")
            }
            Event::DeadEnd(DeadEnd::NoPlace(unit, digit)) => {
                write!(f, "Dead end: no cell of {unit} can take {digit}.")
            }
            Event::Undo(cell, digit) => write!(f, "Undo the guess of {digit} in {cell}."),
            Event::SeveralSolutions => f.write_str(
                "There are several solutions. The guesses aim for the one that is printed.",
            ),
            Event::Done { solved: true } => f.write_str("Done: the grid is full."),
            Event::Done { solved: false } => f.write_str("Done: there is no solution."),
        }
    }
}

impl fmt::Display for Removal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::LockedCandidates { home, other, places } => write!(
                f,
                "locked candidates ({home} can take it only within {other}, in {})",
                list(places.iter().map(Cell::to_string))
            ),
            Self::NakedPair(unit, [a, b], [x, y]) => {
                write!(f, "naked pair (within {unit}, only {x} and {y} fit in {a} and {b})")
            }
            Self::HiddenPair(unit, [a, b], [x, y]) => {
                write!(f, "hidden pair (within {unit}, {x} and {y} fit only in {a} and {b})")
            }
            Self::FailedGuess => f.write_str("that guess failed"),
        }
    }
}

fn list(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<String>>().join(" and ")
}
