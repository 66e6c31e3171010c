//! The textbook search against the fast one, and this program against a peer:
//!
//! ```text
//! cargo bench -p sudoku --bench speed -- [FILE [PEER [ARGUMENT...]]]
//! ```
//!
//! FILE has one puzzle a line, each with one solution. PEER reads such lines on stdin and writes a
//! line of 81 digits for each. Paths start at the workspace's root.

#[path = "../../fixtures/harness/timing.rs"]
pub mod timing;

use std::env;
use std::error::Error;
use std::fs::File;
use std::path::Path;
use std::process::Command;

use sudoku::{Puzzles, Sudoku};

use timing::race;

/// The textbook search is slow, so it gets only this many puzzles of the file.
const MOST_SOLVED: usize = 20;

fn main() -> Result<(), Box<dyn Error>> {
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    let args: Vec<String> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let file = args.first().map_or("fixtures/sudoku/extra/hard.in", String::as_str);
    let open = || File::open(file).map_err(|error| format!("{file}: {error}"));

    let puzzles = Puzzles::new(open()?).take(MOST_SOLVED).map(|puzzle| Ok(puzzle?.sudoku));
    let puzzles = puzzles.collect::<Result<Vec<Sudoku>, sudoku::ReadError>>()?;
    let textbook =
        || puzzles.iter().map(|it| it.backtrack(1).first).collect::<Vec<Option<Sudoku>>>();
    let fast = || puzzles.iter().map(|it| it.search(1).first).collect();
    race(&format!("solving {} of {file}", puzzles.len()), ("textbook", textbook), ("fast", fast));

    if let [_, peer, peer_args @ ..] = &args[..] {
        let answers = |command: &mut Command| -> Result<Vec<u8>, String> {
            let output =
                command.stdin(open()?).output().map_err(|error| format!("{command:?}: {error}"))?;
            Ok(output.stdout)
        };
        let theirs = || answers(Command::new(peer).args(peer_args));
        theirs()?;
        for threads in ["1", "2"] {
            let ours =
                || answers(Command::new(env!("CARGO_BIN_EXE_sudoku")).args(["--threads", threads]));
            race(
                &format!("the whole file with --threads {threads}"),
                ("peer", theirs),
                ("sudoku", ours),
            );
        }
    }
    Ok(())
}
