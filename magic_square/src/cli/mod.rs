//! The command line: all that surrounds the hand-out's `main`.
//!
//! `flags.rs` reads the arguments, `dialogue.rs` asks the questions, and `solutions.rs` prints what
//! a search finds. `input.rs` reads stdin, `grid_lines.rs` finds where a grid in it ends, and
//! `output.rs` writes stdout and stderr.

mod dialogue;
mod flags;
mod grid_lines;
mod input;
mod output;
mod solutions;

use std::io::{self, Write};
use std::process::{self, ExitCode};
use std::thread::Builder;

pub use dialogue::Dialogue;
pub use flags::{Flags, Search};
pub use output::print;
pub use solutions::Solutions;

const NAME: &str = env!("CARGO_PKG_NAME");

/// Why a run could not be finished.
pub enum Failure {
    Usage(String),
    Input(String),
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Failure {
    /// Says on stderr what went wrong, and returns the exit status.
    fn report(self) -> u8 {
        let (status, message) = match self {
            // The program that reads our output has stopped, as `| head` does.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return 0,
            Self::Output(error) => (1, format!("cannot write the output: {error}\n")),
            Self::Input(cause) => (1, format!("{cause}\n")),
            Self::Usage(cause) => (2, format!("{cause}\n\n{}", flags::USAGE)),
        };
        // If stderr fails too, the exit status still shows the error.
        let _ = write!(io::stderr(), "{NAME}: {message}");
        status
    }
}

/// Calls `program`, unless the arguments ask for help or the version, and reports how it ended.
pub fn run(program: fn(&Flags) -> Result<(), Failure>) -> ExitCode {
    let args: Vec<String> =
        std::env::args_os().skip(1).map(|arg| arg.to_string_lossy().into_owned()).collect();
    // A long search may never write again, and so would not learn that the output is closed.
    let stop = |error: io::Error| process::exit(Failure::Output(error).report().into());
    // If the system allows no further thread, the program works without it.
    let _ = Builder::new().spawn(move || -> io::Result<()> { output::keep_time().or_else(stop) });
    let ending = if args.iter().any(|arg| arg == "--help" || arg == "-h") {
        print(flags::USAGE).map_err(Failure::Output)
    } else if args.iter().any(|arg| arg == "--version" || arg == "-V") {
        print(format_args!("{NAME} {}\n", env!("CARGO_PKG_VERSION"))).map_err(Failure::Output)
    } else {
        Flags::parse(&args).map_err(Failure::Usage).and_then(|flags| program(&flags))
    };
    let written = output::flush_and_idle().map_err(Failure::Output);
    written.and(ending).map_or_else(Failure::report, |()| 0).into()
}
