//! What the readable solver does, step by step, and the words for it.

use std::fmt;

use crate::explain::units::{Cell, Unit};

/// Why a digit is placed.
#[derive(Debug, Clone)]
pub(crate) enum Placing {
    /// The cell has no other candidate. Each unit of it is listed with the digits that it rules
    /// out, and the `removed` digits went in earlier steps.
    NakedSingle {
        held: Vec<(Unit, Vec<u8>)>,
        removed: Vec<u8>,
    },
    /// The unit has no other place for the digit. The `blockers` hold it and see the unit's other
    /// blanks, except those that it was `removed` from in earlier steps.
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
    Done {
        solved: bool,
    },
}

/// One step of the solver's work. It prints as a sentence, indented by the guesses that it rests
/// on.
#[derive(Debug, Clone)]
pub struct Step {
    pub(crate) depth: usize,
    pub(crate) event: Event,
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:indent$}", "", indent = 2 * self.depth)?;
        match &self.event {
            Event::Place(cell, digit, Placing::Guess) => {
                write!(f, "Guess: place {digit} in {cell}.")
            }
            Event::Place(cell, digit, reason) => write!(f, "Place {digit} in {cell}: {reason}."),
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

impl fmt::Display for Placing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spaced =
            |digits: &[u8]| digits.iter().map(u8::to_string).collect::<Vec<String>>().join(" ");
        match self {
            Self::NakedSingle { held, removed } => {
                let held =
                    held.iter().map(|(unit, digits)| format!("{unit} has {}", spaced(digits)));
                let earlier = (!removed.is_empty())
                    .then(|| format!("earlier steps removed {}", spaced(removed)));
                write!(
                    f,
                    "naked single ({})",
                    held.chain(earlier).collect::<Vec<String>>().join("; ")
                )
            }
            Self::HiddenSingle { unit, blockers, removed } => {
                write!(f, "hidden single (its only place in {unit}")?;
                for (words, cells) in
                    [("it stands in", blockers), ("earlier steps removed it from", removed)]
                {
                    if !cells.is_empty() {
                        write!(f, "; {words} {}", list(cells.iter().map(Cell::to_string)))?;
                    }
                }
                f.write_str(")")
            }
            Self::Guess => f.write_str("a guess"),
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
