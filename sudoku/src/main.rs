//! `sudoku [IN [OUT]]`. The hand-out has no `main`, so this one shows its class at work.

mod cli;

use std::path::Path;
use std::process::ExitCode;

use sudoku::Sudoku;

use cli::{Failure, Flags, Search, answer_all, explain_all, print};

fn main() -> ExitCode {
    cli::run(|flags| match flags.search {
        Search::Textbook => answer_all(flags, Sudoku::backtrack),
        Search::Explained => explain_all(flags),
        Search::Fast => match flags.handout_file() {
            Some(path) => solve_one(path, flags),
            None => answer_all(flags, Sudoku::search),
        },
    })
}

/// One file in the hand-out's format: construct, solve, index, and print or save.
fn solve_one(path: &Path, flags: &Flags) -> Result<(), Failure> {
    let puzzle = Sudoku::from_file(path)?;
    let mut sudoku = puzzle.clone();
    if sudoku.solve().is_err() {
        // The general way knows the lines of the file, and so can say where the trouble is.
        return answer_all(flags, Sudoku::search);
    }
    for row in 0..9 {
        for col in 0..9 {
            let given = puzzle[(row, col)];
            assert!(given == 0 || given == sudoku[(row, col)], "solving keeps the givens");
        }
    }
    match &flags.output {
        Some(out) => sudoku.save(out).map_err(Failure::unsaved),
        None => Ok(print(&sudoku.to_string())?),
    }
}
