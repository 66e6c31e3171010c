//! Printing and counting what a search finds, and telling it when to stop.

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Instant;
use std::{fmt, io};

use knights_tour::{Board, Call, Stats};

use super::Flags;
use super::output::{note, print, show_progress, show_step};

pub struct Solutions<'a> {
    flags: &'a Flags,
    started: Instant,
    found: u64,
    written: io::Result<()>,
}

impl<'a> Solutions<'a> {
    pub fn new(flags: &'a Flags) -> Self {
        show_progress(0, "solutions");
        Self { flags, started: Instant::now(), found: 0, written: Ok(()) }
    }

    pub fn print(&mut self, tour: &Board) -> ControlFlow<()> {
        self.found += 1;
        show_progress(self.found, "solutions");
        if !self.flags.count {
            self.written = print(format_args!("Solution #{}:\n{}\n", self.found, Quickly(tour)));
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
        call.solution().map_or(Continue(()), |tour| self.print(tour))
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

/// The last two digits of every `u8`.
static TWO_DIGITS: [[u8; 2]; 256] = {
    let mut table = [[0; 2]; 256];
    let mut number = 0;
    while number < table.len() {
        table[number] = [b'0' + (number / 10 % 10) as u8, b'0' + (number % 10) as u8];
        number += 1;
    }
    table
};

/// Prints the same text as `Display` for `Board`, which takes longer than finding the tour. Here
/// the text is put together in an array, and written in one piece.
struct Quickly<'a>(&'a Board);

impl fmt::Display for Quickly<'_> {
    /// Each square takes three bytes of `text`: two digits, and then a space or the line end. So
    /// row `row` starts at byte `3 * size * row`, and only the digits and the line end are written.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LARGEST: usize = *Board::SIZES.end();
        let (size, mut text) = (self.0.size(), [b' '; 3 * LARGEST * (LARGEST + 1)]);
        // Loops of a fixed length are quicker. A row may write past its end, into the next row.
        for row in 0..size.min(LARGEST) {
            let line = &mut text[3 * size * row..][..3 * LARGEST];
            for col in 0..LARGEST {
                let number = self.0.get(row as i32, col as i32).unwrap_or(0);
                line[3 * col..][..2].copy_from_slice(&TWO_DIGITS[usize::from(number)]);
            }
            line[3 * size - 1] = b'\n';
        }
        let text = &text[..3 * size * size];
        f.write_str(std::str::from_utf8(text).map_err(|_| fmt::Error)?)
    }
}
