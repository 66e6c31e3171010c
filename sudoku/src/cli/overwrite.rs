//! Refusing to write where that would destroy a puzzle.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;

use sudoku::Puzzles;

use super::Flags;

/// Fails if OUT is another puzzle, as in `sudoku *.sdk`, if stdout is IN, as in `sudoku f >> f`, or
/// if counts would replace the puzzles, as in `sudoku --count f f`.
pub fn check_files(flags: &Flags) -> Result<(), String> {
    let input = flags.input.as_deref().unwrap_or(Path::new("/dev/stdin"));
    match &flags.output {
        None if is_same_file(input, Path::new("/dev/stdout")) => {
            Err("stdout is the file that is being read; to solve it in place, give it as OUT"
                .into())
        }
        Some(out) if flags.count_up_to.is_some() && is_same_file(input, out) => Err(format!(
            "{} is left as it was, because the counts would replace its puzzles; \
             give another file as OUT",
            out.display()
        )),
        Some(out) if out.is_file() && !is_same_file(input, out) && holds_a_puzzle(out) => {
            Err(format!(
                "{} is left as it was, because it seems to hold an unsolved puzzle; \
                 the second file is OUT, so solve one file at a time",
                out.display()
            ))
        }
        _ => Ok(()),
    }
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    #[cfg(unix)]
    let identity = |path: &Path| {
        use std::os::unix::fs::MetadataExt;
        fs::metadata(path).map(|file| (file.dev(), file.ino())).ok()
    };
    #[cfg(not(unix))]
    let identity = |path: &Path| fs::canonicalize(path).ok();
    a.is_file() && identity(a) == identity(b)
}

/// Whether the file has a puzzle with a blank, or a damaged one. The output of `--count` does
/// not count as a damaged puzzle, because all its lines are shorter than a row.
fn holds_a_puzzle(path: &Path) -> bool {
    let (Ok(file), Ok(again)) = (File::open(path), File::open(path)) else { return false };
    let mut lines = BufReader::new(again).split(b'\n').map_while(Result::ok);
    Puzzles::new(file).any(|puzzle| match puzzle {
        Ok(puzzle) => (0..81).any(|cell| puzzle.sudoku[(cell / 9, cell % 9)] == 0),
        Err(error) => error.line().is_some() && lines.any(|line| line.len() >= 9),
    })
}
