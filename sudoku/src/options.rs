//! The flags, and the names of the two files.

use std::path::PathBuf;
use std::thread;

use crate::common::failure::Failure;
use crate::common::flag_value::flag_value;
use crate::common::program::{self, Args};
use crate::replace::is_stdout;

pub const USAGE: &str = "\
Usage: sudoku [FLAGS] [IN [OUT]]

Reads puzzles from IN (stdin if absent or -), each nine rows or one line of 81
cells, with * for a blank. Writes the solved grids to OUT (stdout if absent or -).

  --count      print each puzzle's number of solutions
  --limit N    with --count: stop at N and print N+ (default 1000000)
  --threads N  solve a large file on N threads (default: all cores)
  --explain    print each step and its reason on stderr
  --stats      print the puzzles, the guesses and the time on stderr
  --help       print this text
  --version    print the version
";

const DEFAULT_LIMIT: u64 = 1_000_000;

/// One reader cannot keep more threads than this busy.
const MOST_THREADS: u64 = 64;

/// What the arguments ask for.
#[derive(Debug, Default)]
pub struct Options {
    /// `None` for stdin.
    pub input: Option<PathBuf>,
    /// `None` for stdout.
    pub output: Option<PathBuf>,
    /// With `--count`, the limit.
    pub count_up_to: Option<u64>,
    pub threads: usize,
    pub explain: bool,
    pub stats: bool,
}

impl Options {
    pub fn parse(mut args: Args) -> Result<Self, Failure> {
        let mut options = Self::default();
        let (mut count, mut limit, mut threads, mut files) = (false, None, None, Vec::new());
        while let Some(arg) = args.next() {
            match &*arg.to_string_lossy() {
                "--count" => count = true,
                "--explain" => options.explain = true,
                "--stats" => options.stats = true,
                "--" => files.extend(&mut args),
                file if file == "-" || !file.starts_with('-') => files.push(arg.clone()),
                flag => match flag_value("--limit", flag, &mut args)? {
                    Some(number) => limit = Some(number),
                    None => {
                        threads = Some(
                            flag_value("--threads", flag, &mut args)?
                                .ok_or_else(|| program::unknown(flag))?,
                        )
                    }
                },
            }
        }
        let refuse = |cause: &str| Err(Failure::Usage(cause.to_owned()));
        if files.len() > 2 {
            return refuse("there are more than two files, but only IN and OUT can be given");
        } else if limit.is_some() && !count {
            return refuse("--limit needs --count");
        } else if options.explain && count {
            return refuse("--explain shows the way to one solution, so it cannot go with --count");
        }
        let file = |at: usize| files.get(at).filter(|&name| name != "-").map(PathBuf::from);
        options.input = file(0);
        options.output = file(1).filter(|path| !is_stdout(path));
        options.count_up_to = count.then_some(limit.unwrap_or(DEFAULT_LIMIT));
        let cores = || thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
        options.threads = threads.unwrap_or_else(cores).min(MOST_THREADS) as usize;
        Ok(options)
    }
}
