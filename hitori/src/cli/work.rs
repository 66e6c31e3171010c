//! Showing the work on a board: progress, steps, statistics, and the answer in columns.

use std::fmt::Write as _;
use std::io;
use std::time::Instant;

use hitori::{Answer, Outcome, Step};

use super::Flags;
use super::output::{STDOUT_IS_TERMINAL, note, show_progress, show_step};

pub struct Work<'a> {
    flags: &'a Flags,
    boards_done: u64,
    started: Instant,
    written: io::Result<()>,
}

impl<'a> Work<'a> {
    pub fn new(flags: &'a Flags) -> Self {
        Self { flags, boards_done: 0, started: Instant::now(), written: Ok(()) }
    }

    pub fn start(&mut self) {
        show_progress(self.boards_done, "boards done");
        self.started = Instant::now();
    }

    pub fn show(&mut self, step: &Step) {
        if self.written.is_ok() {
            self.written = show_step(step);
        }
    }

    pub fn finish(&mut self, outcome: &Outcome) -> io::Result<()> {
        std::mem::replace(&mut self.written, Ok(()))?;
        self.boards_done += 1;
        if self.flags.stats {
            let (calls, solutions) = (outcome.calls, u8::from(outcome.answer.is_some()));
            let time = self.started.elapsed();
            note(format_args!("calls: {calls}, solutions: {solutions}, time: {time:.1?}"))?;
        }
        Ok(())
    }
}

/// The text of `answer`. For a terminal, its numbers are right-aligned.
pub fn in_columns(answer: &Answer) -> String {
    let mut text = String::with_capacity(4 * answer.size() * answer.size());
    if write!(text, "{answer}").is_ok() && !*STDOUT_IS_TERMINAL {
        return text;
    }
    let width = text.split_whitespace().map(str::len).max().unwrap_or(0);
    let pad = |cell: &str| format!("{cell:>width$}");
    text.lines()
        .map(|row| row.split("  ").map(pad).collect::<Vec<String>>().join("  ") + "\n")
        .collect()
}
