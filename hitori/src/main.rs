//! The hand-out's `main`: the dialogue, from the first prompt to the last line.

mod dialogue;
mod options;

/// Plumbing that is the same in every member of the workspace.
mod common {
    pub mod console;
    pub mod failure;
    #[expect(dead_code, reason = "the library splits the rows")]
    pub mod fields;
    pub mod lines;
    pub mod program;
    pub mod questions;
    pub mod quote;
}

use std::process::ExitCode;

use common::console::Console;
use common::failure::Failure;
use common::program::{self, Args};
use common::questions::Questions;
use options::Options;

fn main() -> ExitCode {
    program::run(options::USAGE, run)
}

fn run(args: Args, console: &Console) -> Result<ExitCode, Failure> {
    let options = Options::parse(args)?;
    let mut questions = Questions::new(console);

    for boards_done in 0.. {
        let start = dialogue::ask_size(&mut questions, "Enter the board size: ")?;
        console.print("Enter a Hitori puzzle:\n")?;
        let grid = dialogue::ask_rows(&mut questions, start)?;

        console.work((boards_done, None, "boards done"));
        match options::solve_board(&grid, &options, console)? {
            Some(answer) => console.print(format_args!("Solved board:\n{answer}"))?,
            None => console.print("No solution.\n")?,
        }
        if !dialogue::ask_yes_or_no(&mut questions, "Run again (Y/N)? ")? {
            break;
        }
    }
    Ok(ExitCode::SUCCESS)
}
