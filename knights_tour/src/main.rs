//! The hand-out's `main`: the dialogue, from the first prompt to the last line.

mod dialogue;
mod options;

/// Plumbing that is the same in every member of the workspace.
mod common {
    pub mod console;
    pub mod failure;
    pub mod fields;
    pub mod flag_value;
    pub mod lines;
    pub mod listing;
    pub mod program;
    pub mod questions;
    pub mod quote;
}

use std::process::ExitCode;

use common::console::Console;
use common::failure::Failure;
use common::listing::{Ending, Options};
use common::program::{self, Args};
use common::questions::Questions;

fn main() -> ExitCode {
    program::run(options::USAGE, run)
}

fn run(args: Args, console: &Console) -> Result<ExitCode, Failure> {
    let options = Options::parse(args)?;
    let mut questions = Questions::new(console);

    console.print("Welcome to the Knights Tour solver!\n")?;
    let board = dialogue::ask_size(&mut questions, "Board size (3-7): ")?;
    let (row, col) = dialogue::ask_start(&mut questions, "Starting position (row, col): ", &board)?;
    console.print("Thinking....\n")?;

    console.print(match options::list_tours(board, row, col, &options, console)? {
        Ending::Complete(count) => format!("Found {count} solutions.\n"),
        Ending::Stopped(limit) => format!("Stopped after solution {limit}.\n"),
    })?;
    Ok(ExitCode::SUCCESS)
}
