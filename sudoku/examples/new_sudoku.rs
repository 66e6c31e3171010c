//! Prints a fresh Sudoku: `cargo run --example new_sudoku -- [--seed N] [--level LEVEL]`.

#[path = "../../fixtures/harness/fresh.rs"]
pub mod fresh;

use std::process::ExitCode;

use sudoku::{Level, Sudoku};

use fresh::random::Random;

fn main() -> ExitCode {
    fresh::main("--level", "easy, medium or hard", "medium", |name, random| {
        let level = [Level::Easy, Level::Medium, Level::Hard]
            .into_iter()
            .find(|level| level.to_string() == name)?;
        loop {
            let puzzle = take_digits_out(full_grid(random), random);
            if puzzle.level() == Some(level) {
                return Some(puzzle.to_string());
            }
        }
    })
}

/// Gives each cell a random digit among those that still leave a solution.
fn full_grid(random: &mut Random) -> Sudoku {
    let mut grid = Sudoku::blank();
    for cell in 0..81 {
        for digit in random.order(9) {
            grid.set(cell / 9, cell % 9, digit as u8 + 1);
            if grid.search(1).solutions == 1 {
                break;
            }
        }
    }
    grid
}

/// Empties the cells in a random order, as long as exactly one solution remains.
fn take_digits_out(mut grid: Sudoku, random: &mut Random) -> Sudoku {
    for cell in random.order(81) {
        let (row, col) = (cell / 9, cell % 9);
        let digit = grid[(row, col)];
        grid.clear(row, col);
        if grid.search(2).solutions > 1 {
            grid.set(row, col, digit);
        }
    }
    grid
}
