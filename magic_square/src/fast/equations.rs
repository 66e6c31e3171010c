//! The line sums as linear equations, and what follows from them.
//!
//! Each of the 2n + 2 lines says "these slots add up to the target". Adding and subtracting such
//! equations gives new ones. In a 3 × 3 square, add the four lines through the centre and subtract
//! the three rows: what is left is 3 × centre = 15.
//!
//! *Gaussian elimination* does this systematically. It gives each equation a *pivot*: an open slot
//! that appears in no other equation. Once the pivot is the last open slot of its equation, it can
//! be computed, and need not be tried.

use super::bits::{Set, members, set_of};
use super::pattern::{Pattern, lines};

/// Says that weight × number, added up over all slots, equals `targets` × the target.
#[derive(Debug, Clone)]
pub(super) struct Equation {
    pub(super) weights: Vec<i32>,
    targets: i32,
}

impl Equation {
    /// What the open slots of `pattern` still have to contribute.
    pub(super) fn rest(&self, pattern: &Pattern) -> i32 {
        let filled = (0..self.weights.len()).filter(|slot| pattern.open >> slot & 1 == 0);
        let terms = filled.map(|slot| self.weights[slot] * i32::from(pattern.slots[slot]));
        self.targets * pattern.target - terms.sum::<i32>()
    }

    /// The slots among `open` that stand in this equation.
    fn unknowns(&self, open: Set) -> impl Iterator<Item = usize> {
        members(open).filter(|&slot| self.weights[slot] != 0)
    }

    /// Subtracts the multiple of `other` that makes `slot` drop out. All stays in whole numbers.
    fn eliminate(&mut self, slot: usize, other: &Self) {
        let (mine, theirs) = (self.weights[slot], other.weights[slot]);
        if mine == 0 {
            return;
        }
        for (weight, other_weight) in self.weights.iter_mut().zip(&other.weights) {
            *weight = *weight * theirs - other_weight * mine;
        }
        self.targets = self.targets * theirs - other.targets * mine;

        let factor = self.weights.iter().copied().fold(self.targets, gcd).abs();
        self.divide(factor.max(1));
    }

    /// Divides both sides by `factor`, which must leave whole numbers.
    pub(super) fn divide(&mut self, factor: i32) {
        if factor != 1 {
            self.weights.iter_mut().for_each(|weight| *weight /= factor);
            self.targets /= factor;
        }
    }
}

fn gcd(a: i32, b: i32) -> i32 {
    if b == 0 || a.abs() == 1 { a } else { gcd(b, a % b) }
}

/// The equations of a square with certain slots open, after elimination.
#[derive(Debug, Clone)]
pub(super) struct System {
    pub(super) open: Set,
    /// The equations that have an open slot, each with its pivot.
    pub(super) pivots: Vec<(usize, Equation)>,
    /// The equations without an open slot. If the givens break one, there is no magic square.
    checks: Vec<Equation>,
}

impl System {
    pub(super) fn new(n: usize, open: Set) -> Self {
        let mut system = Self { open, pivots: Vec::new(), checks: Vec::new() };
        for line in lines(n) {
            let weights = (0..n * n).map(|slot| (line >> slot & 1) as i32).collect();
            system.add(Equation { weights, targets: 1 });
        }
        system
    }

    /// Whether the filled slots of `pattern` satisfy the equations that have no open slot.
    pub(super) fn allows(&self, pattern: &Pattern) -> bool {
        self.checks.iter().all(|check| check.rest(pattern) == 0)
    }

    /// Treats `slot` as filled from now on. It must not be one that can be computed.
    pub(super) fn close(&mut self, slot: usize) {
        self.open &= !(1 << slot);
        if let Some(at) = self.pivots.iter().position(|&(pivot, _)| pivot == slot) {
            let (_, equation) = self.pivots.swap_remove(at);
            self.add(equation);
        }
    }

    /// Removes the slots that can be computed now, and returns them with their equations.
    pub(super) fn take_computable(&mut self) -> Vec<(usize, Equation)> {
        let (computable, others): (Vec<_>, Vec<_>) = std::mem::take(&mut self.pivots)
            .into_iter()
            .partition(|(_, equation)| equation.unknowns(self.open).nth(1).is_none());
        self.pivots = others;
        self.open &= !set_of(computable.iter().map(|&(slot, _)| slot));
        computable
    }

    fn add(&mut self, mut equation: Equation) {
        for (pivot, other) in &self.pivots {
            equation.eliminate(*pivot, other);
        }
        let Some(pivot) = equation.unknowns(self.open).next() else {
            return self.checks.push(equation);
        };
        for (_, other) in &mut self.pivots {
            other.eliminate(pivot, &equation);
        }
        self.pivots.push((pivot, equation));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_centre_of_a_blank_3x3_is_computed() {
        let blank = Pattern::new(&crate::MagicSquare::new(3).unwrap()).unwrap();
        let computable = System::new(3, set_of(0..9)).take_computable();
        let [(slot, equation)] = &computable[..] else { panic!("{computable:?}") };
        assert_eq!((*slot, equation.rest(&blank) / equation.weights[4]), (4, 5));
    }

    #[test]
    fn one_line_follows_from_the_others() {
        for n in 3..=11 {
            assert_eq!(System::new(n, set_of(0..n * n)).pivots.len(), 2 * n + 1);
        }
    }
}
