//! The flags, and which search each of them calls for.

use std::io;
use std::time::Instant;

use hitori::{Answer, Grid, explain, solve};

use crate::common::console::Console;
use crate::common::failure::Failure;
use crate::common::program::{self, Args};

pub const USAGE: &str = "\
Usage: hitori [FLAGS]

Asks for a board size (4 to 15) and the rows, or for a game id of Simon Tatham's
Singles, and prints the board with the fewest cells erased.

  --explain    print each step and its reason on stderr
  --stats      print the calls, the solutions and the time on stderr
  --help       print this text
  --version    print the version
";

/// What the flags ask for.
#[derive(Debug, Default)]
pub struct Options {
    explain: bool,
    stats: bool,
}

impl Options {
    pub fn parse(args: Args) -> Result<Self, Failure> {
        let mut options = Self::default();
        for arg in args {
            match &*arg.to_string_lossy() {
                "--explain" => options.explain = true,
                "--stats" => options.stats = true,
                other => return Err(program::unknown(other)),
            }
        }
        Ok(options)
    }
}

/// Solves `grid`, and shows as much of the work as the flags ask for.
pub fn solve_board(
    grid: &Grid,
    options: &Options,
    console: &Console,
) -> io::Result<Option<Answer>> {
    let started = Instant::now();
    let mut written = Ok(());
    let outcome = if options.explain {
        explain(grid, |step| {
            if written.is_ok() {
                written = console.note(step);
            }
        })
    } else {
        solve(grid)
    };
    written?;
    if options.stats {
        let (calls, solutions) = (outcome.calls, u8::from(outcome.answer.is_some()));
        let time = started.elapsed();
        console.note(format_args!("calls: {calls}, solutions: {solutions}, time: {time:.1?}"))?;
    }
    Ok(outcome.answer)
}
