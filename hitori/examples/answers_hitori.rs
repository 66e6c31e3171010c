//! The code for the README's exercises: `cargo run --example answers_hitori`.

#[path = "lesson_hitori.rs"]
pub mod lesson;

use hitori::{Answer, Grid};

use lesson::ladder::shared::{print_answer, try_rung};
use lesson::ladder::{Rung, Tally, run};
use lesson::{keep_if_better, may_erase, may_keep};

fn main() {
    // The answer to exercise 1 is a rung of the lesson. For exercise 2, this runs `with_a_bug`
    // as it is, so that you can see the complaint.
    let rungs: [Rung; 4] = [lesson::textbook, lesson::with_a_bug, erase_first, between_equals];
    for (exercise, rung) in (1..).zip(rungs) {
        print_answer(exercise, try_rung(run, rung, &lesson::BOARDS));
    }
}

fn erase_first(grid: &Grid, trial: &mut Answer, cell: usize, tally: &mut Tally) {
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

fn between_equals(grid: &Grid, trial: &mut Answer, cell: usize, tally: &mut Tally) {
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
