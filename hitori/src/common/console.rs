//! Stdout and stderr: buffered for speed, yet never late.
//!
//! A terminal gets each answer at once. Files and pipes get large blocks, and a background thread
//! sends on what is left ten times a second. That thread also draws the progress line, so no
//! search has to watch the clock.

use std::fmt::{Display, Write as _};
use std::io::{self, IsTerminal, Write as _};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{process, thread};

use super::failure::Failure;

const BLOCK: usize = 64 * 1024;
const TICKS_A_SECOND: u32 = 10;

/// What the progress line says: how many things are done, of how many, and what they are.
pub type Progress = (u64, Option<u64>, &'static str);

/// The program's output.
#[derive(Clone)]
pub struct Console(Arc<Mutex<Screen>>);

#[derive(Default)]
struct Screen {
    /// Text that is not written yet. It is all for one stream, so the two stay in order.
    pending: String,
    pending_is_note: bool,
    stdout_is_terminal: bool,
    stderr_is_terminal: bool,
    /// `None` while the program waits for input.
    progress: Option<Progress>,
    /// Ticks of work since a terminal last got something.
    quiet_ticks: u32,
    /// The length of the progress line that is on the terminal.
    drawn: usize,
}

impl Console {
    pub fn new() -> Self {
        let console = Self(Arc::new(Mutex::new(Screen {
            stdout_is_terminal: io::stdout().is_terminal(),
            stderr_is_terminal: io::stderr().is_terminal(),
            ..Screen::default()
        })));
        let ticker = console.clone();
        // Without this thread the output is only later, so failing to start it is no error.
        let _ = thread::Builder::new().spawn(move || {
            loop {
                thread::sleep(Duration::from_secs(1) / TICKS_A_SECOND);
                ticker.screen().tick();
            }
        });
        console
    }

    /// Writes `text` to stdout.
    pub fn print(&self, text: impl Display) -> io::Result<()> {
        self.screen().add(false, text)
    }

    /// Writes `line` and a line end to stderr.
    pub fn note(&self, line: impl Display) -> io::Result<()> {
        self.screen().add(true, format_args!("{line}\n"))
    }

    /// Says that the program is at work, and how far it has come.
    pub fn work(&self, progress: Progress) {
        self.screen().progress = Some(progress);
    }

    /// Says that the program may now wait for input, and writes all that is pending.
    pub fn rest(&self) -> io::Result<()> {
        let mut screen = self.screen();
        screen.progress = None;
        screen.flush()
    }

    /// Writes all that is pending, and erases the progress line.
    pub fn close(self) -> io::Result<()> {
        let written = self.rest();
        self.screen().draw("");
        written
    }

    fn screen(&self) -> MutexGuard<'_, Screen> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Screen {
    fn add(&mut self, is_note: bool, text: impl Display) -> io::Result<()> {
        if is_note != self.pending_is_note {
            self.flush()?;
            self.pending_is_note = is_note;
        }
        write!(self.pending, "{text}").map_err(io::Error::other)?;
        let shown = if is_note { self.stderr_is_terminal } else { self.stdout_is_terminal };
        if shown {
            self.quiet_ticks = 0;
            self.draw("");
        }
        if shown || self.pending.len() >= BLOCK {
            self.flush()?;
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        let stream: &mut dyn io::Write =
            if self.pending_is_note { &mut io::stderr() } else { &mut io::stdout() };
        stream.write_all(self.pending.as_bytes())?;
        self.pending.clear();
        stream.flush()
    }

    fn tick(&mut self) {
        match self.flush() {
            // A long search may never write again, and so would never learn that stdout is gone.
            Err(error) if !self.pending_is_note => {
                self.draw("");
                process::exit(Failure::Output(error).report("").into());
            }
            _ => {}
        }
        let Some((done, total, things)) = self.progress else {
            return self.draw("");
        };
        self.quiet_ticks += 1;
        let seconds = self.quiet_ticks / TICKS_A_SECOND;
        if seconds > 0 && self.stderr_is_terminal {
            let total = total.map_or(String::new(), |total| format!(" of {total}"));
            self.draw(&format!("Working for {seconds} s: {done}{total} {things}. Ctrl-C stops."));
        }
    }

    /// Puts `line` in place of the progress line. An empty one erases it.
    fn draw(&mut self, line: &str) {
        let width = self.drawn.max(line.len());
        if width > 0 {
            // Progress is a courtesy: a run does not fail for lack of it.
            let _ = io::stderr().write_all(format!("\r{line:width$}\r").as_bytes());
        }
        self.drawn = line.len();
    }
}
