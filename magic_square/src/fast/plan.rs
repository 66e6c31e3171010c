//! A plan: which slots to try, in which order, and which to compute after each.
//!
//! ```text
//! 4 a b     The 5 is computed before anything is tried. It and the 4 give g.
//! c 5 d     Then one step is enough: try a, and the equations give b, c, d, e and f.
//! e f g
//! ```

use std::ops::Range;

use crate::fast::bits::{Set, members};
use crate::fast::equations::{Equation, System};

/// The most slots that can be computed: one for each line of the largest square.
const MOST_COMPUTED: usize = 2 * 11 + 2;

/// A number for each equation of a plan.
pub(crate) type PerEquation = [i32; MOST_COMPUTED];

/// A slot whose number is the rest of an equation, divided by the slot's weight in it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Computed {
    pub(crate) slot: usize,
    pub(crate) equation: usize,
    pub(crate) weight: i32,
}

/// A slot to try numbers in, and the slots that can be computed after it.
#[derive(Debug)]
pub(crate) struct Step {
    pub(crate) slot: usize,
    /// The slot's weight in each equation.
    pub(crate) weights: PerEquation,
    /// The equations that compute their slot at this step or a later one.
    pub(crate) unfinished: Range<usize>,
    pub(crate) computed: Vec<Computed>,
}

/// An order for the open slots. It depends on where the givens are, not on what they are.
#[derive(Debug, Default)]
pub(crate) struct Plan {
    pub(crate) equations: Vec<Equation>,
    /// The slots that the givens alone decide.
    pub(crate) computed: Vec<Computed>,
    pub(crate) steps: Vec<Step>,
}

impl Plan {
    /// The plan that always tries the first slot of `order` that is still open, and after those
    /// goes on in reading order.
    pub(crate) fn new(mut system: System, order: &[usize]) -> Self {
        let next_slot = |open: Set| {
            order.iter().copied().chain(members(open)).find(|slot| open >> slot & 1 == 1)
        };
        let mut plan = Self::default();
        plan.computed = plan.adopt(&mut system);
        while let Some(slot) = next_slot(system.open) {
            system.close(slot);
            let unfinished = plan.equations.len()..plan.equations.len() + system.pivots.len();
            let computed = plan.adopt(&mut system);
            plan.steps.push(Step { slot, weights: PerEquation::default(), unfinished, computed });
        }
        for step in &mut plan.steps {
            for (weight, equation) in step.weights.iter_mut().zip(&plan.equations) {
                *weight = equation.weights[step.slot];
            }
        }
        plan
    }

    /// Moves the equations that compute a slot from `system` into the plan.
    fn adopt(&mut self, system: &mut System) -> Vec<Computed> {
        let adopt = |(slot, equation): (usize, Equation)| {
            let weight = equation.weights[slot];
            self.equations.push(equation);
            Computed { slot, equation: self.equations.len() - 1, weight }
        };
        system.take_computable().into_iter().map(adopt).collect()
    }
}
