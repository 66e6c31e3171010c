//! The textbook search: cell by cell, keep it or erase it.

use crate::grid::{Answer, Grid};
use crate::rules::check;

/// The result of a search.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// A legal answer that erases the fewest cells, or `None` if no answer is legal.
    pub answer: Option<Answer>,
    /// How often the recursive function was called.
    pub calls: u64,
}

/// Solves `grid` by plain backtracking. If several answers are smallest, it returns the first that
/// it finds. It tries keeping a cell before erasing it.
pub fn backtrack(grid: &Grid) -> Outcome {
    let mut outcome = Outcome { answer: None, calls: 0 };
    let mut trial = Answer::new(grid, |_, _| false); // No cell is erased yet.
    decide(grid, &mut trial, 0, &mut outcome);
    outcome
}

/// Decides the cells from number `cell` on, row by row, and notes the best answer in
/// `outcome`. In `trial` the earlier cells are decided, and the others are not erased.
fn decide(grid: &Grid, trial: &mut Answer, cell: usize, outcome: &mut Outcome) {
    outcome.calls += 1;
    let n = grid.size();
    if cell == n * n {
        let is_better = match &outcome.answer {
            Some(best) => trial.erased() < best.erased(),
            None => true,
        };
        if is_better && check(trial).is_ok() {
            outcome.answer = Some(trial.clone());
        }
        return;
    }

    // A twin is another cell of this row or column with the same number. An erased cell is not a
    // twin: for it, `trial.get` gives `None`. So a twin above or to the left is one that was kept.
    let (row, col) = (cell / n, cell % n);
    let (mut has_twin, mut earlier_twin_is_kept) = (false, false);
    for i in 0..n {
        for (r, c) in [(row, i), (i, col)] {
            let is_twin = (r, c) != (row, col) && trial.get(r, c) == grid.get(row, col);
            has_twin = has_twin || is_twin;
            earlier_twin_is_kept = earlier_twin_is_kept || (is_twin && (r < row || c < col));
        }
    }

    // First choice: keep the cell, unless that repeats a number.
    if !earlier_twin_is_kept {
        decide(grid, trial, cell + 1, outcome);
    }

    // Second choice: erase it. That helps only if it has a twin, and no neighbour may be erased.
    let above_is_erased = row > 0 && trial.get(row - 1, col).is_none();
    let left_is_erased = col > 0 && trial.get(row, col - 1).is_none();
    if has_twin && !above_is_erased && !left_is_erased {
        trial.erase(row, col);
        decide(grid, trial, cell + 1, outcome);
        trial.restore(grid, row, col);
    }
}
