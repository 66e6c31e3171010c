//! The ways in which a run ends early, and the exit status of each.

use std::io::{self, Write};

/// The program's name, which starts each of its complaints.
pub const NAME: &str = env!("CARGO_PKG_NAME");

/// Why a run could not be finished.
#[derive(Debug)]
pub enum Failure {
    /// A wrong flag or argument.
    Usage(String),
    /// Input that cannot be used, or a file that cannot be read or written.
    Data(String),
    /// A failed write to stdout or stderr.
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Failure {
    /// Says on stderr what went wrong, and returns the exit status.
    pub fn report(self, usage: &str) -> u8 {
        let (status, message) = match self {
            // The reader has seen enough, as with `| head`.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return 0,
            Self::Output(error) => (1, format!("cannot write the output: {error}\n")),
            Self::Data(cause) => (1, format!("{cause}\n")),
            Self::Usage(cause) => (2, format!("{cause}\n\n{usage}")),
        };
        // If stderr fails too, only the status is left to tell.
        let _ = write!(io::stderr(), "{NAME}: {message}");
        status
    }
}
