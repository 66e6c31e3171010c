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

use super::bits::{Set, members, set_of};
use super::equations::System;
use super::pattern::{Pattern, lines};
use super::plan::Plan;

/// No more than this many calls' worth of time goes into one plan.
const MOST_EFFORT: f64 = 3e6;

/// The search for a cheap plan, which can be taken up again when more time is worth spending.
pub(super) struct Planner {
    n: usize,
    system: System,
    lines: Vec<Set>,
    /// The sets of slots that may come next in an order.
    groups: Vec<Set>,
    /// How many orders have been tried. Each time round the groups, one more step is settled.
    tried: usize,
    best: Plan,
    /// The calls' worth of time that is granted.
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

    /// Plans for another `effort` calls' worth of time. That ends sooner if it would cost a good
    /// part of what following the plan does.
    pub(super) fn improve(&mut self, effort: f64) {
        self.granted += effort;
        let cost = 5 * self.n.pow(3); // About what a plan costs to make.
        while ((self.tried * cost) as f64) < self.granted.min(self.best.calls / 5.0) {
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

    pub(super) fn best(&self) -> &Plan {
        &self.best
    }

    /// The best plan that is worth finding.
    pub(super) fn finish(&mut self) -> &Plan {
        self.improve(MOST_EFFORT);
        &self.best
    }

    /// The plan that takes `settled` steps of the best one, then `group`, then the shortest lines.
    fn plan_after(&self, settled: usize, group: Set) -> Plan {
        let start = self.best.steps[..settled].iter().map(|step| step.slot);
        let mut order: Vec<usize> = start.chain(members(group)).collect();
        let mut open = self.system.open & !set_of(order.iter().copied());
        // Slots on a diagonal go first in their line, since they close the most.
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
