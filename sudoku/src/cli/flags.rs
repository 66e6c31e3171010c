//! The flags, and the names of the two files.

use std::ffi::OsString;
use std::path::PathBuf;
use std::thread;

use sudoku::is_stdout;

pub const USAGE: &str = "\
Usage: sudoku [FLAGS] [IN [OUT]]

Reads puzzles from IN (stdin if absent or -), each nine rows or one line of 81
cells, with * for a blank. Writes the solved grids to OUT (stdout if absent or -).

  --count      print each puzzle's number of solutions
  --limit N    with --count: stop at N and print N+ (default 1000000)
  --threads N  solve a large file on N threads (default: all cores)
  --textbook   use plain backtracking: slow, and it may pick another solution
  --explain    print each step and its reason on stderr
  --stats      print the puzzles, the guesses and the time on stderr
  --help       print this text
  --version    print the version
";

const DEFAULT_LIMIT: u64 = 1_000_000;

/// The one thread that reads the input cannot keep more threads than this busy.
const MOST_THREADS: u64 = 64;

#[derive(Default, PartialEq, Eq)]
pub enum Search {
    Textbook,
    #[default]
    Fast,
    Explained,
}

#[derive(Default)]
pub struct Flags {
    /// `None` for stdin.
    pub input: Option<PathBuf>,
    /// `None` for stdout.
    pub output: Option<PathBuf>,
    /// With `--count`, the limit.
    pub count_up_to: Option<u64>,
    pub threads: usize,
    pub search: Search,
    pub stats: bool,
}

impl Flags {
    pub fn parse(args: &[OsString]) -> Result<Self, String> {
        let mut flags = Self::default();
        let (mut count, mut textbook, mut explain) = (false, false, false);
        let (mut limit, mut threads, mut files) = (None, None, Vec::new());
        let mut args = args.iter();
        while let Some(arg) = args.next() {
            let text = arg.to_string_lossy();
            let (name, value) =
                text.split_once('=').map_or((&*text, None), |(name, value)| (name, Some(value)));
            let mut number = || {
                let value = value
                    .map(Into::into)
                    .or_else(|| args.next().map(|next| next.to_string_lossy()))
                    .unwrap_or_default();
                let wrong =
                    || format!("{name} needs a whole number from 1 to {}, not {value:?}", u64::MAX);
                value.parse::<u64>().ok().filter(|&number| number > 0).ok_or_else(wrong)
            };
            match &*text {
                "--count" => count = true,
                "--textbook" => textbook = true,
                "--explain" => explain = true,
                "--stats" => flags.stats = true,
                "--" => files.extend(&mut args),
                _ if name == "--limit" => limit = Some(number()?),
                _ if name == "--threads" => threads = Some(number()?),
                file if file == "-" || !file.starts_with('-') => files.push(arg),
                _ => return Err(format!("unknown argument {text:?}")),
            }
        }
        let refuse = |cause: &str| Err(cause.to_owned());
        flags.search = match (explain, textbook) {
            _ if files.len() > 2 => {
                return refuse("there are more than two files, but only IN and OUT can be given");
            }
            _ if limit.is_some() && !count => return refuse("--limit needs --count"),
            (true, _) if count || textbook => {
                return refuse("--explain cannot go with --count or --textbook");
            }
            (true, _) => Search::Explained,
            (_, true) => Search::Textbook,
            _ => Search::Fast,
        };
        let file = |at: usize| files.get(at).filter(|&&name| name != "-").map(PathBuf::from);
        flags.input = file(0);
        flags.output = file(1).filter(|path| !is_stdout(path));
        flags.count_up_to = count.then_some(limit.unwrap_or(DEFAULT_LIMIT));
        let cores = || thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
        flags.threads = threads.unwrap_or_else(cores).min(MOST_THREADS) as usize;
        Ok(flags)
    }
}
