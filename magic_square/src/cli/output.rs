//! Writing to stdout and stderr, with buffers for speed. Ten times a second, a thread empties the
//! buffers and draws the progress line. So no search has to check the time.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Stderr, Stdout, Write};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub static STDOUT_IS_TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stdout().is_terminal());
static STDERR_IS_TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stderr().is_terminal());

/// Each buffer is emptied before the other is used, so that the two streams stay in order.
struct Screen {
    stdout: BufWriter<Stdout>,
    stderr: BufWriter<Stderr>,
    /// For example 12 and "solutions".
    progress: Option<(u64, &'static str)>,
    /// For how many tenths of a second the work has shown nothing on a terminal.
    quiet: u32,
}

fn screen() -> MutexGuard<'static, Screen> {
    static SCREEN: LazyLock<Mutex<Screen>> = LazyLock::new(|| {
        let stdout = BufWriter::with_capacity(64 * 1024, io::stdout());
        let stderr = BufWriter::with_capacity(64 * 1024, io::stderr());
        Mutex::new(Screen { stdout, stderr, progress: None, quiet: 0 })
    });
    SCREEN.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Screen {
    /// Erases the progress line, and writes what is waiting.
    fn flush(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.quiet) >= 10 {
            write!(io::stderr(), "{:79}\r", "")?;
        }
        self.stderr.flush()?;
        self.stdout.flush()
    }
}

/// Writes `text` to stdout. A terminal gets it at once.
pub fn print(text: impl Display) -> io::Result<()> {
    let mut screen = screen();
    if !screen.stderr.buffer().is_empty() {
        screen.stderr.flush()?;
    }
    write!(screen.stdout, "{text}")?;
    if *STDOUT_IS_TERMINAL { screen.flush() } else { Ok(()) }
}

/// Writes one of the many steps of a search to stderr, as a line. A terminal gets it at once.
pub fn show_step(step: impl Display) -> io::Result<()> {
    let mut screen = screen();
    screen.stdout.flush()?;
    writeln!(screen.stderr, "{step}")?;
    if *STDERR_IS_TERMINAL { screen.flush() } else { Ok(()) }
}

/// Writes `line` and a line end to stderr at once.
pub fn note(line: impl Display) -> io::Result<()> {
    screen().flush()?;
    io::stderr().write_all(format!("{line}\n").as_bytes())
}

pub fn show_progress(done: u64, things: &'static str) {
    screen().progress = Some((done, things));
}

/// Ends the progress line and empties the buffers, before the program waits or exits.
pub fn flush_and_idle() -> io::Result<()> {
    screen().progress = None;
    screen().flush()
}

/// The loop that the thread runs. It ends only if a write fails.
pub fn keep_time() -> io::Result<()> {
    loop {
        std::thread::sleep(Duration::from_millis(100));
        let mut screen = screen();
        screen.stderr.flush()?;
        screen.stdout.flush()?;
        if let Some((done, things)) = screen.progress.filter(|_| *STDERR_IS_TERMINAL) {
            screen.quiet += 1;
            if let seconds @ 1.. = screen.quiet / 10 {
                let line = format!("Working for {seconds} s: {done} {things}. Ctrl-C stops.");
                write!(io::stderr(), "{line:79}\r")?;
            }
        }
    }
}
