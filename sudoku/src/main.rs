//! `sudoku [IN [OUT]]`: read the puzzles, solve them, write the answers.

mod answers;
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
use std::io::{self, IsTerminal, Read};
use std::process::ExitCode;

use sudoku::{Outcome, Puzzle, Puzzles, ReadError};

use answers::Answers;
use common::console::Console;
use common::failure::Failure;
use common::program::{self, Args};
use options::Options;

/// Puzzles that are solved in one go. An error can only be the last.
type Batch = Vec<Result<Puzzle, ReadError>>;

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
    let mut batches = batches(Puzzles::new(input), batch_size(options));
    let limit = options.count_up_to.unwrap_or(1);
    let solve = move |batch: Batch| {
        let outcomes = batch.iter().flatten().map(|puzzle| puzzle.sudoku.search(limit)).collect();
        (batch, outcomes)
    };

    if options.explain || options.threads == 1 {
        for batch in &mut batches {
            answers.work();
            let solved = if options.explain { explain(batch, console)? } else { solve(batch) };
            write(solved, &mut answers, console)?;
        }
    } else {
        let no_threads =
            |error| Failure::Data(format!("cannot start a thread: {error}; try --threads 1"));
        for result in workers::start(options.threads, batches, solve).map_err(no_threads)? {
            answers.work();
            let solved =
                result.recv().map_err(|_| Failure::Data("a thread has failed".to_owned()))?;
            write(solved, &mut answers, console)?;
        }
    }
    answers.finish()
}

/// Large batches are quickest. Small ones keep slow answers from holding each other up.
fn batch_size(options: &Options) -> usize {
    if options.explain || options.output.is_none() && io::stdout().is_terminal() {
        1
    } else if options.count_up_to.is_some() {
        16
    } else {
        256
    }
}

/// Cuts `puzzles` into batches. A batch ends early rather than wait for more input.
fn batches(mut puzzles: Puzzles<impl Read>, size: usize) -> impl Iterator<Item = Batch> {
    std::iter::from_fn(move || {
        let mut batch = Vec::with_capacity(size);
        batch.push(puzzles.next()?);
        while batch.len() < size && puzzles.is_ready() {
            let Some(puzzle) = puzzles.next() else { break };
            batch.push(puzzle);
        }
        Some(batch)
    })
}

fn explain(batch: Batch, console: &Console) -> io::Result<(Batch, Vec<Outcome>)> {
    let mut outcomes = Vec::new();
    for puzzle in batch.iter().flatten() {
        let mut written = console.note(format_args!("The puzzle from line {}:", puzzle.lines[0]));
        outcomes.push(puzzle.sudoku.explain(|step| {
            if written.is_ok() {
                written = console.note(step);
            }
        }));
        written?;
    }
    Ok((batch, outcomes))
}

fn write(
    (batch, outcomes): (Batch, Vec<Outcome>),
    answers: &mut Answers<'_>,
    console: &Console,
) -> Result<(), Failure> {
    for (puzzle, outcome) in batch.iter().flatten().zip(&outcomes) {
        answers.add(puzzle, outcome)?;
    }
    answers.pass_on()?;
    console.rest()?;
    match batch.last() {
        Some(Err(error)) => Err(Failure::Data(answers.failure(error))),
        _ => Ok(()),
    }
}
