//! Finding squares quickly, even where the hand-out's order would give none for years.
//!
//! Two methods look for the first square. *Guessing*, in `guess.rs`, is quick if there are many
//! squares, but can seldom show that there is none. The *complete search*, in `complete.rs`, always
//! ends, but may take years. Nobody can tell beforehand which will be quicker.
//!
//! So they **take turns, and in each turn both get the same amount of work**. Then the first square
//! costs at most about twice what the quicker method needs. Work is counted in calls and not in
//! seconds, so the same method wins on every computer. With two cores, both run at the same time.
//! The complete search joins in once its plan is ready, which takes the first few turns.
//!
//! If the complete search finds a square first, it simply goes on to the end. If guessing wins, the
//! complete search starts again with that square as its guide, because more squares are likely to
//! be near it.

use std::ops::ControlFlow::{self, Break, Continue};

use super::complete::{CompleteSearch, ROUND};
use super::equations::System;
use super::gaps::has_impossible_slot;
use super::guess::{Guess, Guesser};
use super::pattern::{Pattern, copy_into};
use super::planner::Planner;
use super::weights::is_out_of_reach;
use crate::magic_square::MagicSquare;
use crate::trace::Stats;

/// A complete search of fewer calls than this is quicker without a guide.
const WORTH_GUIDING: f64 = 2e8;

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
    let mut guesser = Guesser::new(pattern, Planner::new(pattern, &system));
    let mut guess = Guess::Nothing;

    // Guessing goes on alone until the plan for the complete search is ready.
    while guess == Guess::Nothing && !guesser.planner.is_finished() {
        guess = guesser.take_a_turn(calls);
    }

    // Then the two take turns, until one of them has a result.
    if guess == Guess::Nothing {
        let plan = guesser.planner.best().clone();
        let mut complete = CompleteSearch::new(pattern, &plan, None);
        while guess == Guess::Nothing && !complete.has_squares() && !complete.is_finished() {
            let work = guesser.next_work();
            complete.round(work, Some(Box::new(|| guess = guesser.take_a_turn(calls))));
        }
        if guess == Guess::Nothing {
            return hand_on_all(complete, calls, on_solution);
        }
        *calls += complete.calls();
    }

    // Guessing has won, either with a square or with the proof that there is none.
    let Guess::Square(known) = guess else { return Continue(()) };
    on_solution(&known)?;
    let plan = guesser.planner.finish();
    let guide = (plan.calls > WORTH_GUIDING).then_some(&known[..]);
    hand_on_all(CompleteSearch::new(pattern, plan, guide), calls, |square| {
        if square == known { Continue(()) } else { on_solution(square) }
    })
}

/// Runs the `complete` search to its end, unless `on_solution` returns `Break`.
fn hand_on_all(
    mut complete: CompleteSearch<'_>,
    calls: &mut u64,
    mut on_solution: impl FnMut(&[u8]) -> ControlFlow<()>,
) -> ControlFlow<()> {
    loop {
        let flow = complete.take_squares().try_for_each(|square| on_solution(&square));
        if flow.is_break() || complete.is_finished() {
            *calls += complete.calls();
            return flow;
        }
        complete.round(ROUND, None);
    }
}
