//! The hand-out's three rules, as a checker. It shares nothing with the solver.

use std::{error, fmt};

use crate::grid::Answer;

/// A row and a column, counted from 0.
type Position = (usize, usize);

/// The rule that an answer breaks, and where. Each cell is a row and a column, counted from 0; the
/// message counts from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Violation {
    /// These two kept cells of one row or column have the same number.
    Repeated(Position, Position),
    /// No path of kept cells joins these two.
    Disconnected(Position, Position),
    /// These two erased cells are neighbours.
    Adjacent(Position, Position),
}

/// Whether `answer` is legal. It need not be the smallest.
///
/// # Errors
///
/// The first place that breaks a rule.
pub fn check(answer: &Answer) -> Result<(), Violation> {
    let n = answer.size();
    let cells = (0..n).flat_map(|row| (0..n).map(move |col| (row, col)));
    let (kept, erased): (Vec<Position>, Vec<Position>) =
        cells.partition(|&(row, col)| answer.get(row, col).is_some());

    let repeats = |a: Position, b: Position| {
        (a.0 == b.0 || a.1 == b.1) && answer.get(a.0, a.1) == answer.get(b.0, b.1)
    };
    if let Some((a, b)) = find_pair(&kept, repeats) {
        return Err(Violation::Repeated(a, b));
    }
    if let Some((a, b)) = find_pair(&erased, are_neighbours) {
        return Err(Violation::Adjacent(a, b));
    }
    let mut unreached = kept[1..].to_vec();
    spread(kept[0], &mut unreached);
    unreached.first().map_or(Ok(()), |&far| Err(Violation::Disconnected(kept[0], far)))
}

fn are_neighbours(a: Position, b: Position) -> bool {
    a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1
}

/// The first two of `cells` for which `holds` does.
fn find_pair(
    cells: &[Position],
    holds: impl Fn(Position, Position) -> bool,
) -> Option<(Position, Position)> {
    let mut pairs = (0..cells.len()).flat_map(|j| (0..j).map(move |i| (cells[i], cells[j])));
    pairs.find(|&(a, b)| holds(a, b))
}

/// Removes from `unreached` every cell that a path through them joins to `cell`.
fn spread(cell: Position, unreached: &mut Vec<Position>) {
    while let Some(at) = unreached.iter().position(|&other| are_neighbours(cell, other)) {
        spread(unreached.remove(at), unreached);
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rule, a, b) = match *self {
            Self::Repeated(a, b) => ("a number repeats in a row or column", a, b),
            Self::Disconnected(a, b) => ("the kept cells are not connected", a, b),
            Self::Adjacent(a, b) => ("two erased cells are adjacent", a, b),
        };
        let name = |(row, col): Position| format!("row {}, column {}", row + 1, col + 1);
        write!(f, "{rule}: {} and {}", name(a), name(b))
    }
}

impl error::Error for Violation {}
