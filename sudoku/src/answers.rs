//! Writing the answers, and saying what went wrong with a puzzle.

use std::fmt::{Display, Write as _};
use std::io::{self, Write as _};
use std::process::ExitCode;
use std::time::Instant;

use sudoku::{Outcome, Puzzle, SolveError};

use crate::batches::Batch;
use crate::common::console::Console;
use crate::common::failure::{Failure, NAME};
use crate::options::Options;
use crate::replace::Replacement;

/// The output of a run.
pub struct Answers<'a> {
    options: &'a Options,
    console: &'a Console,
    /// OUT, if there is one.
    file: Option<Replacement>,
    /// Answers that are not passed on to OUT or the console yet.
    text: String,
    last_was_a_grid: bool,
    puzzles: u64,
    guesses: u64,
    failed: bool,
    started: Instant,
}

impl<'a> Answers<'a> {
    pub fn new(options: &'a Options, console: &'a Console) -> Result<Self, Failure> {
        let file =
            options.output.as_deref().map(Replacement::new).transpose().map_err(file_failure)?;
        Ok(Self {
            options,
            console,
            file,
            text: String::new(),
            last_was_a_grid: false,
            puzzles: 0,
            guesses: 0,
            failed: false,
            started: Instant::now(),
        })
    }

    /// Waits for `solve`, with progress on a terminal, and writes the answers of its batch.
    pub fn add(&mut self, solve: impl FnOnce() -> Result<Batch, Failure>) -> Result<(), Failure> {
        self.console.work((self.puzzles, None, "puzzles"));
        let batch = solve()?;
        for (puzzle, outcome) in batch.puzzles.iter().zip(&batch.outcomes) {
            self.add_one(puzzle, outcome)?;
        }
        self.pass_on()?;
        self.console.rest()?;
        batch.error.map_or(Ok(()), |error| Err(Failure::Data(self.failure(error))))
    }

    fn add_one(&mut self, puzzle: &Puzzle, outcome: &Outcome) -> Result<(), Failure> {
        let is_a_grid = !puzzle.is_on_one_line() && self.options.count_up_to.is_none();
        if self.puzzles > 0 && (is_a_grid || self.last_was_a_grid) {
            self.text.push('\n');
        }
        self.last_was_a_grid = is_a_grid;
        self.puzzles += 1;
        self.guesses += outcome.guesses;

        let written = match (self.options.count_up_to, &outcome.first) {
            (Some(limit), _) if outcome.solutions == limit => writeln!(self.text, "{limit}+"),
            (Some(_), _) => writeln!(self.text, "{}", outcome.solutions),
            (None, Some(solution)) if is_a_grid => write!(self.text, "{solution}"),
            (None, Some(solution)) => write!(self.text, "{solution:#}"),
            (None, None) => return self.add_unsolved(puzzle),
        };
        Ok(written.map_err(io::Error::other)?)
    }

    fn add_unsolved(&mut self, puzzle: &Puzzle) -> Result<(), Failure> {
        self.text.push_str("no solution\n");
        self.pass_on()?;
        let cause = puzzle.sudoku.clone().solve().err().unwrap_or(SolveError::NoSolution);
        let line = match cause {
            SolveError::Clash { second: (row, _), .. } => puzzle.lines[row],
            _ => puzzle.lines[0],
        };
        let message = self.failure(format_args!("line {line}: {cause}"));
        Ok(self.console.note(format_args!("{NAME}: {message}"))?)
    }

    /// Sends the answers so far on their way.
    fn pass_on(&mut self) -> Result<(), Failure> {
        match &mut self.file {
            Some(_) if self.failed => {}
            Some(file) => file.write_all(self.text.as_bytes()).map_err(file_failure)?,
            None => self.console.print(&self.text)?,
        }
        self.text.clear();
        Ok(())
    }

    /// Marks the run as failed, and returns the message for a fault in the input. The first such
    /// message also says what becomes of OUT.
    pub fn failure(&mut self, cause: impl Display) -> String {
        let message = match &self.options.input {
            Some(path) => format!("{}: {cause}", path.display()),
            None => cause.to_string(),
        };
        match (&self.options.output, std::mem::replace(&mut self.failed, true)) {
            (Some(path), false) => format!(
                "{message}. Nothing is saved and {} is left as it was; without OUT, the other answers go to stdout.",
                path.display()
            ),
            _ => message,
        }
    }

    /// Saves OUT, if every puzzle was answered, and returns the exit status.
    pub fn finish(self) -> Result<ExitCode, Failure> {
        if self.options.stats {
            let (puzzles, guesses, time) = (self.puzzles, self.guesses, self.started.elapsed());
            self.console
                .note(format_args!("puzzles: {puzzles}, guesses: {guesses}, time: {time:.1?}"))?;
        }
        self.console.rest()?;
        if self.failed {
            return Ok(ExitCode::FAILURE);
        }
        self.file.map(Replacement::commit).transpose().map_err(file_failure)?;
        Ok(ExitCode::SUCCESS)
    }
}

/// The errors of a [`Replacement`] name the file already.
fn file_failure(error: io::Error) -> Failure {
    Failure::Data(format!("{error}; nothing is saved"))
}
