//! The command line: any number of puzzles, from any file to any file.
//!
//! `flags.rs` reads the arguments. `batches.rs` cuts the input into batches of puzzles, which the
//! threads of `workers.rs` solve. `answers.rs` writes the results, through `output.rs`, once
//! `overwrite.rs` has checked that this destroys no puzzle.

mod answers;
mod batches;
mod flags;
mod output;
mod overwrite;
mod workers;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

pub use batches::{answer_all, explain_all};
pub use flags::{Flags, Search};
use output::print;

const NAME: &str = env!("CARGO_PKG_NAME");

/// Why a run ends with a status other than 0.
pub enum Failure {
    Usage(String),
    /// Input that cannot be used, or a file that cannot be read or written.
    Data(String),
    /// A puzzle without a solution. Its message has been printed already.
    Unsolved,
    /// A failed write to stdout or stderr.
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Failure {
    /// For an error in writing OUT, which names the file already.
    pub fn unsaved(error: io::Error) -> Self {
        Self::Data(format!("{error}; the answers are not saved"))
    }

    /// Says on stderr what went wrong, and returns the exit status.
    fn report(self) -> u8 {
        let (status, message) = match self {
            // The program that reads our output has stopped, as `| head` does.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return 0,
            Self::Unsolved => return 1,
            Self::Output(error) => (1, format!("cannot write the output: {error}\n")),
            Self::Data(cause) => (1, format!("{cause}\n")),
            Self::Usage(cause) => (2, format!("{cause}\n\n{}", flags::USAGE)),
        };
        // If stderr fails too, the exit status still shows the error.
        let _ = write!(io::stderr(), "{NAME}: {message}");
        status
    }
}

/// Calls `program`, unless the arguments ask for help or the version, and reports how it ended.
pub fn run(program: fn(&Flags) -> Result<(), Failure>) -> ExitCode {
    let args: Vec<OsString> = std::env::args_os().skip(1).collect();
    let flags = || args.iter().take_while(|&arg| arg != "--");
    // If the system allows no further thread, the program works without a progress line.
    let _ = std::thread::Builder::new().spawn(output::keep_time);
    let ending = if flags().any(|arg| arg == "--help" || arg == "-h") {
        print(flags::USAGE).map_err(Failure::Output)
    } else if flags().any(|arg| arg == "--version" || arg == "-V") {
        print(&format!("{NAME} {}\n", env!("CARGO_PKG_VERSION"))).map_err(Failure::Output)
    } else {
        Flags::parse(&args).map_err(Failure::Usage).and_then(|flags| match program(&flags) {
            // With an OUT file, a closed pipe means that the file was not saved, so it is an error.
            Err(Failure::Output(error)) if flags.output.is_some() => {
                Err(Failure::unsaved(io::Error::other(format!("cannot write to stderr: {error}"))))
            }
            ending => ending,
        })
    };
    output::show_progress(None);
    let _ = output::write(io::stderr(), ""); // This erases the progress line.
    ending.map_or_else(Failure::report, |()| 0).into()
}
