//! What surrounds a run: `--help`, `--version`, the other arguments and the exit status.

use std::ffi::OsString;
use std::process::ExitCode;

use super::console::Console;
use super::failure::{Failure, NAME};
use super::quote::quote;

/// The arguments that follow the program's name.
pub type Args = std::vec::IntoIter<OsString>;

/// Calls `body`, unless the arguments ask for help or the version, and reports how it ended.
pub fn run(usage: &str, body: fn(Args, &Console) -> Result<ExitCode, Failure>) -> ExitCode {
    let args: Vec<OsString> = std::env::args_os().skip(1).collect();
    let asks_for = |long: &str, short: &str| {
        let mut flags = args.iter().take_while(|&arg| arg != "--");
        flags.any(|arg| arg == long || arg == short)
    };
    let console = Console::new();
    let show = |text: &str| Ok(console.print(text).map(|()| ExitCode::SUCCESS)?);
    let ending = if asks_for("--help", "-h") {
        show(usage)
    } else if asks_for("--version", "-V") {
        show(&format!("{NAME} {}\n", env!("CARGO_PKG_VERSION")))
    } else {
        body(args.into_iter(), &console)
    };
    match (ending, console.close().map_err(Failure::Output)) {
        (Ok(status), Ok(())) => status,
        (Err(failure), _) | (_, Err(failure)) => failure.report(usage).into(),
    }
}

/// The failure for an argument that means nothing to this program.
pub fn unknown(arg: &str) -> Failure {
    Failure::Usage(format!("unknown argument {}", quote(arg)))
}
