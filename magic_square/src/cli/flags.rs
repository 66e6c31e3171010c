//! The flags, and which search they call for.

pub const USAGE: &str = "\
Usage: magic_square [FLAGS]

Asks for a size (1 to 11) and a pattern (a row on each line, * for a blank),
and prints every magic square that fits the pattern.

  --count      print only the number of solutions
  --limit N    stop after solution N
  --any-order  print the same squares in the order that is quickest to find
  --in-order   keep the hand-out's order above 5x5 too, however long it takes
  --textbook   use the hand-out's recursion: the same as --in-order, slowly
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
    InOrder,
    AnyOrder,
    Count,
}

#[derive(Default)]
pub struct Flags {
    pub count: bool,
    pub limit: u64,
    any_order: bool,
    in_order: bool,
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
                "--any-order" => flags.any_order = true,
                "--in-order" => flags.in_order = true,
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
        if flags.any_order && (flags.textbook || flags.in_order) {
            return Err("--any-order cannot go with --in-order, --textbook or --trace".to_owned());
        }
        Ok(flags)
    }

    pub fn search(&self) -> Search {
        match self {
            Self { textbook: true, trace: false, stats: false, .. } => Search::Textbook,
            Self { textbook: true, .. } => Search::Traced,
            Self { count: true, .. } => Search::Count,
            Self { any_order: true, .. } => Search::AnyOrder,
            Self { in_order: true, .. } => Search::InOrder,
            _ => Search::Fast,
        }
    }
}

fn limit(text: &str) -> Result<u64, String> {
    let wrong = || format!("--limit needs a whole number from 1 to {}, not {text:?}", u64::MAX);
    text.parse().ok().filter(|&limit| limit > 0).ok_or_else(wrong)
}
