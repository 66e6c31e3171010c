//! The answers to exercises 3 and 4. The ladder compares your rungs with them.

use hitori::{Answer, Grid};

use super::super::{keep_if_better, may_erase, may_keep};
use super::Tally;

/// The answer to exercise 3.
pub fn erase_first(grid: &Grid, trial: &mut Answer, cell: usize, tally: &mut Tally) {
    tally.count(trial, cell);
    if trial.erased() >= tally.fewest {
        return;
    }
    let (row, col) = (cell / grid.size(), cell % grid.size());
    if row == grid.size() {
        keep_if_better(trial, tally);
        return;
    }
    // New: these two have changed places.
    if may_erase(grid, trial, cell) {
        trial.erase(row, col);
        erase_first(grid, trial, cell + 1, tally);
        trial.restore(grid, row, col);
    }
    if may_keep(grid, trial, cell) {
        erase_first(grid, trial, cell + 1, tally);
    }
}

/// The answer to exercise 4.
pub fn between_equals(grid: &Grid, trial: &mut Answer, cell: usize, tally: &mut Tally) {
    tally.count(trial, cell);
    let (row, col) = (cell / grid.size(), cell % grid.size());
    if row == grid.size() {
        keep_if_better(trial, tally);
        return;
    }
    if may_keep(grid, trial, cell) {
        between_equals(grid, trial, cell + 1, tally);
    }
    // New. Off the board `get` gives `None`, which equals no number.
    let in_row = col > 0 && grid.get(row, col - 1) == grid.get(row, col + 1);
    let in_column = row > 0 && grid.get(row - 1, col) == grid.get(row + 1, col);
    if !in_row && !in_column && may_erase(grid, trial, cell) {
        trial.erase(row, col);
        between_equals(grid, trial, cell + 1, tally);
        trial.restore(grid, row, col);
    }
}
