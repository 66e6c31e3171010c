//! Stdout and stderr, and the progress line that a thread draws on a terminal.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

const TICKS_A_SECOND: u32 = 10;

static PROGRESS: Mutex<Progress> =
    Mutex::new(Progress { puzzles_done: None, quiet_ticks: 0, drawn: 0 });

struct Progress {
    /// `None` while the program waits for input.
    puzzles_done: Option<u64>,
    /// How many ticks of work have passed since something was printed on a terminal.
    quiet_ticks: u32,
    /// The length of the line that is on the terminal.
    drawn: usize,
}

/// Writes `text` to stdout.
pub fn print(text: &str) -> io::Result<()> {
    write(io::stdout(), text)
}

/// Writes `line` and a line end to stderr.
pub fn note(line: impl Display) -> io::Result<()> {
    write(io::stderr(), &format!("{line}\n"))
}

fn write(mut stream: impl Write + IsTerminal, text: &str) -> io::Result<()> {
    let mut progress = progress();
    if progress.quiet_ticks > 0 && stream.is_terminal() {
        progress.quiet_ticks = 0;
        progress.draw("");
    }
    stream.write_all(text.as_bytes())?;
    stream.flush()
}

/// Says how far the work has come, or with `None` that it may now wait for input.
pub fn show_progress(puzzles_done: Option<u64>) {
    progress().puzzles_done = puzzles_done;
}

/// Erases the progress line for good.
pub fn end_progress() {
    show_progress(None);
    progress().draw("");
}

/// Starts the thread, if there is a terminal to draw on. If that fails, no progress is shown.
pub fn start_clock() {
    let keep_time = || loop {
        thread::sleep(Duration::from_secs(1) / TICKS_A_SECOND);
        progress().tick();
    };
    if io::stderr().is_terminal() {
        let _: io::Result<thread::JoinHandle<()>> = thread::Builder::new().spawn(keep_time);
    }
}

fn progress() -> MutexGuard<'static, Progress> {
    PROGRESS.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Progress {
    fn tick(&mut self) {
        let Some(done) = self.puzzles_done else { return self.draw("") };
        self.quiet_ticks += 1;
        if let seconds @ 1.. = self.quiet_ticks / TICKS_A_SECOND {
            self.draw(&format!("Working for {seconds} s: {done} puzzles. Ctrl-C stops."));
        }
    }

    /// Puts `line` in place of the progress line. An empty one erases it.
    fn draw(&mut self, line: &str) {
        let width = self.drawn.max(line.len());
        if width > 0 {
            let _ = io::stderr().write_all(format!("\r{line:width$}\r").as_bytes());
        }
        self.drawn = line.len();
    }
}
