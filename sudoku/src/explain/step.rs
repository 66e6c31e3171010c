//! The player's events in words, with the board where it helps.

use std::fmt;

use super::candidates::Candidates;
use super::event::{DeadEnd, Event, Level, Placing, Removal};
use super::units::Cell;

/// The longest line that is printed.
const WIDTH: usize = 80;

/// A step is indented for at most this many guesses.
const DEEPEST: usize = 10;

/// One step of the work. It prints as a sentence in lines of up to 80 characters, indented once for
/// each guess that it depends on. The first step, and each step other than a single, shows the
/// board first.
#[derive(Debug, Clone)]
pub struct Step {
    pub(super) depth: usize,
    pub(super) event: Event,
    /// The board before the step, if it is shown, and whether with its candidates.
    pub(super) board: Option<(Candidates, bool)>,
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((grid, with_candidates)) = &self.board {
            // On a nearly empty grid the candidates take too much room.
            let marked = Some(board(grid, *with_candidates))
                .filter(|text| text.lines().all(|line| line.len() <= WIDTH));
            f.write_str(&marked.unwrap_or_else(|| board(grid, false)))?;
        }
        // A long line is broken, before a bracket if possible, and its rest is indented.
        let (sentence, margin) = (self.event.to_string(), 2 * self.depth.min(DEEPEST));
        let (mut rest, mut indent) = (sentence.as_str(), margin);
        while indent + rest.len() > WIDTH {
            let room = &rest[..=WIDTH - indent];
            let after = |mark: &str| room.rfind(mark).map(|at| at + 1);
            let end = room
                .rfind(" (")
                .or(after(": "))
                .or(after("; "))
                .or(room.rfind(" and "))
                .or(room.rfind(' '))
                .unwrap_or(0);
            writeln!(f, "{:indent$}{}", "", &rest[..end])?;
            (rest, indent) = (&rest[end + 1..], margin + 4);
        }
        write!(f, "{:indent$}{rest}", "")
    }
}

/// The rows of `grid`, with lines between the boxes. A blank is a dot, or its candidates. Those are
/// shown only when no single is left, so a lone digit is one that is placed.
fn board(grid: &Candidates, with_candidates: bool) -> String {
    let symbol = |cell: Cell| match grid.grid[cell.0] {
        0 if with_candidates => grid.of(cell).iter().map(u8::to_string).collect(),
        0 => ".".to_owned(),
        digit => digit.to_string(),
    };
    let symbols: Vec<String> = Cell::all().map(symbol).collect();
    let width = |col: usize| symbols[col..].iter().step_by(9).map(String::len).max().unwrap_or(0);
    let mut text = String::new();
    for (row, symbols) in symbols.chunks(9).enumerate() {
        let padded: Vec<String> =
            (0..9).map(|col| format!("{:1$}", symbols[col], width(col))).collect();
        let boxes: Vec<String> = padded.chunks(3).map(|cells| cells.join(" ")).collect();
        if row == 3 || row == 6 {
            let rules: Vec<String> = boxes.iter().map(|cells| "-".repeat(cells.len())).collect();
            text += &format!("  {}\n", rules.join("-+-"));
        }
        text += &format!("  {}\n", boxes.join(" | ").trim_end());
    }
    text
}

/// It prints as `easy`, `medium` or `hard`.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        })
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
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
            Event::Done(Some(level)) => {
                write!(f, "Done: the grid is full, and the level is {level}.")
            }
            Event::Done(None) => f.write_str("Done: there is no solution."),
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
