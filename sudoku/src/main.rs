//! `sudoku [IN [OUT]]`: read the puzzles, solve them, write the answers.

mod answers;
mod batches;
mod options;
mod replace;
mod workers;

/// Plumbing that is the same in every member of the workspace.
mod common {
    pub mod console;
    pub mod failure;
    pub mod flag_value;
    pub mod program;
    pub mod quote;
}

use std::fs::File;
use std::io::{self, Read};
use std::process::ExitCode;

use answers::Answers;
use batches::{Batch, batches};
use common::console::Console;
use common::failure::Failure;
use common::program::{self, Args};
use options::Options;

fn main() -> ExitCode {
    program::run(options::USAGE, run)
}

fn run(args: Args, console: &Console) -> Result<ExitCode, Failure> {
    let options = Options::parse(args)?;
    match answer_all(&options, console) {
        // A closed pipe is a quiet end only if no file was waiting for the answers.
        Err(Failure::Output(error)) if options.output.is_some() => {
            Err(Failure::Data(format!("cannot write to stderr: {error}; nothing is saved")))
        }
        ending => ending,
    }
}

fn answer_all(options: &Options, console: &Console) -> Result<ExitCode, Failure> {
    let mut answers = Answers::new(options, console)?;
    let input: Box<dyn Read + Send> = match options.input.as_ref().map(File::open) {
        Some(Ok(file)) => Box::new(file),
        Some(Err(error)) => return Err(Failure::Data(answers.failure(error))),
        None => Box::new(io::stdin()),
    };
    let batches = batches(input, options);
    let limit = options.count_up_to.unwrap_or(1);

    if options.explain || options.threads == 1 {
        for batch in batches {
            answers.add(|| {
                Ok(if options.explain { batch.explain(console)? } else { batch.solve(limit) })
            })?;
        }
    } else {
        let solve = move |batch: Batch| batch.solve(limit);
        for result in workers::start(options.threads, batches, solve).map_err(thread_failure)? {
            answers.add(|| result.recv().map_err(thread_failure))?;
        }
    }
    answers.finish()
}

fn thread_failure(cause: impl std::fmt::Display) -> Failure {
    Failure::Data(format!("a thread has failed ({cause}); try --threads 1"))
}
