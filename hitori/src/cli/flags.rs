//! The flags, and which search they call for.

pub const USAGE: &str = "\
Usage: hitori [FLAGS]

Asks for a board size (4 to 15) and the rows, or for a game id of Simon Tatham's
Singles, and prints the board with the fewest cells erased.

  --textbook   use plain backtracking: slow, and it may pick another answer
  --explain    print each step and its reason on stderr
  --stats      print the calls, the solutions and the time on stderr
  --help       print this text
  --version    print the version
";

#[derive(PartialEq, Eq)]
pub enum Search {
    Textbook,
    Fast,
    Explained,
}

pub struct Flags {
    pub search: Search,
    pub stats: bool,
}

impl Flags {
    pub fn parse(args: &[String]) -> Result<Self, String> {
        let mut flags = Self { search: Search::Fast, stats: false };
        for arg in args {
            match arg.as_str() {
                "--textbook" if flags.search != Search::Explained => {
                    flags.search = Search::Textbook
                }
                "--explain" if flags.search != Search::Textbook => flags.search = Search::Explained,
                "--textbook" | "--explain" => {
                    return Err("--explain cannot go with --textbook".to_owned());
                }
                "--stats" => flags.stats = true,
                _ => return Err(format!("unknown argument {arg:?}")),
            }
        }
        Ok(flags)
    }
}
