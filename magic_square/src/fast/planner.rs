//! Choosing a good order for the open slots.
//!
//! A wrong number shows only when some slot is computed and comes out too large, too small or
//! taken. In reading order that can be very late: with the givens in the last rows, no column is
//! checked until the end.
//!
//! The cost of an order can be estimated. Trying a slot while 10 numbers are unused turns each
//! branch into 10. If a slot is computed next, it gets one of the other 9 numbers in about 9 of n²
//! cases, and the other branches end. For each step, the planner tries every line and every slot as
//! the next one. It completes that order *greedily*, by always filling the shortest line, and keeps
//! the order with the lowest estimate.

use super::bits::{Set, members, set_of};
use super::equations::System;
use super::pattern::{Pattern, lines};
use super::plan::Plan;

/// The most time that is spent on one plan. Time is measured in calls of the search.
const MOST_EFFORT: f64 = 3e6;

/// Following a plan should take this many times as long as making it.
const SEARCH_PER_PLANNING: f64 = 5.0;

/// The search for a cheap plan. It can be paused, and continued when more time is available.
pub(super) struct Planner {
    n: usize,
    system: System,
    lines: Vec<Set>,
    /// The sets of slots that may come next in an order.
    groups: Vec<Set>,
    /// How many orders have been tried. After each round of all groups, one more step is fixed.
    tried: usize,
    best: Plan,
    /// How much time may be spent so far, measured in calls.
    granted: f64,
}

impl Planner {
    pub(super) fn new(pattern: &Pattern, system: &System) -> Self {
        let (n, lines) = (pattern.n, lines(pattern.n));
        let single_slots = members(system.open).map(|slot| 1 << slot);
        let groups = [lines[2 * n] | lines[2 * n + 1]]
            .into_iter()
            .chain(lines.clone())
            .chain(single_slots)
            .collect();
        let mut planner = Self {
            n,
            system: system.clone(),
            lines,
            groups,
            tried: 0,
            best: Plan::default(),
            granted: 0.0,
        };
        planner.best = planner.plan_after(0, 0);
        planner
    }

    /// Looks for a better plan, for as long as `effort` calls would take. It stops sooner if
    /// planning has cost a fifth of what following the plan would.
    pub(super) fn improve(&mut self, effort: f64) {
        self.granted += effort;
        while (self.work() as f64) < self.granted.min(self.best.calls / SEARCH_PER_PLANNING) {
            let (settled, group) = (self.tried / self.groups.len(), self.tried % self.groups.len());
            if settled >= self.best.steps.len() {
                break;
            }
            let other = self.plan_after(settled, self.groups[group]);
            if other.calls < self.best.calls {
                self.best = other;
            }
            self.tried += 1;
        }
    }

    /// About how long the planning has taken, measured in calls.
    pub(super) fn work(&self) -> u64 {
        (self.tried * 5 * self.n.pow(3)) as u64
    }

    pub(super) fn best(&self) -> &Plan {
        &self.best
    }

    /// Whether the best plan has had all the time that is worth spending.
    pub(super) fn is_finished(&self) -> bool {
        self.granted >= MOST_EFFORT.min(self.best.calls / SEARCH_PER_PLANNING)
    }

    /// Spends all the time that is worth spending, and returns the best plan.
    pub(super) fn finish(&mut self) -> &Plan {
        self.improve(MOST_EFFORT);
        &self.best
    }

    /// The plan that takes `settled` steps of the best one, then `group`, then the shortest lines.
    fn plan_after(&self, settled: usize, group: Set) -> Plan {
        let start = self.best.steps[..settled].iter().map(|step| step.slot);
        let mut order: Vec<usize> = start.chain(members(group)).collect();
        let mut open = self.system.open & !set_of(order.iter().copied());
        // Slots on a diagonal go first in their line, because they are in the most lines.
        let diagonals = self.groups[0];
        while let Some(line) = shortest(&self.lines, open) {
            order.extend(members(line & diagonals).chain(members(line & !diagonals)));
            open -= line;
        }
        Plan::new(self.n, self.system.clone(), &order)
    }
}

/// The open slots of the unfinished line that has the fewest. Diagonals win a tie.
fn shortest(lines: &[Set], open: Set) -> Option<Set> {
    let unfinished = lines.iter().rev().map(|line| line & open).filter(|&left| left != 0);
    unfinished.min_by_key(|left| left.count_ones())
}
