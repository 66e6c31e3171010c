//! Writing to stdout and stderr, with a buffer for speed.
//!
//! A terminal gets each text at once. Files and pipes get large blocks, and ten times a second a
//! thread writes whatever is waiting. It also draws the progress line, so no search has to check
//! the time.

use std::fmt::{Display, Write as _};
use std::io::{self, IsTerminal, Write as _};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{process, thread};

use super::Failure;

const BLOCK: usize = 64 * 1024;
const TICKS_A_SECOND: u32 = 10;

static STDOUT_IS_TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stdout().is_terminal());
pub static STDERR_IS_TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stderr().is_terminal());
static SCREEN: LazyLock<Mutex<Screen>> = LazyLock::new(Mutex::default);

/// Writes `text` to stdout.
pub fn print(text: impl Display) -> io::Result<()> {
    screen().add(false, text)
}

/// Writes `line` and a line end to stderr.
pub fn note(line: impl Display) -> io::Result<()> {
    screen().add(true, format_args!("{line}\n"))
}

/// Sets the progress line, for example to `done` = 12 and `things` = "solutions".
pub fn show_progress(done: u64, things: &'static str) {
    screen().progress = Some((done, things));
}

/// Writes all that is pending and ends the progress line, before the program waits or exits.
pub fn flush_and_idle() -> io::Result<()> {
    let mut screen = screen();
    screen.progress = None;
    screen.draw("");
    screen.flush()
}

/// Starts the thread. If that fails, output is only delayed, so the error is ignored.
pub fn start_clock() {
    let _ = thread::Builder::new().spawn(|| {
        loop {
            thread::sleep(Duration::from_secs(1) / TICKS_A_SECOND);
            screen().tick();
        }
    });
}

fn screen() -> MutexGuard<'static, Screen> {
    SCREEN.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Default)]
struct Screen {
    /// Text that is not written yet. It is all for one stream, so the two stay in order.
    pending: String,
    pending_is_note: bool,
    progress: Option<(u64, &'static str)>,
    /// How many ticks of work have passed since something was printed on a terminal.
    quiet_ticks: u32,
    /// The length of the progress line that is on the terminal.
    drawn: usize,
}

impl Screen {
    fn add(&mut self, is_note: bool, text: impl Display) -> io::Result<()> {
        if is_note != self.pending_is_note {
            self.flush()?;
            self.pending_is_note = is_note;
        }
        write!(self.pending, "{text}").map_err(io::Error::other)?;
        let is_seen = if is_note { *STDERR_IS_TERMINAL } else { *STDOUT_IS_TERMINAL };
        if is_seen {
            self.quiet_ticks = 0;
            self.draw("");
        }
        if is_seen || self.pending.len() >= BLOCK { self.flush() } else { Ok(()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        let stream: &mut dyn io::Write =
            if self.pending_is_note { &mut io::stderr() } else { &mut io::stdout() };
        stream.write_all(self.pending.as_bytes())?;
        self.pending.clear();
        stream.flush()
    }

    fn tick(&mut self) {
        // A long search may never write again, and so would never learn that this write failed.
        if let Err(error) = self.flush() {
            self.draw("");
            process::exit(Failure::Output(error).report().into());
        }
        if let Some((done, things)) = self.progress {
            self.quiet_ticks += 1;
            let seconds = self.quiet_ticks / TICKS_A_SECOND;
            if seconds > 0 && *STDERR_IS_TERMINAL {
                self.draw(&format!("Working for {seconds} s: {done} {things}. Ctrl-C stops."));
            }
        }
    }

    /// Puts `line` in place of the progress line. An empty one erases it.
    fn draw(&mut self, line: &str) {
        let width = self.drawn.max(line.len());
        if width > 0 {
            // A run should not fail because its progress cannot be shown.
            let _ = io::stderr().write_all(format!("\r{line:width$}\r").as_bytes());
        }
        self.drawn = line.len();
    }
}
