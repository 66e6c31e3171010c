//! The flags, and which search each of them calls for.

use std::io;
use std::ops::ControlFlow;

use knights_tour::{Board, count_tours, solve_knights_tour, solve_pruned, trace};

use crate::common::console::Console;
use crate::common::listing::{Ending, Listing, Options};

pub const USAGE: &str = "\
Usage: knights_tour [FLAGS]

Asks for a board size (3 to 7) and a starting position (1,1 is the upper left
corner), and prints every knight's tour from there.

  --count      print only the number of solutions
  --limit N    stop after solution N
  --textbook   use the hand-out's literal recursion: the same output, slowly
  --trace      draw that recursion as a tree on stderr
  --stats      print the calls, the solutions and the time on stderr
  --help       print this text
  --version    print the version
";

/// Finds the tours from `row` and `col`, and prints what the flags ask for.
pub fn list_tours(
    board: Board,
    row: i32,
    col: i32,
    options: &Options,
    console: &Console,
) -> io::Result<Ending> {
    let mut listing = Listing::start(options, console);
    let print = |listing: &mut Listing<'_>, tour: &Board| {
        listing.solution(format_args!("Solution #{}:\n{tour}\n", listing.next_number()))
    };
    let calls = if options.count && !options.textbook {
        let limit = options.limit.unwrap_or(u64::MAX);
        let stats =
            count_tours(board, row, col, limit, |done, total| listing.progress(done, total));
        listing.total(stats.solutions);
        stats.calls
    } else if !options.textbook {
        solve_pruned(board, row, col, |tour| print(&mut listing, tour)).calls
    } else if options.trace || options.stats {
        let stats = trace(board, row, col, |call| {
            listing.call(call)?;
            call.solution().map_or(ControlFlow::Continue(()), |tour| print(&mut listing, tour))
        });
        stats.calls
    } else {
        let _ = solve_knights_tour(board, row, col, 1, &mut |tour| print(&mut listing, tour));
        0 // The literal function does not count its calls, and nobody asked.
    };
    listing.finish(calls)
}
