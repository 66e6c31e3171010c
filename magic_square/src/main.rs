//! The hand-out's `Solve.cpp`: the dialogue, from the first prompt to the last line.

mod dialogue;
mod options;

/// Plumbing that is the same in every member of the workspace.
mod common {
    pub mod console;
    pub mod failure;
    #[expect(dead_code, reason = "the library splits the rows")]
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

    let rows = dialogue::ask_size(&mut questions, "Enter a square size: ")?;
    console.print("Enter square format:\n")?;
    let pattern = dialogue::ask_rows(&mut questions, rows)?;

    console.print(match options::list_squares(pattern, &options, console)? {
        Ending::Complete(count) => format!("Solving complete!\nThere were {count} of solutions!\n"),
        Ending::Stopped(limit) => format!("Stopped after solution {limit}.\n"),
    })?;
    Ok(ExitCode::SUCCESS)
}
