//! Stdout and stderr, and the progress line that a thread draws on a terminal.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

struct Progress {
    /// `None` while the program waits for input.
    puzzles_done: Option<u64>,
    /// For how many tenths of a second the work has shown nothing on a terminal.
    quiet: u32,
}

fn progress() -> MutexGuard<'static, Progress> {
    static PROGRESS: Mutex<Progress> = Mutex::new(Progress { puzzles_done: None, quiet: 0 });
    PROGRESS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Writes `text` to stdout.
pub fn print(text: &str) -> io::Result<()> {
    write(io::stdout(), text)
}

/// Writes `line` and a line end to stderr.
pub fn note(line: impl Display) -> io::Result<()> {
    write(io::stderr(), &format!("{line}\n"))
}

/// Writes `text`. On a terminal, the progress line is erased first.
pub fn write(mut stream: impl Write + IsTerminal, text: &str) -> io::Result<()> {
    let mut progress = progress();
    if progress.quiet > 0 && stream.is_terminal() && std::mem::take(&mut progress.quiet) >= 10 {
        write!(io::stderr(), "{:79}\r", "")?;
    }
    stream.write_all(text.as_bytes())?;
    stream.flush()
}

/// Says how far the work has come, or with `None` that it may now wait for input.
pub fn show_progress(puzzles_done: Option<u64>) {
    progress().puzzles_done = puzzles_done;
}

/// The loop that the thread runs, if stderr is a terminal.
pub fn keep_time() -> io::Result<()> {
    while io::stderr().is_terminal() {
        std::thread::sleep(Duration::from_millis(100));
        let mut progress = progress();
        let Some(done) = progress.puzzles_done else { continue };
        progress.quiet += 1;
        if let seconds @ 1.. = progress.quiet / 10 {
            write!(io::stderr(), "Working for {seconds} s: {done} puzzles. Ctrl-C stops.\r")?;
        }
    }
    Ok(())
}
