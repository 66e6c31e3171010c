//! The same squares in the same order, without trying what cannot work.
//!
//! `planner.rs` and `fill.rs` find the squares of a pattern quickly, but in a different order. The
//! hand-out's order is *lexicographic*, as in a dictionary, so sorting restores it. But the two
//! billion squares of a blank 5 × 5 are too many to sort before printing.
//!
//! So this recursion starts as the hand-out's does. It fills the slots in reading order and tries
//! small numbers first: `1 * *…`, then `1 2 *…`. As soon as a pattern has few enough squares, it
//! finds that *batch* of squares with `fill.rs`, sorts them and passes them on.
//!
//! This uses up the small numbers first, so from size 6 on, most early branches have no square.
//! `weights.rs` and `gaps.rs` cut those off. Even so, the first square can take hours. So the
//! search can be given a budget. It counts its *work* in calls and not in seconds, so that it gives
//! up at the same point on every computer.

use std::ops::ControlFlow::{self, Break, Continue};

use super::any_order::solve_any_order;
use super::bits::members;
use super::complete::{CompleteSearch, ROUND};
use super::equations::System;
use super::fill::{Effort, Filler};
use super::gaps::{has_impossible_slot, needs_impossible_sum};
use super::pattern::{Pattern, copy_into};
use super::planner::Planner;
use super::weights::is_out_of_reach;
use crate::magic_square::MagicSquare;
use crate::trace::Stats;

/// A pattern is searched as one batch if at most this many squares are expected in it.
const EXPECTED_BATCH: f64 = 100_000.0;

/// A batch that turns out larger than this is dropped and split up, to limit memory.
const LARGEST_BATCH: usize = 400_000;

/// Until there is a square to show, a batch of more calls than this is split up too.
const FIRST_BATCH_CALLS: f64 = 3e6;

/// How many calls are spent on a quick try of the whole pattern, before any slot is filled.
const GLANCE: u64 = 20_000;

/// After this many calls without a square, a pattern is worth the slower test of `gaps.rs`.
const PATIENCE: u64 = 20_000;

/// How much work the program spends on a first square in the hand-out's order: about a quarter of a
/// second on one core. It must never be lowered, or some patterns would change their order.
const BUDGET: u64 = 21_000_000;

/// Hands every magic square that fits `pattern` to `on_solution`, in the order in which
/// [`MagicSquare::solve_square`] finds them, until it returns `Break`.
pub fn solve_pruned(
    pattern: &MagicSquare,
    on_solution: impl FnMut(&MagicSquare) -> ControlFlow<()>,
) -> Stats {
    solve_in_batches(pattern, LARGEST_BATCH, None, on_solution).0
}

/// Like [`solve_pruned`], unless the pattern is larger than 5 × 5 and a fixed amount of work finds
/// no square. Then it calls `on_switch`, and goes on as [`solve_any_order`] does.
pub fn solve_promptly(
    pattern: &MagicSquare,
    on_switch: impl FnOnce(),
    mut on_solution: impl FnMut(&MagicSquare) -> ControlFlow<()>,
) -> Stats {
    let budget = (pattern.size() > 5).then_some(BUDGET);
    let (first, has_given_up) = solve_in_batches(pattern, LARGEST_BATCH, budget, &mut on_solution);
    if !has_given_up {
        return first;
    }
    on_switch();
    let second = solve_any_order(pattern, on_solution);
    Stats { calls: first.calls + second.calls, ..second }
}

/// Also returns whether the `budget` was used up before the first square.
fn solve_in_batches(
    pattern: &MagicSquare,
    largest_batch: usize,
    budget: Option<u64>,
    on_solution: impl FnMut(&MagicSquare) -> ControlFlow<()>,
) -> (Stats, bool) {
    let (square, stats) = (pattern.clone(), Stats::default());
    let mut search =
        Search { levels: Vec::new(), square, largest_batch, budget, work: 0, stats, on_solution };
    let is_stopped =
        Pattern::new(pattern).is_some_and(|start| search.fix_slots(&start, 0).is_break());
    (search.stats, is_stopped && search.stats.solutions == 0)
}

/// What is the same for all calls at one depth.
struct Level {
    system: System,
    planner: Planner,
    /// About how many squares each call has.
    squares: f64,
}

impl Level {
    fn new(pattern: &Pattern) -> Self {
        let system = System::new(pattern.n, pattern.open);
        // k numbers go into k slots in k! ways, and each equation holds for about one way in n².
        let ways: f64 = (1..=pattern.open.count_ones()).map(f64::from).product();
        let squares = ways / (pattern.slots.len() as f64).powi(system.pivots.len() as i32);
        let mut planner = Planner::new(pattern, &system);
        if squares <= EXPECTED_BATCH {
            planner.finish();
        }
        Self { system, planner, squares }
    }
}

struct Search<F> {
    levels: Vec<Level>,
    /// Where a solution is put to be handed on.
    square: MagicSquare,
    largest_batch: usize,
    /// The most `work` that may be done. It is `None` once a square is found.
    budget: Option<u64>,
    work: u64,
    stats: Stats,
    on_solution: F,
}

impl<F: FnMut(&MagicSquare) -> ControlFlow<()>> Search<F> {
    /// Hands on the squares of `pattern`, in which `depth` slots are fixed.
    fn fix_slots(&mut self, pattern: &Pattern, depth: usize) -> ControlFlow<()> {
        if self.budget.is_some_and(|budget| self.work > budget) {
            return Break(());
        }
        let cost_of_gaps = pattern.n.pow(4) as u64 / 4;
        self.stats.calls += 1;
        self.work += cost_of_gaps;
        if needs_impossible_sum(pattern) || is_out_of_reach(pattern, f64::INFINITY, &mut self.work)
        {
            return Continue(());
        }
        if depth == self.levels.len() {
            self.levels.push(Level::new(pattern));
            self.work += self.levels[depth].planner.work();
        }
        if let Some(batch) = self.sorted_batch(pattern, depth) {
            return batch.iter().try_for_each(|slots| {
                self.stats.solutions += 1;
                self.budget = None;
                (self.on_solution)(copy_into(&mut self.square, slots))
            });
        }
        let slot = pattern.open.trailing_zeros() as usize;
        let (before, mut is_tested) = (self.stats, false);
        for value in members(pattern.unused) {
            self.fix_slots(&pattern.with(slot, value), depth + 1)?;
            let is_fruitless = self.stats.solutions == before.solutions;
            if is_fruitless && self.stats.calls - before.calls > PATIENCE && !is_tested {
                is_tested = true;
                self.work += cost_of_gaps * u64::from(pattern.open.count_ones());
                if has_impossible_slot(pattern) {
                    break;
                }
            }
        }
        Continue(())
    }

    /// All the squares of `pattern`, or `None` if there are too many. If very many are expected, it
    /// makes only a quick try. That is enough to notice impossible givens, because the plan starts
    /// with the shortest lines.
    fn sorted_batch(&mut self, pattern: &Pattern, depth: usize) -> Option<Vec<Vec<u8>>> {
        let level = &self.levels[depth];
        if !level.system.allows(pattern) {
            return Some(Vec::new());
        }
        let plan = level.planner.best();
        // Large batches take less time in total, but small ones give the first square sooner.
        let is_hurried = depth > 0 && self.stats.solutions == 0;
        let is_slow = is_hurried && plan.calls > FIRST_BATCH_CALLS && level.squares > 100.0;
        let is_batch = level.squares <= EXPECTED_BATCH && !is_slow;
        let mut batch =
            if is_batch { self.find_all(pattern, depth)? } else { self.glance(pattern, depth)? };
        batch.sort_unstable();
        Some(batch)
    }

    /// The squares of `pattern`, unless they are too many or the budget runs out.
    fn find_all(&mut self, pattern: &Pattern, depth: usize) -> Option<Vec<Vec<u8>>> {
        let mut search = CompleteSearch::new(pattern, self.levels[depth].planner.best(), None);
        let left = self.budget.map_or(u64::MAX, |budget| budget.saturating_sub(self.work));
        let mut batch: Vec<Vec<u8>> = search.take_squares().collect();
        while !search.is_finished() && batch.len() <= self.largest_batch && search.work() <= left {
            search.round(ROUND, None);
            batch.extend(search.take_squares());
        }
        self.stats.calls += search.calls();
        self.work += search.work();
        (search.is_finished() && batch.len() <= self.largest_batch).then_some(batch)
    }

    /// The squares of `pattern`, if a quick try finds them all. Below the top, it only computes the
    /// slots that the givens decide.
    fn glance(&mut self, pattern: &Pattern, depth: usize) -> Option<Vec<Vec<u8>>> {
        let (effort, mut batch) = (Effort::Quick(if depth == 0 { GLANCE } else { 0 }), Vec::new());
        let mut filler = Filler::new(pattern, None, effort, |slots| {
            batch.push(slots.to_vec());
            Continue(())
        });
        let is_whole = filler.run(self.levels[depth].planner.best()).is_continue();
        self.stats.calls += filler.calls;
        self.work += filler.work();
        is_whole.then_some(batch)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn splitting_a_batch_changes_neither_the_squares_nor_their_order() {
        let pattern: MagicSquare = "* * * * * * 2 * * * * * * * * *".parse().unwrap();
        let list = |largest_batch| {
            let mut squares = Vec::new();
            solve_in_batches(&pattern, largest_batch, None, |square| {
                squares.push(square.clone());
                ControlFlow::Continue(())
            });
            squares
        };
        let whole = list(LARGEST_BATCH);
        assert_eq!(whole.len(), 400);
        assert_eq!(list(1), whole);
        assert_eq!(list(30), whole);
    }
}
