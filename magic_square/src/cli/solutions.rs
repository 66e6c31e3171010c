//! Printing and counting what a search finds, and telling it when to stop.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Instant;

use magic_square::text::broken_rule;
use magic_square::{Call, MagicSquare, Stats};

use super::output::{STDOUT_IS_TERMINAL, note, print, show_progress, show_step};
use super::{Flags, Search};

pub struct Solutions<'a> {
    flags: &'a Flags,
    started: Instant,
    found: u64,
    written: io::Result<()>,
}

impl<'a> Solutions<'a> {
    /// Starts the work on `pattern`. On a terminal, it says if the givens already break a rule.
    pub fn new(flags: &'a Flags, pattern: &MagicSquare) -> io::Result<Self> {
        if let Some(rule) =
            io::stderr().is_terminal().then(|| broken_rule(pattern, "given")).flatten()
        {
            note(format_args!("{}{}.", rule[..1].to_uppercase(), &rule[1..]))?;
        }
        match flags.search() {
            Search::Fast | Search::AnyOrder | Search::Count => show_progress(0, "solutions"),
            Search::InOrder => show_progress(0, "solutions; --any-order may be quicker"),
            _ => show_progress(0, "solutions; try --any-order instead"),
        }
        Ok(Self { flags, started: Instant::now(), found: 0, written: Ok(()) })
    }

    pub fn print(&mut self, square: &MagicSquare) -> ControlFlow<()> {
        self.found += 1;
        show_progress(self.found, "solutions");
        if !self.flags.count {
            self.written = print(text_of(square));
        }
        self.go_on()
    }

    /// Handles one call of the textbook recursion: traces it, and prints its solution if it has
    /// one.
    pub fn follow(&mut self, call: Call<'_>) -> ControlFlow<()> {
        if self.flags.trace {
            self.written = show_step(call);
        }
        self.go_on()?;
        call.solution().map_or(Continue(()), |square| self.print(square))
    }

    /// Says that the search has left the hand-out's order.
    pub fn note_new_order() {
        // The squares matter more than this line, so a failed write is ignored.
        let _ = note("Searching in a quicker order than the hand-out's. --in-order prevents that.");
    }

    /// Shows the progress of a count: `done` parts of a `total`, or without a total, `done`
    /// solutions.
    pub fn progress(done: u64, total: Option<u64>) {
        match total {
            Some(total) => show_progress(100 * done / total, "percent"),
            None => show_progress(done, "solutions"),
        }
    }

    /// Ends a search, prints its `stats` if they were asked for, and returns its number of
    /// solutions.
    pub fn finish(self, stats: Option<Stats>) -> io::Result<u64> {
        self.written?;
        let Some(Stats { calls, solutions, .. }) = stats else { return Ok(self.found) };
        if self.flags.stats {
            let time = self.started.elapsed();
            note(format_args!("calls: {calls}, solutions: {solutions}, time: {time:.1?}"))?;
        }
        Ok(solutions)
    }

    fn go_on(&self) -> ControlFlow<()> {
        if self.written.is_ok() && self.found < self.flags.limit { Continue(()) } else { Break(()) }
    }
}

/// The text of `square`, and a blank line. For a terminal, the numbers are right-aligned. This is
/// several times as fast as `Display`.
fn text_of(square: &MagicSquare) -> String {
    let n = square.size();
    let widest = if *STDOUT_IS_TERMINAL { (n * n) as u8 } else { 0 };
    let mut text = String::with_capacity(4 * n * n + 1);
    for row in 0..n {
        for col in 0..n {
            let number = square.get(row, col);
            for place in [100, 10, 1] {
                if number >= place {
                    text.push(char::from(b'0' + number / place % 10));
                } else if widest >= place {
                    text.push(' ');
                }
            }
            text.push(if col + 1 < n { ' ' } else { '\n' });
        }
    }
    text + "\n"
}
