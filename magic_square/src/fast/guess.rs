//! Guessing a first square.
//!
//! `repair.rs` quickly finds a square that is almost magic, but may never finish it. `fill.rs`
//! always finishes, but is quick only if its first choices are good. So the almost magic square is
//! a *guide* for `fill.rs`: in each slot, the numbers nearest to the guide's are tried first. If
//! that finds nothing soon, the next turn tries again with a new guide, and for a little longer.

use std::ops::ControlFlow::Break;

use super::fill::{Effort, Filler};
use super::pattern::Pattern;
use super::planner::Planner;
use super::repair::Repair;

/// How many swaps, and how many calls, the first turn may make.
const FIRST_BUDGET: u64 = 5_000;

/// Each later turn gets a fifth more.
const GROWTH: u64 = 5;

/// One swap and one guided call together take as long as about this much work of the complete
/// search.
const WORK_PER_TRY: u64 = 4;

/// What a turn has found out.
#[derive(PartialEq, Eq)]
pub(super) enum Guess {
    Nothing,
    Square(Vec<u8>),
    /// The search ended within its budget, so there is no square.
    Impossible,
}

pub(super) struct Guesser<'a> {
    pattern: &'a Pattern,
    /// Each turn improves the plan a little.
    pub(super) planner: Planner,
    repair: Repair,
    budget: u64,
}

impl<'a> Guesser<'a> {
    pub(super) fn new(pattern: &'a Pattern, planner: Planner) -> Self {
        Self { pattern, planner, repair: Repair::new(pattern), budget: FIRST_BUDGET }
    }

    /// The time that the next turn will take, measured in calls of the complete search.
    pub(super) fn next_work(&self) -> u64 {
        WORK_PER_TRY * self.budget
    }

    /// Makes one guess, and adds its calls to `calls`.
    pub(super) fn take_a_turn(&mut self, calls: &mut u64) -> Guess {
        let budget = self.budget;
        self.budget += budget / GROWTH;
        let (guide, is_magic) = self.repair.run(budget);
        if is_magic {
            return Guess::Square(guide.to_vec());
        }
        let mut guess = Guess::Nothing;
        let mut filler = Filler::new(self.pattern, Some(guide), Effort::Quick(budget), |slots| {
            guess = Guess::Square(slots.to_vec());
            Break(())
        });
        let is_whole = filler.run(self.planner.best()).is_continue();
        *calls += filler.calls;
        // This comes after the try, because the first plan starts with the shortest lines, and so
        // notices impossible givens soonest.
        self.planner.improve(budget as f64);
        if is_whole { Guess::Impossible } else { guess }
    }
}
