//! Cutting the input into batches of puzzles, and having each solved and answered.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read};

use sudoku::{Outcome, Puzzles, ReadError, Sudoku};

use super::answers::{Answers, Batch};
use super::output::note;
use super::{Failure, Flags, Search, workers};

const END_KEY: &str = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };

/// Answers every puzzle with `search`, which finds solutions up to a limit.
pub fn answer_all(flags: &Flags, search: fn(&Sudoku, u64) -> Outcome) -> Result<(), Failure> {
    let mut answers = Answers::new(flags)?;
    let batches = batches(flags, &mut answers)?;
    // A terminal is told if there is a second solution.
    let limit = flags.count_up_to.unwrap_or(if io::stderr().is_terminal() { 2 } else { 1 });
    let solve = move |batch: Batch| {
        let outcomes = batch.puzzles.iter().map(|puzzle| search(&puzzle.sudoku, limit)).collect();
        Batch { outcomes, ..batch }
    };
    if flags.threads == 1 || is_typed(flags) {
        for batch in batches {
            answers.add(|| Ok(solve(batch)))?;
        }
    } else {
        for result in workers::start(flags.threads, batches, solve).map_err(thread_failure)? {
            answers.add(|| result.recv().map_err(thread_failure))?;
        }
    }
    answers.finish()
}

/// Answers every puzzle as a person would, and shows the steps.
pub fn explain_all(flags: &Flags) -> Result<(), Failure> {
    let mut answers = Answers::new(flags)?;
    for mut batch in batches(flags, &mut answers)? {
        answers.add(|| {
            for puzzle in &batch.puzzles {
                let mut written = note(format_args!("The puzzle from line {}:", puzzle.lines[0]));
                batch.outcomes.push(puzzle.sudoku.explain(|step| {
                    if written.is_ok() {
                        written = note(step);
                    }
                }));
                written?;
            }
            Ok(batch)
        })?;
    }
    answers.finish()
}

fn thread_failure(cause: impl Display) -> Failure {
    Failure::Data(format!("a thread has failed ({cause}); try --threads 1"))
}

fn is_typed(flags: &Flags) -> bool {
    flags.input.is_none() && io::stdin().is_terminal()
}

/// The batches of the input. If no more input has arrived, a batch ends early and does not wait.
fn batches(
    flags: &Flags,
    answers: &mut Answers<'_>,
) -> Result<impl Iterator<Item = Batch> + use<>, Failure> {
    let input: Box<dyn Read + Send> = match flags.input.as_ref().map(File::open) {
        Some(Ok(file)) => Box::new(file),
        Some(Err(error)) => return Err(Failure::Data(answers.failure(error))),
        None => Box::new(io::stdin()),
    };
    let (size, is_typed) = (batch_size(flags), is_typed(flags));
    let mut puzzles = if is_typed { Puzzles::typed(input) } else { Puzzles::new(input) };
    if is_typed {
        note(format_args!(
            "Type a puzzle: nine rows of nine cells, with * for a blank. {END_KEY} ends."
        ))?;
    }
    Ok(std::iter::from_fn(move || {
        let mut batch = Batch::default();
        while batch.puzzles.is_empty() || batch.puzzles.len() < size && puzzles.is_ready() {
            match puzzles.next() {
                Some(Ok(puzzle)) => batch.puzzles.push(puzzle),
                Some(Err(error)) => {
                    if puzzles.next_row().is_none_or(|row| ask_again(row, &error).is_err()) {
                        return Some(Batch { error: Some(error), ..batch });
                    }
                }
                None => break,
            }
        }
        (!batch.puzzles.is_empty()).then_some(batch)
    }))
}

/// A person at a terminal counts rows, so the message names the row in place of the line.
fn ask_again(row: usize, error: &ReadError) -> io::Result<()> {
    let line = format!("line {}", error.line().unwrap_or_default());
    let cause = error.to_string().replacen(&line, &format!("Row {row}"), 1);
    note(format_args!("{cause}.\nType row {row} again:"))
}

/// Large batches are quickest, but with small ones a slow puzzle delays fewer answers.
fn batch_size(flags: &Flags) -> usize {
    if flags.search != Search::Fast
        || is_typed(flags)
        || flags.output.is_none() && io::stdout().is_terminal()
    {
        1
    } else if flags.count_up_to.is_some() {
        16
    } else {
        256
    }
}
