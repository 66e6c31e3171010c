//! The flags, and which search they call for.

pub const USAGE: &str = "\
Usage: knights_tour [FLAGS]

Asks for a board size (3 to 7) and a starting position (1,1 is the upper left
corner), and prints every knight's tour from there.

  --count      print only the number of solutions
  --limit N    stop after solution N
  --textbook   use the hand-out's recursion: the same output, slowly
  --trace      draw that recursion as a tree on stderr
  --stats      print the calls, the solutions and the time on stderr
  --help       print this text
  --version    print the version
";

pub enum Search {
    Textbook,
    /// The copy of the textbook function that reports and counts its calls.
    Traced,
    Fast,
    Count,
}

#[derive(Default)]
pub struct Flags {
    pub count: bool,
    pub limit: u64,
    textbook: bool,
    pub trace: bool,
    pub stats: bool,
}

impl Flags {
    pub fn parse(args: &[String]) -> Result<Self, String> {
        let mut flags = Self { limit: u64::MAX, ..Self::default() };
        let mut args = args.iter().map(String::as_str);
        while let Some(arg) = args.next() {
            match arg {
                "--count" => flags.count = true,
                "--textbook" => flags.textbook = true,
                "--trace" => (flags.trace, flags.textbook) = (true, true),
                "--stats" => flags.stats = true,
                "--limit" => flags.limit = limit(args.next().unwrap_or(""))?,
                _ => match arg.strip_prefix("--limit=") {
                    Some(text) => flags.limit = limit(text)?,
                    None => return Err(format!("unknown argument {arg:?}")),
                },
            }
        }
        Ok(flags)
    }

    pub fn search(&self) -> Search {
        match self {
            Self { textbook: true, trace: false, stats: false, .. } => Search::Textbook,
            Self { textbook: true, .. } => Search::Traced,
            Self { count: true, .. } => Search::Count,
            _ => Search::Fast,
        }
    }
}

fn limit(text: &str) -> Result<u64, String> {
    let wrong = || format!("--limit needs a whole number from 1 to {}, not {text:?}", u64::MAX);
    text.parse().ok().filter(|&limit| limit > 0).ok_or_else(wrong)
}
