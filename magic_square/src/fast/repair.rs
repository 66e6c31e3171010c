//! When guessing and repairing beats backtracking.
//!
//! Backtracking changes its first choices only after it has tried every way to go on. With a
//! hundred blanks, that never happens. *Local search* works the other way round: put the unused
//! numbers in the open slots in any order, and then swap two at a time. The *error* is how far the
//! sums of the lines are from the target, added up over all lines.
//!
//! ```text
//! 4 9 2
//! 3 5 8     Rows 2 and 3, columns 1 and 3 and the rising diagonal each miss 15 by 1. Swapping
//! 7 1 6     the 7 and the 8 takes the error from 5 to 0.
//! ```
//!
//! A swap that lowers the error is kept. One that raises it is sometimes kept too, or the search
//! would get stuck in a square that no single swap improves. This is *simulated annealing*, at a
//! fixed temperature.
//!
//! It works well with many blanks, because then there are many magic squares. With few blanks it
//! only comes close, and it can never prove that there is no square. So `guess.rs` combines it
//! with backtracking.

use super::bits::members;
use super::pattern::{MOST_LINES, Pattern};

/// An open slot, and the lines through it.
#[derive(Clone, Copy)]
struct Place {
    slot: u8,
    lines: [u8; 4],
}

/// A square that is full, but not yet magic.
pub(super) struct Repair {
    slots: Vec<u8>,
    /// The unused numbers from the smallest up, and the place of each.
    numbers: Vec<i32>,
    places: Vec<Place>,
    /// The target minus the sum of each line. The last entry is spare, and is ignored.
    lacking: [i32; MOST_LINES + 1],
    error: i32,
    /// A swap that raises the error by i is kept if a random `u32` is below entry i.
    chances: Vec<u32>,
    random: u64,
}

impl Repair {
    pub(super) fn new(pattern: &Pattern) -> Self {
        let numbers: Vec<i32> = members(pattern.unused).map(|number| number as i32).collect();
        let mut lacking = pattern.needs();
        let mut places = Vec::new();
        for (slot, number) in members(pattern.open).zip(&numbers) {
            let lines = pattern.lines_through(slot);
            lines.iter().for_each(|&line| lacking[line] -= number);
            places.push(Place { slot: slot as u8, lines: lines.map(|line| line as u8) });
        }
        // With few blanks the unused numbers lie far apart, and so every swap is a large one.
        let temperature = 0.6 * pattern.slots.len() as f64 / numbers.len().max(1) as f64;
        let chance =
            |rise: i32| ((-f64::from(rise) / temperature).exp() * f64::from(u32::MAX)) as u32;
        let chances = (0..).map(chance).take_while(|&chance| chance > 0).collect();
        let error = lacking[..MOST_LINES].iter().map(|lack| lack.abs()).sum();
        let slots = pattern.slots.clone();
        Self { slots, numbers, places, lacking, error, chances, random: 1 }
    }

    /// Tries up to `swaps` more swaps. Returns the best square on the way, and whether it is magic.
    pub(super) fn run(&mut self, swaps: u64) -> (&[u8], bool) {
        let (mut best, mut least) = (self.places.clone(), self.error);
        for _ in 0..swaps {
            if least == 0 {
                break;
            }
            self.try_swap();
            if self.error < least {
                least = self.error;
                best.copy_from_slice(&self.places);
            }
        }
        for (place, &number) in best.iter().zip(&self.numbers) {
            self.slots[usize::from(place.slot)] = number as u8;
        }
        (&self.slots, least == 0)
    }

    fn try_swap(&mut self) {
        let (count, random) = (self.numbers.len(), self.next_random());
        // Each 16 bits of `random` give one number below a bound.
        let below =
            |bound: usize, part: u32| (usize::from((random >> (16 * part)) as u16) * bound) >> 16;
        let a = below(count, 0);
        // Three swaps in four are of nearly equal numbers, which disturb the lines least.
        let b =
            if below(4, 1) > 0 { (a + 1 + below(3, 2)).min(count - 1) } else { below(count, 2) };

        let gain = self.numbers[b] - self.numbers[a];
        let rise = self.add(a, gain) + self.add(b, -gain);
        let luck = (self.next_random() >> 32) as u32;
        if rise <= 0 || self.chances.get(rise as usize).is_some_and(|&chance| luck < chance) {
            self.places.swap(a, b);
            self.error += rise;
        } else {
            self.add(a, -gain);
            self.add(b, gain);
        }
    }

    /// Adds `gain` to the lines through a place, and returns by how much the error rises.
    fn add(&mut self, place: usize, gain: i32) -> i32 {
        let mut rise = 0;
        for line in self.places[place].lines.map(usize::from) {
            if line < MOST_LINES {
                rise += (self.lacking[line] - gain).abs() - self.lacking[line].abs();
                self.lacking[line] -= gain;
            }
        }
        rise
    }

    /// A xorshift random number generator. The seed is fixed, so every run makes the same swaps.
    fn next_random(&mut self) -> u64 {
        self.random ^= self.random << 13;
        self.random ^= self.random >> 7;
        self.random ^= self.random << 17;
        self.random
    }
}
