//! Finding squares quickly, even where the hand-out's order would give none for years.
//!
//! `repair.rs` quickly finds a square that is almost magic, but may never finish it. `fill.rs`
//! always finishes, but is quick only if its first choices are good. So the almost magic square is
//! a *guide* for `fill.rs`: in each slot, the numbers nearest to the guide's are tried first. The
//! two take turns, and each turn may take longer than the last.
//!
//! Once a magic square is known, it is the guide for one complete search. That search finds every
//! square once, and begins with those that differ least from the known one.

use std::ops::ControlFlow::{self, Break};

use super::bits::Set;
use super::equations::System;
use super::fill::{Effort, Filler};
use super::gaps::has_impossible_slot;
use super::pattern::{Pattern, copy_into};
use super::planner::Planner;
use super::repair::Repair;
use super::weights::is_out_of_reach;
use crate::magic_square::MagicSquare;
use crate::trace::Stats;

/// If the complete search is estimated to cost at most this many turns, it is run at once.
const FEW_TURNS: u64 = 50;

/// A complete search of fewer calls than this is quicker without a guide.
const WORTH_GUIDING: f64 = 2e8;

/// How many swaps and calls the first turn may make. Each later turn gets a fifth more.
const FIRST_BUDGET: u64 = 5_000;

/// Hands the squares of [`solve_pruned`](crate::solve_pruned) to `on_solution`, once each, until it
/// returns `Break`. Their order is the one that is quickest to find, and is the same on every run.
///
/// ```
/// use std::ops::ControlFlow;
///
/// let blank = magic_square::MagicSquare::new(9).expect("9 is a legal size");
/// let stats = magic_square::solve_any_order(&blank, |square| {
///     assert!(square.check_valid());
///     ControlFlow::Break(())
/// });
/// assert_eq!(stats.solutions, 1);
/// ```
pub fn solve_any_order(
    pattern: &MagicSquare,
    mut on_solution: impl FnMut(&MagicSquare) -> ControlFlow<()>,
) -> Stats {
    let (mut square, mut solutions, mut calls) = (pattern.clone(), 0, 0);
    if let Some(pattern) = Pattern::new(pattern) {
        let _ = search(&pattern, &mut calls, |slots| {
            solutions += 1;
            on_solution(copy_into(&mut square, slots))
        });
    }
    Stats { calls, solutions }
}

fn search(
    pattern: &Pattern,
    calls: &mut u64,
    mut on_solution: impl FnMut(&[u8]) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let system = System::new(pattern.n, pattern.open);
    if !system.allows(pattern)
        || is_out_of_reach(pattern, f64::INFINITY, &mut 0)
        || has_impossible_slot(pattern)
    {
        return Break(());
    }
    let mut planner = Planner::new(pattern, &system);
    let (mut repair, mut budget) = (Repair::new(pattern), FIRST_BUDGET);
    let (mut guide, mut known) = (None, None);

    while known.is_none() && planner.best().calls > (FEW_TURNS * budget) as f64 {
        let (slots, is_magic) = repair.run(budget);
        let guide = guide.insert(slots.to_vec());
        if is_magic {
            known = Some(guide.clone());
            break;
        }
        let mut filler = Filler::new(pattern, Some(guide), Effort::AtMost(budget), |slots| {
            known = Some(slots.to_vec());
            Break(())
        });
        let flow = filler.run(planner.best(), Set::MAX);
        *calls += filler.calls;
        if flow.is_continue() {
            // The search ended within its budget, so there is no square.
            return Break(());
        }
        // This comes after the first try, because the first plan starts with the shortest lines and
        // so notices impossible givens soonest.
        planner.improve(budget as f64);
        budget += budget / 5;
    }

    if let Some(slots) = &known {
        on_solution(slots)?;
    }
    let plan = planner.finish();
    let guide = known.as_deref().or(guide.as_deref()).filter(|_| plan.calls > WORTH_GUIDING);
    let is_new = |slots: &[u8]| known.as_deref() != Some(slots);
    let mut filler = Filler::new(pattern, guide, Effort::Complete, |slots| {
        if is_new(slots) { on_solution(slots) } else { ControlFlow::Continue(()) }
    });
    let flow = filler.run(plan, Set::MAX);
    *calls += filler.calls;
    flow
}
