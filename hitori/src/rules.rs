//! The hand-out's three rules, as a checker. The fast layer does not use it.

use crate::grid::Answer;

/// A row and a column, counted from 0.
type Position = (usize, usize);

/// The rule that an answer breaks, and two cells that show it. Rows and columns count from 0 here,
/// but from 1 when a `Violation` is printed for a user.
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
/// If a rule is broken, says which one and where.
pub fn check(answer: &Answer) -> Result<(), Violation> {
    check_no_repeats(answer)?;
    check_none_adjacent(answer)?;
    check_connected(answer)
}

/// No kept number appears again further up in its column, or further left in its row.
fn check_no_repeats(answer: &Answer) -> Result<(), Violation> {
    for row in 0..answer.size() {
        for col in 0..answer.size() {
            let number = answer.get(row, col);
            for above in 0..row {
                if number.is_some() && answer.get(above, col) == number {
                    return Err(Violation::Repeated((above, col), (row, col)));
                }
            }
            for left in 0..col {
                if number.is_some() && answer.get(row, left) == number {
                    return Err(Violation::Repeated((row, left), (row, col)));
                }
            }
        }
    }
    Ok(())
}

/// No erased cell has an erased cell right above it, or right to its left.
fn check_none_adjacent(answer: &Answer) -> Result<(), Violation> {
    for row in 0..answer.size() {
        for col in 0..answer.size() {
            let is_erased = answer.get(row, col).is_none();
            if is_erased && row > 0 && answer.get(row - 1, col).is_none() {
                return Err(Violation::Adjacent((row - 1, col), (row, col)));
            }
            if is_erased && col > 0 && answer.get(row, col - 1).is_none() {
                return Err(Violation::Adjacent((row, col - 1), (row, col)));
            }
        }
    }
    Ok(())
}

/// Every kept cell can be reached from the first one.
fn check_connected(answer: &Answer) -> Result<(), Violation> {
    let n = answer.size();
    // Erased cells are not adjacent, so one of the first two cells is kept.
    let first_col = if answer.get(0, 0).is_some() { 0 } else { 1 };
    let mut reached = vec![false; n * n];
    flood_fill(answer, 0, first_col, &mut reached);
    for row in 0..n {
        for col in 0..n {
            if answer.get(row, col).is_some() && !reached[row * n + col] {
                return Err(Violation::Disconnected((0, first_col), (row, col)));
            }
        }
    }
    Ok(())
}

/// Marks this cell as reached, and then every kept cell that is connected to it.
fn flood_fill(answer: &Answer, row: usize, col: usize, reached: &mut [bool]) {
    // `get` gives `None` for an erased cell, and also outside the grid.
    if answer.get(row, col).is_none() || reached[row * answer.size() + col] {
        return;
    }
    reached[row * answer.size() + col] = true;
    flood_fill(answer, row + 1, col, reached);
    flood_fill(answer, row, col + 1, reached);
    // A `usize` cannot be negative, so test before subtracting.
    if row > 0 {
        flood_fill(answer, row - 1, col, reached);
    }
    if col > 0 {
        flood_fill(answer, row, col - 1, reached);
    }
}
