//! The recursion that follows a [`Plan`]: try one slot, compute what follows, go on.
//!
//! It is `solve_square` with two changes. The slots come in the planned order, and most are
//! computed. If a row needs 20 more from two slots, then trying 6 in one puts 14 in the other.
//!
//! The *sieve* saves most of the tries as well. In that row, v is worth trying only if both v and
//! 20 − v are unused. With the unused numbers as a set of bits, and a mirror image of that set, one
//! shift and one `&` find all such v at once.

use std::ops::ControlFlow;

use crate::fast::bits::{Set, members};
use crate::fast::plan::{Computed, PerEquation, Plan, Step};

/// The highest bit of a [`Set`].
const TOP: i32 = Set::BITS as i32 - 1;

/// `1 << i` for each i. Looking it up is quicker than shifting across the two halves of a `u128`.
static BIT: [Set; Set::BITS as usize] = {
    let mut table = [0; Set::BITS as usize];
    let mut i = 0;
    while i < table.len() {
        table[i] = 1 << i;
        i += 1;
    }
    table
};

/// The numbers that are not in the square yet.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Unused {
    numbers: Set,
    /// Has bit `TOP - v` for each unused v.
    mirrored: Set,
}

impl Unused {
    pub(crate) fn new(numbers: Set) -> Self {
        Self { numbers, mirrored: numbers.reverse_bits() }
    }

    fn contains(self, value: i32) -> bool {
        (0..=TOP).contains(&value) && self.numbers & BIT[value as usize] != 0
    }

    fn without(self, value: i32) -> Self {
        let [bit, mirrored_bit] = [value, TOP - value].map(|bit| BIT[bit as usize]);
        Self { numbers: self.numbers ^ bit, mirrored: self.mirrored ^ mirrored_bit }
    }

    /// The numbers that are worth trying in the slot of `step`.
    fn sieve(self, step: &Step, rests: &PerEquation) -> Set {
        let mut worth_trying = self.numbers;
        for computed in &step.computed {
            let rest = rests[computed.equation] * computed.weight;
            worth_trying &= match step.weights[computed.equation] * computed.weight {
                // The computed slot gets rest − v.
                1 => shift(self.mirrored, rest - TOP),
                // It gets rest + v.
                -1 => shift(self.numbers, -rest),
                _ => Set::MAX,
            };
            if worth_trying == 0 {
                break;
            }
        }
        worth_trying
    }
}

/// Adds `by` to every member of `set`, and drops those that fall outside.
fn shift(set: Set, by: i32) -> Set {
    let distance = by.unsigned_abs();
    if by < 0 { set.checked_shr(distance) } else { set.checked_shl(distance) }.unwrap_or(0)
}

/// One run of a plan. The sieve can be left out, to measure what it saves.
pub(crate) struct Filler<F, const SIEVE: bool> {
    /// The square in reading order.
    pub(crate) slots: Vec<u8>,
    /// One for each number that is tried, as in the literal recursion.
    pub(crate) calls: u64,
    /// Gets each magic square, in the plan's order.
    pub(crate) on_solution: F,
}

impl<F: FnMut(&[u8]) -> ControlFlow<()>, const SIEVE: bool> Filler<F, SIEVE> {
    /// Fills the open slots, which are 0, in every way that makes the square magic.
    pub(crate) fn run(&mut self, plan: &Plan, target: i32, unused: Unused) -> ControlFlow<()> {
        let mut rests = PerEquation::default();
        for (rest, equation) in rests.iter_mut().zip(&plan.equations) {
            *rest = equation.rest(&self.slots, target);
        }
        match self.compute(&plan.computed, &rests, unused) {
            Some(unused) => self.fill(&plan.steps, &rests, unused),
            None => ControlFlow::Continue(()),
        }
    }

    /// Takes the `steps`. `rests` holds what each equation still needs from the slots that are
    /// not tried yet.
    fn fill(&mut self, steps: &[Step], rests: &PerEquation, unused: Unused) -> ControlFlow<()> {
        let Some((step, later)) = steps.split_first() else {
            return (self.on_solution)(&self.slots);
        };
        let mut next_rests = PerEquation::default();
        for value in members(if SIEVE { unused.sieve(step, rests) } else { unused.numbers }) {
            let value = value as i32;
            self.slots[step.slot] = value as u8;
            for i in step.unfinished.clone() {
                next_rests[i] = rests[i] - step.weights[i] * value;
            }
            if let Some(unused) = self.compute(&step.computed, &next_rests, unused.without(value)) {
                self.fill(later, &next_rests, unused)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Fills the `computed` slots and returns what is unused then, unless one of them needs a
    /// number that it cannot have.
    #[inline(always)]
    fn compute(
        &mut self,
        computed: &[Computed],
        rests: &PerEquation,
        mut unused: Unused,
    ) -> Option<Unused> {
        self.calls += 1;
        for &Computed { slot, equation, weight } in computed {
            let value = divide(rests[equation], weight).filter(|&value| unused.contains(value))?;
            self.slots[slot] = value as u8;
            unused = unused.without(value);
        }
        Some(unused)
    }
}

/// `rest / weight`, if that is a whole number.
fn divide(rest: i32, weight: i32) -> Option<i32> {
    match weight {
        1 | -1 => Some(rest * weight),
        _ => (rest % weight == 0).then(|| rest / weight),
    }
}
