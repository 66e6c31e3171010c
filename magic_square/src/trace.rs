//! A copy of [`MagicSquare::solve_square`] that reports each of its calls.
//!
//! It is a separate function so that the original stays as simple as the hand-out. Tests check that
//! the two find the same solutions.

use std::fmt;
use std::ops::ControlFlow;

use crate::magic_square::MagicSquare;

/// What a search found and what it cost, up to the point where it ended or was stopped.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// How often the recursive functions were called: once for each number that is tried. The fast
    /// layer's other work, such as choosing an order for the slots, is not counted.
    pub calls: u64,
    /// How many solutions were found.
    pub solutions: u64,
}

/// One call of the textbook recursion. It prints as a line of the tree, indented by its depth.
#[derive(Debug, Clone, Copy)]
pub struct Call<'a> {
    square: &'a MagicSquare,
    num: usize,
    action: Action,
}

/// Which case of the hand-out's recursion a call is in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Action {
    Accept,
    Reject,
    Skip,
    Fill,
}

impl Call<'_> {
    /// The magic square that this call finds, if it finds one.
    pub fn solution(&self) -> Option<&MagicSquare> {
        if self.action == Action::Accept { Some(self.square) } else { None }
    }
}

impl fmt::Display for Call<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (num, n) = (self.num, self.square.size());
        let (row, col) = (num / n + 1, num % n + 1);
        let rows = self.square.to_string().trim_end().replace('\n', " / ");
        write!(f, "{}solve_square({num}) [{rows}] ", "  ".repeat(num))?;
        match self.action {
            Action::Accept => f.write_str("complete and valid"),
            Action::Reject => f.write_str("complete, not valid"),
            Action::Skip => write!(f, "skip row {row}, column {col}: it is given"),
            Action::Fill => write!(f, "fill row {row}, column {col}"),
        }
    }
}

/// Runs the textbook recursion on `pattern`, and hands every call to `on_call`, which may end the
/// search by returning `Break`.
pub fn trace(pattern: &MagicSquare, mut on_call: impl FnMut(Call<'_>) -> ControlFlow<()>) -> Stats {
    let mut stats = Stats::default();
    let _ = solve_square(&mut pattern.clone(), 0, &mut |call| {
        stats.calls += 1;
        stats.solutions += call.solution().is_some() as u64;
        on_call(call)
    });
    stats
}

fn solve_square(
    square: &mut MagicSquare,
    num: usize,
    on_call: &mut impl FnMut(Call<'_>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let n = square.size();
    let (row, col) = (num / n, num % n);
    let action = if num == n * n {
        if square.check_valid() { Action::Accept } else { Action::Reject }
    } else if square.empty(row, col) {
        Action::Fill
    } else {
        Action::Skip
    };
    on_call(Call { square, num, action })?;
    match action {
        Action::Accept | Action::Reject => {}
        Action::Skip => solve_square(square, num + 1, on_call)?,
        Action::Fill => {
            for value in square.numbers() {
                if !square.taken(value) {
                    square.set(row, col, value);
                    solve_square(square, num + 1, on_call)?;
                    square.clear(row, col);
                }
            }
        }
    }
    ControlFlow::Continue(())
}
