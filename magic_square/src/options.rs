//! The flags, and which search each of them calls for.

use std::io;
use std::ops::ControlFlow;

use magic_square::{MagicSquare, count_squares, solve_pruned, trace};

use crate::common::console::Console;
use crate::common::listing::{Ending, Listing, Options};

pub const USAGE: &str = "\
Usage: magic_square [FLAGS]

Asks for a size (1 to 11) and a pattern (a row on each line, * for a blank),
and prints every magic square that fits the pattern.

  --count      print only the number of solutions
  --limit N    stop after solution N
  --textbook   use the hand-out's literal recursion: the same output, slowly
  --trace      draw that recursion as a tree on stderr
  --stats      print the calls, the solutions and the time on stderr
  --help       print this text
  --version    print the version
";

/// Finds the squares that fit `pattern`, and prints what the flags ask for.
pub fn list_squares(
    mut pattern: MagicSquare,
    options: &Options,
    console: &Console,
) -> io::Result<Ending> {
    let mut listing = Listing::start(options, console);
    let print = |listing: &mut Listing<'_>, square: &MagicSquare| {
        listing.solution(format_args!("{square}\n"))
    };
    let calls = if options.count && !options.textbook {
        let limit = options.limit.unwrap_or(u64::MAX);
        let stats = count_squares(&pattern, limit, |done, total| listing.progress(done, total));
        listing.total(stats.solutions);
        stats.calls
    } else if !options.textbook {
        solve_pruned(&pattern, |square| print(&mut listing, square)).calls
    } else if options.trace || options.stats {
        let stats = trace(&pattern, |call| {
            listing.call(call)?;
            call.solution().map_or(ControlFlow::Continue(()), |square| print(&mut listing, square))
        });
        stats.calls
    } else {
        let _ = pattern.solve_square(0, &mut |square| print(&mut listing, square));
        0 // The literal function does not count its calls, and nobody asked.
    };
    listing.finish(calls)
}
