//! The same squares in the same order, without trying what cannot work.
//!
//! `planner.rs` and `fill.rs` find the squares of a pattern quickly, but in an order of their own.
//! The hand-out's order is that of a dictionary, so sorting restores it. Yet the two billion
//! squares of a blank 5 × 5 cannot be sorted first and printed later.
//!
//! So this recursion starts as the hand-out's does, fixing slots in reading order with values
//! ascending: `1 * *…`, then `1 2 *…`. As soon as few squares are left to find, it finds that
//! *batch* in the planned order, sorts it and hands it on.

use std::cell::OnceCell;
use std::ops::ControlFlow;

use crate::fast::bits::{Set, members, set_of};
use crate::fast::equations::{System, lines};
use crate::fast::fill::{Filler, Unused};
use crate::fast::plan::Plan;
use crate::fast::planner::best_plan;
use crate::magic_square::{EMPTY, MagicSquare};
use crate::stats::Stats;

/// A batch is sought when about this many squares, or fewer, are expected in it.
const EXPECTED_BATCH: f64 = 100_000.0;

/// A batch that turns out larger than this is dropped and split up, so memory has a bound.
const LARGEST_BATCH: usize = 400_000;

/// Hands every magic square that fits `pattern` to `on_solution`, in the order in which
/// [`MagicSquare::solve_square`] finds them, until it returns `Break`.
pub fn solve_pruned(
    pattern: &MagicSquare,
    on_solution: impl FnMut(&MagicSquare) -> ControlFlow<()>,
) -> Stats {
    solve_in_batches(pattern, LARGEST_BATCH, on_solution)
}

fn solve_in_batches(
    pattern: &MagicSquare,
    largest_batch: usize,
    on_solution: impl FnMut(&MagicSquare) -> ControlFlow<()>,
) -> Stats {
    let (open, unused) = open_and_unused(pattern);
    let mut search = Search {
        square: pattern.clone(),
        lines: lines(pattern.size()),
        slots: pattern.rows.concat(),
        largest_batch,
        stats: Stats::default(),
        on_solution,
    };
    // If a number is given twice, more numbers are unused than slots are open.
    if unused.count_ones() == open.count_ones() {
        let _ = search.fix_slots(&Level::new(pattern.size(), open), unused);
    }
    search.stats
}

/// The slots of `pattern` that are empty, and the numbers that it lacks.
pub(crate) fn open_and_unused(pattern: &MagicSquare) -> (Set, Set) {
    let slots = pattern.rows.iter().flatten().enumerate();
    let open = slots.filter(|&(_, &value)| value == EMPTY).map(|(slot, _)| slot);
    let unused = pattern.numbers().filter(|&value| !pattern.taken(value));
    (set_of(open), set_of(unused.map(usize::from)))
}

/// What is the same for all calls at one depth. Each part is worked out when first needed.
struct Level {
    system: System,
    plan: OnceCell<Plan>,
    next: OnceCell<Box<Level>>,
}

impl Level {
    fn new(n: usize, open: Set) -> Self {
        Self { system: System::new(n, open), plan: OnceCell::new(), next: OnceCell::new() }
    }

    /// A rough number of squares: k numbers go into k slots in k! ways, and each equation holds
    /// for about one way in n².
    fn expected_squares(&self, n: usize) -> f64 {
        let ways: f64 = (1..=self.system.open.count_ones()).map(f64::from).product();
        self.system.pivots.iter().fold(ways, |ways, _| ways / (n * n) as f64)
    }
}

struct Search<F> {
    /// The givens and the fixed slots, in reading order.
    slots: Vec<u8>,
    lines: Vec<Set>,
    /// Where a solution is put to be handed on.
    square: MagicSquare,
    largest_batch: usize,
    stats: Stats,
    on_solution: F,
}

impl<F: FnMut(&MagicSquare) -> ControlFlow<()>> Search<F> {
    fn fix_slots(&mut self, level: &Level, unused: Set) -> ControlFlow<()> {
        self.stats.calls += 1;
        let (n, open) = (self.square.size(), level.system.open);
        if !self.sums_are_in_reach(&level.system, unused) {
            return ControlFlow::Continue(());
        }
        if level.expected_squares(n) <= EXPECTED_BATCH {
            let plan = level.plan.get_or_init(|| best_plan(n, &level.system));
            if let Some(batch) = self.sorted_batch(plan, unused) {
                return batch.iter().try_for_each(|slots| self.hand_on(slots));
            }
        }
        let slot = open.trailing_zeros() as usize;
        let next = level.next.get_or_init(|| Box::new(Level::new(n, open ^ 1 << slot)));
        for value in members(unused) {
            self.slots[slot] = value as u8;
            self.fix_slots(next, unused ^ 1 << value)?;
        }
        self.slots[slot] = EMPTY;
        ControlFlow::Continue(())
    }

    /// Whether the filled slots keep the equations among themselves, and what each line lacks
    /// lies between the least and the most that unused numbers can add to it.
    fn sums_are_in_reach(&self, system: &System, unused: Set) -> bool {
        let target = self.square.target();
        let unused: Vec<usize> = members(unused).collect();
        let in_reach = |&line: &Set| {
            let so_far: usize = members(line).map(|slot| usize::from(self.slots[slot])).sum();
            let open = (line & system.open).count_ones() as usize;
            let least: usize = unused.iter().take(open).sum();
            let most: usize = unused.iter().rev().take(open).sum();
            (so_far + least..=so_far + most).contains(&target)
        };
        self.lines.iter().all(in_reach)
            && system.checks.iter().all(|check| check.rest(&self.slots, target as i32) == 0)
    }

    /// All the squares that complete `slots`, or `None` if they are too many.
    fn sorted_batch(&mut self, plan: &Plan, unused: Set) -> Option<Vec<Vec<u8>>> {
        let mut batch = Vec::new();
        let on_solution = |slots: &[u8]| {
            batch.push(slots.to_vec());
            let too_many = batch.len() > self.largest_batch;
            if too_many { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let mut filler = Filler::<_, true> { slots: self.slots.clone(), calls: 0, on_solution };
        let flow = filler.run(plan, self.square.target() as i32, Unused::new(unused));
        self.stats.calls += filler.calls;
        flow.continue_value()?;
        batch.sort_unstable();
        Some(batch)
    }

    fn hand_on(&mut self, slots: &[u8]) -> ControlFlow<()> {
        let n = self.square.size();
        for (row, values) in self.square.rows.iter_mut().zip(slots.chunks(n)) {
            row.copy_from_slice(values);
        }
        self.stats.solutions += 1;
        (self.on_solution)(&self.square)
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
            solve_in_batches(&pattern, largest_batch, |square| {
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
