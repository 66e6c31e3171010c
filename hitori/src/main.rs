//! The hand-out's `main`: the dialogue, from the first prompt to the last line.

mod cli;

use std::process::ExitCode;

use hitori::{backtrack, explain, solve};

use cli::{Dialogue, Failure, Flags, Search, Work, in_columns, print};

fn main() -> ExitCode {
    cli::run(solve_boards)
}

fn solve_boards(flags: &Flags) -> Result<(), Failure> {
    let mut dialogue = Dialogue::new();
    let mut work = Work::new(flags);
    loop {
        let size = dialogue.ask_size("Enter the board size: ")?;
        let grid = dialogue.ask_grid("Enter a Hitori puzzle:\n", size)?;

        work.start();
        let outcome = match flags.search {
            Search::Textbook => backtrack(&grid),
            Search::Fast => solve(&grid),
            Search::Explained => explain(&grid, |step| work.show(&step)),
        };
        work.finish(&outcome)?;

        match outcome.answer {
            Some(answer) => print(format_args!("Solved board:\n{}", in_columns(&answer)))?,
            None => print("No solution.\n")?,
        }
        if !dialogue.ask_again("Run again (Y/N)? ")? {
            return Ok(());
        }
    }
}
