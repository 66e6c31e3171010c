//! Proving that a pattern has no square, because the unused numbers cannot make a needed sum.
//!
//! Say that a column needs 13 more from three open slots, and the smallest unused numbers are 3, 4,
//! 5 and 7. They can add up to 12 or to 14, but not to 13. `weights.rs` cannot see this gap,
//! because it looks only at the smallest and the largest sum.
//!
//! This is the *subset sum* problem. It is solved here for each line, and for each set of a few
//! lines that share no open slot, since those can be treated as one long line.

use super::bits::{Set, members};
use super::pattern::{Pattern, lines};

/// At most this many lines are tested together. A large square has millions of larger sets.
const MOST_TOGETHER: usize = 5;

/// Whether some lines of `pattern` need a sum that the unused numbers cannot make.
pub(super) fn needs_impossible_sum(pattern: &Pattern) -> bool {
    let open = lines(pattern.n).into_iter().map(|line| line & pattern.open);
    let lines: Vec<(Set, i32)> = open.zip(pattern.needs()).filter(|&(open, _)| open != 0).collect();
    Sums::new(pattern.unused).fail_for(0, 0, &lines, MOST_TOGETHER)
}

/// Whether there is an open slot in which every unused number leads to an impossible sum. This
/// slower test also finds a conflict between two lines that cross.
pub(super) fn has_impossible_slot(pattern: &Pattern) -> bool {
    members(pattern.open).any(|slot| {
        members(pattern.unused).all(|value| needs_impossible_sum(&pattern.with(slot, value)))
    })
}

/// The sums that k of the unused numbers can make, for each k.
struct Sums {
    /// Entry k is the sum of the k smallest numbers.
    least: Vec<i32>,
    /// Entry k has bit i if k numbers can add up to `least[k] + i`. Larger sums are not recorded.
    above_least: Vec<Set>,
}

impl Sums {
    /// Builds the table by dynamic programming, with one more number allowed in each round.
    fn new(unused: Set) -> Self {
        let numbers: Vec<i32> = members(unused).map(|number| number as i32).collect();
        let (mut least, mut above_least) = (vec![0], vec![1]);
        for (round, &number) in numbers.iter().enumerate() {
            least.push(least[round] + number);
            above_least.push(0);
            for k in (0..=round).rev() {
                above_least[k + 1] |= above_least[k] << (number - numbers[k]);
            }
        }
        Self { least, above_least }
    }

    /// Whether `count` numbers may add up to `sum`. It is false only if they cannot.
    fn allow(&self, count: usize, sum: i32) -> bool {
        let extra = sum - self.least[count];
        extra >= Set::BITS as i32 || extra >= 0 && self.above_least[count] >> extra & 1 == 1
    }

    /// Whether `slots` cannot get their `need`, alone or together with up to `room` of `lines`.
    fn fail_for(&self, slots: Set, need: i32, lines: &[(Set, i32)], room: usize) -> bool {
        // If these slots need a large sum, the other slots are left with a small one.
        let (count, all) = (slots.count_ones() as usize, self.least.len() - 1);
        if !self.allow(count, need) || !self.allow(all - count, self.least[all] - need) {
            return true;
        }
        room > 0
            && lines.iter().enumerate().any(|(at, &(open, more))| {
                open & slots == 0
                    && self.fail_for(slots | open, need + more, &lines[at + 1..], room - 1)
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gaps_are_found_in_one_line_in_several_and_where_two_cross() {
        let pattern = |start: &str| {
            let text = start.to_owned() + &" *".repeat(36 - start.split(' ').count());
            Pattern::new(&text.parse().unwrap()).unwrap()
        };
        // Column 5 is the example at the top of this file.
        let one = "1 2 6 35 31 36 * * * * * * * * * * 34 * * * * * * * * * * * 33";
        assert!(needs_impossible_sum(&pattern(one)));
        // Two columns and a diagonal need 309, but twelve numbers give 310, or at most 308.
        assert!(needs_impossible_sum(&pattern("8 3 35 25 22 18 1 2 5 33 34 36")));
        // Column 1 needs 30, 33 and 34, and the rising diagonal can use none of them.
        let crossing = pattern("1 2 11 26 35 36 7 * * * * * * * * * * * * * * * * * 6 32");
        assert!(!needs_impossible_sum(&crossing) && has_impossible_slot(&crossing));
    }
}
