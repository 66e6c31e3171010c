//! The recursion that follows a [`Plan`]: try one slot, compute what follows, go on.
//!
//! It is `solve_square` with two changes. The slots come in the planned order, and most are
//! computed. If a row needs 20 more from two slots, then trying 6 in one puts 14 in the other.
//!
//! The *sieve* saves most of the tries as well. In that row, v is worth trying only if both v and
//! 20 − v are unused. The unused numbers are kept as a set of bits, and also in reversed bit order.
//! Then one rotation and one `&` find all such v at once.

use std::ops::ControlFlow;

use super::bits::Set;
use super::pattern::Pattern;
use super::plan::{Computed, PerEquation, Plan, Step};
use super::weights::is_out_of_reach;

/// If a branch is estimated to need more calls than this, `weights.rs` is tried on it first.
const WORTH_WEIGHING: f64 = 10_000.0;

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
pub(super) struct Unused {
    numbers: Set,
    /// Has bit `TOP - v` for each unused v.
    mirrored: Set,
}

impl Unused {
    pub(super) fn new(numbers: Set) -> Self {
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
            let rest = rests[computed.equation];
            // A rotation wraps bits around. That can only add a useless try, never lose a number.
            worth_trying &= match computed.slope {
                // The computed slot gets rest − v.
                -1 => self.mirrored.rotate_left((rest - TOP) as u32),
                // It gets rest + v.
                1 => self.numbers.rotate_right(rest as u32),
                _ => Set::MAX,
            };
        }
        worth_trying
    }
}

/// How long a run may take.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Effort {
    /// It goes on to the end, so `weights.rs` is worth its time on large branches.
    Complete,
    /// It is like `Complete`, but gives up after this much `work`.
    Limited(u64),
    /// It is a quick try, which gives up after this many calls and does not use `weights.rs`.
    AtMost(u64),
}

/// One run of a plan.
pub(super) struct Filler<'a, F> {
    /// The square so far.
    pattern: Pattern,
    /// A full square to aim for. In each slot, the numbers nearest to its number are tried first.
    guide: Option<&'a [u8]>,
    /// One for each number that is tried, as in the textbook recursion.
    pub(super) calls: u64,
    /// The time that `weights.rs` has taken, measured in calls.
    weighing: u64,
    effort: Effort,
    /// Gets each magic square, in the plan's order.
    on_solution: F,
}

impl<'a, F: FnMut(&[u8]) -> ControlFlow<()>> Filler<'a, F> {
    pub(super) fn new(
        pattern: &Pattern,
        guide: Option<&'a [u8]>,
        effort: Effort,
        on_solution: F,
    ) -> Self {
        Self { pattern: pattern.clone(), guide, calls: 0, weighing: 0, effort, on_solution }
    }

    /// The time that the run has taken, measured in calls.
    pub(super) fn work(&self) -> u64 {
        self.calls + self.weighing
    }

    /// Fills the open slots in every way that makes the square magic. The first slot of the plan
    /// gets only numbers from the set `first`.
    pub(super) fn run(&mut self, plan: &Plan, first: Set) -> ControlFlow<()> {
        let mut rests = PerEquation::default();
        for (rest, equation) in rests.iter_mut().zip(&plan.equations) {
            *rest = equation.rest(&self.pattern);
        }
        match self.compute(&plan.computed, &rests, Unused::new(self.pattern.unused)) {
            Some(unused) => self.go_on(&plan.steps, first, &rests, unused),
            None => ControlFlow::Continue(()),
        }
    }

    /// Carries out `steps`. `rests` holds the sum that each equation still needs from its open
    /// slots. Usually the sieve leaves nothing to try, and then no call is made.
    #[inline(always)]
    fn go_on(
        &mut self,
        steps: &[Step],
        allowed: Set,
        rests: &PerEquation,
        unused: Unused,
    ) -> ControlFlow<()> {
        let Some((step, later)) = steps.split_first() else {
            return (self.on_solution)(&self.pattern.slots);
        };
        match allowed & unused.sieve(step, rests) {
            0 => ControlFlow::Continue(()),
            choices => self.fill(step, later, choices, rests, unused),
        }
    }

    /// Tries each of `choices` in the slot of `step`.
    fn fill(
        &mut self,
        step: &Step,
        later: &[Step],
        mut choices: Set,
        rests: &PerEquation,
        unused: Unused,
    ) -> ControlFlow<()> {
        match self.effort {
            Effort::AtMost(calls) if self.calls > calls => return ControlFlow::Break(()),
            Effort::Limited(most) if self.work() > most => return ControlFlow::Break(()),
            Effort::Complete | Effort::Limited(_) if step.calls > WORTH_WEIGHING => {
                (self.pattern.open, self.pattern.unused) = (step.open, unused.numbers);
                if is_out_of_reach(&self.pattern, step.calls, &mut self.weighing) {
                    return ControlFlow::Continue(());
                }
            }
            _ => {}
        }
        while choices != 0 {
            let value = match self.guide {
                Some(guide) => nearest(choices, guide[step.slot].into()),
                None => choices.trailing_zeros() as i32,
            };
            choices ^= BIT[value as usize];
            self.pattern.slots[step.slot] = value as u8;
            let next_rests: PerEquation = std::array::from_fn(|i| {
                rests[i] - i32::from(step.weights[i]) * i32::from(value as i16)
            });
            if let Some(unused) = self.compute(&step.computed, &next_rests, unused.without(value)) {
                self.go_on(later, Set::MAX, &next_rests, unused)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Fills the `computed` slots, and returns the numbers that are still unused. Returns `None` if
    /// a slot would need a number that is taken or out of range.
    #[inline(always)]
    fn compute(
        &mut self,
        computed: &[Computed],
        rests: &PerEquation,
        mut unused: Unused,
    ) -> Option<Unused> {
        self.calls += 1;
        for &Computed { slot, equation, weight, .. } in computed {
            let value = divide(rests[equation], weight).filter(|&value| unused.contains(value))?;
            self.pattern.slots[slot] = value as u8;
            unused = unused.without(value);
        }
        Some(unused)
    }
}

/// The member of `set` that is nearest to `aim`.
fn nearest(set: Set, aim: i32) -> i32 {
    let (up, down) = ((set >> aim).trailing_zeros(), (set << (TOP - aim)).leading_zeros());
    if up <= down { aim + up as i32 } else { aim - down as i32 }
}

/// `rest / weight`, if that is a whole number.
fn divide(rest: i32, weight: i32) -> Option<i32> {
    match weight {
        1 => Some(rest),
        _ => (rest % weight == 0).then(|| rest / weight),
    }
}
