//! A copy of [`solve_knights_tour`](crate::solve_knights_tour) that reports each of its calls.
//!
//! It is a separate function so that the original stays as simple as the hand-out. Tests check that
//! the two find the same solutions.

use std::fmt;
use std::ops::ControlFlow;

use crate::board::{Board, MOVES};

/// What a search found and what it cost, up to the point where it ended or was stopped.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// How often the recursive functions were called.
    pub calls: u64,
    /// How many solutions were found.
    pub solutions: u64,
}

/// One call of the textbook recursion. It prints as a line of the tree, indented by its depth.
#[derive(Debug, Clone, Copy)]
pub struct Call<'a> {
    board: &'a Board,
    row: i32,
    col: i32,
    move_number: u8,
    action: Action,
}

/// The branch of the function that a call takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Action {
    OffTheBoard,
    TakenBy(u8),
    Place,
    Complete,
}

impl Call<'_> {
    /// The tour that this call completes, if it completes one.
    pub fn solution(&self) -> Option<&Board> {
        if self.action == Action::Complete { Some(self.board) } else { None }
    }
}

impl fmt::Display for Call<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, col) = (self.row as i64 + 1, self.col as i64 + 1);
        let indent = "  ".repeat(self.move_number as usize - 1);
        write!(f, "{indent}move {} to {row},{col}: ", self.move_number)?;
        match self.action {
            Action::OffTheBoard => f.write_str("off the board"),
            Action::TakenBy(earlier) => write!(f, "taken by move {earlier}"),
            Action::Place => f.write_str("placed"),
            Action::Complete => f.write_str("placed, and the tour is complete"),
        }
    }
}

/// Runs the textbook recursion with the first move at `row` and `col`, and
/// hands every call to `on_call`, which may end the search by returning `Break`.
pub fn trace(
    board: Board,
    row: i32,
    col: i32,
    mut on_call: impl FnMut(Call<'_>) -> ControlFlow<()>,
) -> Stats {
    let mut stats = Stats::default();
    let _ = solve_knights_tour(board, row, col, 1, &mut |call| {
        stats.calls += 1;
        stats.solutions += call.solution().is_some() as u64;
        on_call(call)
    });
    stats
}

fn solve_knights_tour(
    mut board: Board,
    row: i32,
    col: i32,
    move_number: u8,
    on_call: &mut impl FnMut(Call<'_>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let action = match board.get(row, col) {
        None => Action::OffTheBoard,
        Some(0) if move_number == board.last_move() => Action::Complete,
        Some(0) => Action::Place,
        Some(earlier) => Action::TakenBy(earlier),
    };
    if board.is_free(row, col) {
        board.set(row, col, move_number);
    }
    on_call(Call { board: &board, row, col, move_number, action })?;
    if action == Action::Place {
        for (down, right) in MOVES {
            solve_knights_tour(board, row + down, col + right, move_number + 1, on_call)?;
        }
    }
    ControlFlow::Continue(())
}
