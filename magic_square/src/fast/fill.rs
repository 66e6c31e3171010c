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

/// How long a run may take before it pauses.
#[derive(Debug, Clone, Copy)]
pub(super) enum Effort {
    /// This much `work`. The search is meant to be finished later, so `weights.rs` is worth its
    /// time on large branches.
    Thorough(u64),
    /// This many calls. It is a quick try, which does not use `weights.rs`.
    Quick(u64),
}

/// What one call has left untried when a run paused: some `choices` for the slot of a step.
#[derive(Clone)]
pub(super) struct Branch {
    /// How many steps of the plan come after that one.
    steps_after: usize,
    pub(super) choices: Set,
    slots: Vec<u8>,
    rests: PerEquation,
    unused: Unused,
}

impl Branch {
    /// A branch is larger than another if it has more steps left, or as many and more choices.
    pub(super) fn size(&self) -> (usize, u32) {
        (self.steps_after, self.choices.count_ones())
    }

    pub(super) fn with_choices(&self, choices: Set) -> Self {
        Self { choices, ..self.clone() }
    }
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
    /// After a pause, all that is left to do. The deepest branch comes first.
    pub(super) untried: Vec<Branch>,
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
        let (pattern, untried) = (pattern.clone(), Vec::new());
        Self { pattern, guide, calls: 0, weighing: 0, effort, untried, on_solution }
    }

    /// The time that the run has taken, measured in calls.
    pub(super) fn work(&self) -> u64 {
        self.calls + self.weighing
    }

    /// Fills the open slots in every way that makes the square magic. Returns `Break` if it pauses,
    /// either because its effort is used up or because `on_solution` says so.
    pub(super) fn run(&mut self, plan: &Plan) -> ControlFlow<()> {
        let mut rests = PerEquation::default();
        for (rest, equation) in rests.iter_mut().zip(&plan.equations) {
            *rest = equation.rest(&self.pattern);
        }
        match self.compute(&plan.computed, &rests, Unused::new(self.pattern.unused)) {
            Some(unused) => self.go_on(&plan.steps, &rests, unused),
            None => ControlFlow::Continue(()),
        }
    }

    /// Goes on with a `branch` that an earlier run of the same `plan` has left.
    pub(super) fn resume(&mut self, plan: &Plan, branch: Branch) -> ControlFlow<()> {
        let at = plan.steps.len() - 1 - branch.steps_after;
        let (step, later) = (&plan.steps[at], &plan.steps[at + 1..]);
        self.pattern.slots = branch.slots;
        self.fill(step, later, branch.choices, &branch.rests, branch.unused)
    }

    /// Carries out `steps`. `rests` holds the sum that each equation still needs from its open
    /// slots. Usually the sieve leaves nothing to try, and then no call is made.
    #[inline(always)]
    fn go_on(&mut self, steps: &[Step], rests: &PerEquation, unused: Unused) -> ControlFlow<()> {
        let Some((step, later)) = steps.split_first() else {
            return (self.on_solution)(&self.pattern.slots);
        };
        let choices = unused.sieve(step, rests);
        if choices == 0 || (step.calls > WORTH_WEIGHING && self.is_out_of_reach(step, unused)) {
            return ControlFlow::Continue(());
        }
        self.fill(step, later, choices, rests, unused)
    }

    /// Whether `weights.rs` proves that the branch which starts with `step` has no square.
    fn is_out_of_reach(&mut self, step: &Step, unused: Unused) -> bool {
        let Effort::Thorough(_) = self.effort else { return false };
        (self.pattern.open, self.pattern.unused) = (step.open, unused.numbers);
        is_out_of_reach(&self.pattern, step.calls, &mut self.weighing)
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
        let (Effort::Thorough(most) | Effort::Quick(most)) = self.effort;
        if self.work() > most {
            return self.pause(later, choices, rests, unused);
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
            let left = self.compute(&step.computed, &next_rests, unused.without(value));
            if left.is_some_and(|left| self.go_on(later, &next_rests, left).is_break()) {
                return self.pause(later, choices, rests, unused);
            }
        }
        ControlFlow::Continue(())
    }

    /// Notes the `choices` that a call of `fill` has left, and makes its caller pause too.
    #[cold]
    fn pause(
        &mut self,
        later: &[Step],
        choices: Set,
        rests: &PerEquation,
        unused: Unused,
    ) -> ControlFlow<()> {
        if choices != 0 {
            let (steps_after, slots) = (later.len(), self.pattern.slots.clone());
            self.untried.push(Branch { steps_after, choices, slots, rests: *rests, unused });
        }
        ControlFlow::Break(())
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
