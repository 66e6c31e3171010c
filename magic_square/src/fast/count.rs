//! Counting the squares of a pattern.

use std::ops::ControlFlow;

use super::any_order::solve_any_order;
use super::order_five;
use crate::magic_square::{EMPTY, MagicSquare};
use crate::trace::Stats;

/// Up to this limit, finding the squares is quicker than the shortcut for size 5.
const SMALL_LIMIT: u64 = 500_000;

/// Counts the magic squares that fit `pattern`, and stops on reaching `limit`.
///
/// This has to find every square, as [`solve_any_order`] does, with one exception: a 5 × 5 that is
/// blank, or has only its centre given, is counted by a shortcut on all cores.
///
/// From time to time, `on_progress` gets the parts that are done and their total. If the total is
/// `None`, it gets the number of solutions so far.
pub fn count_squares(
    pattern: &MagicSquare,
    limit: u64,
    mut on_progress: impl FnMut(u64, Option<u64>),
) -> Stats {
    let mut slots = pattern.rows.concat();
    let centre = slots.remove(slots.len() / 2);
    let is_order_five = pattern.size() == 5 && slots.iter().all(|&slot| slot == EMPTY);
    let stats = if is_order_five && limit > SMALL_LIMIT {
        let census = order_five::census(|done, total| on_progress(done, Some(total)));
        let solutions = match centre {
            EMPTY => census.by_centre.iter().sum(),
            centre => census.by_centre[usize::from(centre)],
        };
        Stats { calls: census.calls, solutions }
    } else {
        let mut found = 0;
        solve_any_order(pattern, |_| {
            found += 1;
            on_progress(found, None);
            if found < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
    };
    Stats { solutions: stats.solutions.min(limit), ..stats }
}
