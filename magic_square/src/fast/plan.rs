//! A plan: which slots to try, in which order, and which to compute after each.
//!
//! ```text
//! 4 a b     The 5 is computed before anything is tried. It and the 4 give g.
//! c 5 d     Then one step is enough: try a, and the equations give b, c, d, e and f.
//! e f g
//! ```

use super::bits::{Set, members};
use super::equations::{Equation, System};
use super::pattern::MOST_LINES;

/// A number for each equation of a plan.
pub(super) type PerEquation = [i32; MOST_LINES];

/// A slot that is computed: the sum that its equation still needs, divided by its `weight`.
#[derive(Debug, Clone, Copy)]
pub(super) struct Computed {
    pub(super) slot: usize,
    pub(super) equation: usize,
    pub(super) weight: i32,
    /// How much its number changes when the number tried just before it grows by 1. If that is not
    /// a whole number, this is 0.
    pub(super) slope: i16,
}

/// A slot to try numbers in, and the slots that can be computed after it.
#[derive(Debug, Clone)]
pub(super) struct Step {
    pub(super) slot: usize,
    /// The slot's weight in each equation. They are small, and `i16`s multiply faster.
    pub(super) weights: [i16; MOST_LINES],
    pub(super) computed: Vec<Computed>,
    /// The slots that are open before this step.
    pub(super) open: Set,
    /// About how many calls it takes to fill them.
    pub(super) calls: f64,
}

/// An order for the open slots. It depends on where the givens are, not on what they are.
#[derive(Debug, Clone, Default)]
pub(super) struct Plan {
    pub(super) equations: Vec<Equation>,
    /// The slots that the givens alone decide.
    pub(super) computed: Vec<Computed>,
    pub(super) steps: Vec<Step>,
    /// About how many calls it takes to follow the plan.
    pub(super) calls: f64,
}

impl Plan {
    /// The plan that tries the open slots in the given `order`, and any others in reading order.
    pub(super) fn new(n: usize, mut system: System, order: &[usize]) -> Self {
        let next_slot = |open: Set| {
            order.iter().copied().chain(members(open)).find(|slot| open >> slot & 1 == 1)
        };
        let mut plan = Self::default();
        plan.computed = plan.adopt(&mut system);
        while let Some(slot) = next_slot(system.open) {
            let open = system.open;
            system.close(slot);
            let computed = plan.adopt(&mut system);
            plan.steps.push(Step { slot, weights: [0; MOST_LINES], computed, open, calls: 0.0 });
        }
        for step in plan.steps.iter_mut().rev() {
            // Each unused number is a branch. It goes on only if the computed numbers are unused.
            let unused = f64::from(step.open.count_ones());
            let chances = (1..=step.computed.len()).map(|i| (unused - i as f64) / (n * n) as f64);
            plan.calls = unused * chances.product::<f64>() * (1.0 + plan.calls);
            step.calls = plan.calls;
            for (weight, equation) in step.weights.iter_mut().zip(&plan.equations) {
                *weight = equation.weights[step.slot] as i16;
            }
            for computed in step.computed.iter_mut().filter(|computed| computed.weight == 1) {
                computed.slope = -step.weights[computed.equation];
            }
        }
        plan
    }

    /// Moves the equations that compute a slot from `system` into the plan.
    fn adopt(&mut self, system: &mut System) -> Vec<Computed> {
        let adopt = |(slot, mut equation): (usize, Equation)| {
            equation.divide(equation.weights[slot].signum());
            let weight = equation.weights[slot];
            self.equations.push(equation);
            Computed { slot, equation: self.equations.len() - 1, weight, slope: 0 }
        };
        system.take_computable().into_iter().map(adopt).collect()
    }
}
