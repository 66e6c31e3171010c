//! Choosing a good order for the open slots.
//!
//! A wrong number shows only when some slot is computed and comes out too large, too small or
//! taken. In reading order that can be very late: with the givens in the last rows, no column is
//! checked until the end.
//!
//! The cost of an order can be foreseen. Trying a slot while 10 numbers are unused makes 10
//! branches of each one. A slot that is computed next lands on one of the other 9 about 9 times in
//! n², and ends the other branches. So the planner looks ahead. For each step it tries every line
//! and every slot as the next, finishes the order by always closing the shortest line, and keeps
//! the order that is foreseen to cost least.

use crate::fast::bits::{Set, members, set_of};
use crate::fast::equations::{System, lines};
use crate::fast::plan::Plan;

/// Looking at one more plan has to be paid for by this many calls in the search.
const CALLS_PER_PLAN: f64 = 5_000.0;

/// A cheap plan for the open slots of `system`, in a square of size `n`.
pub(crate) fn best_plan(n: usize, system: &System) -> Plan {
    let lines = lines(n);
    let diagonals = lines[2 * n] | lines[2 * n + 1];
    // Slots on a diagonal go first in their line, since they close the most.
    let plan_after = |start: &[usize], group: Set| {
        let mut order: Vec<usize> = start.iter().copied().chain(members(group)).collect();
        let mut open = system.open & !set_of(order.iter().copied());
        while let Some(line) = shortest(&lines, open) {
            order.extend(members(line & diagonals).chain(members(line & !diagonals)));
            open -= line;
        }
        Plan::new(system.clone(), &order)
    };
    let single_slots = members(system.open).map(|slot| 1 << slot);
    let groups: Vec<Set> =
        [diagonals].into_iter().chain(lines.clone()).chain(single_slots).collect();

    let mut best = plan_after(&[], 0);
    // The slots whose places in the order are settled.
    let mut start = Vec::new();
    let mut spent = 0.0;
    while start.len() < best.steps.len() {
        for &group in &groups {
            spent += CALLS_PER_PLAN;
            if spent > foreseen_calls(&best, n) {
                return best;
            }
            let other = plan_after(&start, group);
            if foreseen_calls(&other, n) < foreseen_calls(&best, n) {
                best = other;
            }
        }
        start.push(best.steps[start.len()].slot);
    }
    best
}

/// The open slots of the unfinished line that has the fewest. Diagonals win a tie.
fn shortest(lines: &[Set], open: Set) -> Option<Set> {
    let unfinished = lines.iter().rev().map(|line| line & open).filter(|&left| left != 0);
    unfinished.min_by_key(|left| left.count_ones())
}

/// About how many calls it takes to follow `plan`.
fn foreseen_calls(plan: &Plan, n: usize) -> f64 {
    let mut unused = (plan.steps.len() + plan.equations.len() - plan.computed.len()) as f64;
    let (mut branches, mut calls) = (1.0, 1.0);
    for step in &plan.steps {
        branches *= unused;
        unused -= 1.0;
        for _ in &step.computed {
            branches *= unused / (n * n) as f64;
            unused -= 1.0;
        }
        calls += branches;
    }
    calls
}
