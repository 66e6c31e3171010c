//! Where the solutions of a search go: `--count`, `--limit`, `--trace` and `--stats`.

use std::fmt::Display;
use std::io;
use std::ops::ControlFlow;
use std::time::Instant;

use super::console::Console;
use super::failure::Failure;
use super::flag_value::flag_value;
use super::program::{self, Args};

/// What the flags ask for.
#[derive(Debug, Default)]
pub struct Options {
    pub textbook: bool,
    pub count: bool,
    pub limit: Option<u64>,
    pub trace: bool,
    pub stats: bool,
}

impl Options {
    pub fn parse(mut args: Args) -> Result<Self, Failure> {
        let mut options = Self::default();
        while let Some(arg) = args.next() {
            match &*arg.to_string_lossy() {
                "--textbook" => options.textbook = true,
                "--count" => options.count = true,
                "--trace" => (options.trace, options.textbook) = (true, true),
                "--stats" => options.stats = true,
                other => {
                    let limit = flag_value("--limit", other, &mut args)?;
                    options.limit = Some(limit.ok_or_else(|| program::unknown(other))?);
                }
            }
        }
        Ok(options)
    }
}

/// How a search ended.
pub enum Ending {
    /// Every solution was found, and there are this many.
    Complete(u64),
    /// The solution with this number was the limit.
    Stopped(u64),
}

/// Prints and counts solutions, and tells the search when to stop.
pub struct Listing<'a> {
    options: &'a Options,
    console: &'a Console,
    started: Instant,
    solutions: u64,
    written: io::Result<()>,
}

impl<'a> Listing<'a> {
    pub fn start(options: &'a Options, console: &'a Console) -> Self {
        console.work((0, None, "solutions"));
        Self { options, console, started: Instant::now(), solutions: 0, written: Ok(()) }
    }

    /// The number, from 1, that the next solution gets.
    pub fn next_number(&self) -> u64 {
        self.solutions + 1
    }

    /// Takes a solution, in the form in which it is to be printed.
    pub fn solution(&mut self, text: impl Display) -> ControlFlow<()> {
        self.solutions = self.next_number();
        self.console.work((self.solutions, None, "solutions"));
        if !self.options.count {
            self.written = self.console.print(text);
        }
        self.verdict()
    }

    /// Takes one call of the literal recursion.
    pub fn call(&mut self, call: impl Display) -> ControlFlow<()> {
        if self.options.trace {
            self.written = self.console.note(call);
        }
        self.verdict()
    }

    /// Takes the progress of a search that only counts: parts of a total, or else solutions.
    pub fn progress(&self, done: u64, total: Option<u64>) {
        self.console.work((done, total, if total.is_some() { "parts" } else { "solutions" }));
    }

    /// Takes the result of such a search.
    pub fn total(&mut self, solutions: u64) {
        self.solutions = solutions;
    }

    /// Ends a search that made `calls` calls.
    pub fn finish(self, calls: u64) -> io::Result<Ending> {
        self.written?;
        let solutions = self.solutions;
        if self.options.stats {
            let time = self.started.elapsed();
            let line = format!("calls: {calls}, solutions: {solutions}, time: {time:.1?}");
            self.console.note(line)?;
        }
        let stopped = self.options.limit == Some(solutions);
        Ok(if stopped { Ending::Stopped(solutions) } else { Ending::Complete(solutions) })
    }

    fn verdict(&self) -> ControlFlow<()> {
        if self.written.is_err() || self.options.limit == Some(self.solutions) {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }
}
