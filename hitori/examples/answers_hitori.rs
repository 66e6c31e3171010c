//! The code for the README's exercises: `cargo run --example answers_hitori`.

#[path = "lesson_hitori.rs"]
pub mod lesson;

use hitori::{Answer, Grid};

use lesson::{BOARDS, Tally, keep_if_better, may_erase, may_keep, run};

fn main() {
    println!("1: {}", run(first_answer, "4x4:1153243212444321"));
    println!("2: {} and {}", run(erase_first, BOARDS[0]), run(erase_first, BOARDS[1]));
    println!("3: {} and {}", run(between_equals, BOARDS[0]), run(between_equals, BOARDS[1]));
}

fn first_answer(grid: &Grid, trial: &mut Answer, cell: usize, tally: &mut Tally) {
    tally.calls += 1;
    // New.
    if tally.best.is_some() {
        return;
    }
    let (row, col) = (cell / grid.size(), cell % grid.size());
    if row == grid.size() {
        keep_if_better(trial, tally);
        return;
    }
    if may_keep(grid, trial, cell) {
        first_answer(grid, trial, cell + 1, tally);
    }
    if may_erase(grid, trial, cell) {
        trial.erase(row, col);
        first_answer(grid, trial, cell + 1, tally);
        trial.restore(grid, row, col);
    }
}

fn erase_first(grid: &Grid, trial: &mut Answer, cell: usize, tally: &mut Tally) {
    tally.calls += 1;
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
    tally.calls += 1;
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
