//! How a weighted sum can prove that a pattern has no square.
//!
//! Say that two rows of a 4 × 4 have two open slots each, and that each row needs 28 more. The
//! largest unused numbers are 15, 14, 13 and 12. Either row alone could get 15 + 13. But together
//! they need 56, and the four numbers give only 54. No single line shows that.
//!
//! In general, give each line a *weight*. In the example it was 1 for the two rows and 0 for the
//! rest. The weight of a slot is the sum of the weights of its lines. The sum of weight × number is
//! largest when the largest numbers are in the heaviest slots. If even that is less than the
//! weighted sum of what the lines need, there is no square.
//!
//! Good weights are found step by step, with the *Frank-Wolfe algorithm*. Each round fills the
//! slots in that way, and moves each line's weight towards the amount that the line still lacks. A
//! line whose sum was too small thus gets larger numbers next time. If the weights shrink to zero,
//! an average of the fillings gives every line its sum, and no weights can give a proof.

use super::bits::members;
use super::pattern::{MOST_LINES, Pattern, lines};

/// A number for each line, and a spare one that stays 0. They are whole numbers, so that rounding
/// cannot lead to a wrong proof.
type PerLine = [i64; MOST_LINES + 1];

/// Weights are fixed-point numbers, and this is 1.0.
const UNIT: i64 = 1 << 10;

/// One round is made for every this many calls that a proof would save.
const CALLS_PER_ROUND: f64 = 500.0;
const MOST_ROUNDS: f64 = 1_000.0;

/// Whether weights are found that prove that `pattern` has no square. The more `calls` a search
/// would take, the longer this tries. Its time, measured in calls, is added to `work`.
pub(super) fn is_out_of_reach(pattern: &Pattern, calls: f64, work: &mut u64) -> bool {
    let needs = pattern.needs();
    let numbers: Vec<i32> = members(pattern.unused).map(|number| number as i32).collect();
    if are_lines_too_needy(pattern, &needs, &numbers) {
        return true;
    }
    let needs: PerLine = needs.map(|need| UNIT * i64::from(need));
    let slots: Vec<[usize; 4]> =
        members(pattern.open).map(|slot| pattern.lines_through(slot)).collect();
    let mut weights: PerLine = [0; MOST_LINES + 1];
    let mut by_weight: Vec<i64> = Vec::with_capacity(slots.len());

    for round in 0..(calls / CALLS_PER_ROUND).min(MOST_ROUNDS) as usize {
        *work += 10 + slots.len() as u64;
        // Each key has a slot's weight in its high bits and its index in the low eight.
        let weigh = |lines: &[usize; 4]| lines.iter().map(|&line| weights[line]).sum::<i64>();
        by_weight.clear();
        by_weight.extend(slots.iter().zip(0..).map(|(lines, place)| weigh(lines) << 8 | place));
        by_weight.sort_unstable();
        let mut lacking = needs;
        for (&key, &number) in by_weight.iter().zip(&numbers) {
            let number = UNIT * i64::from(number);
            slots[usize::from(key as u8)].iter().for_each(|&line| lacking[line] -= number);
        }
        lacking[MOST_LINES] = 0;
        if dot(&weights, &lacking) > 0 {
            return true;
        }

        // Move the weights towards `lacking`, to the point where they are nearest to zero.
        let way: PerLine = std::array::from_fn(|line| lacking[line] - weights[line]);
        let share =
            if round == 0 { 1.0 } else { -dot(&weights, &way) as f64 / dot(&way, &way) as f64 };
        weights
            .iter_mut()
            .zip(way)
            .for_each(|(weight, way)| *weight += (share * way as f64) as i64);
        if dot(&weights, &weights) < UNIT * UNIT / 4 {
            break;
        }
    }
    false
}

/// Tries some simple weights, which the rounds above would be slow to find: 1 or −1 for a single
/// line, and for the rows or columns that need the most or the least per open slot.
fn are_lines_too_needy(pattern: &Pattern, needs: &[i32], numbers: &[i32]) -> bool {
    let is_too_needy = |(need, open): (i32, usize)| {
        let (least, most) = (&numbers[..open], &numbers[numbers.len() - open..]);
        need < least.iter().sum() || need > most.iter().sum()
    };
    let open = lines(pattern.n).into_iter().map(|line| (line & pattern.open).count_ones() as usize);
    let mut lines: Vec<(i32, usize)> = needs.iter().copied().zip(open).collect();
    lines.iter().copied().any(is_too_needy)
        || lines.chunks_mut(pattern.n).take(2).any(|parallel| {
            // Groups from the other end need no test: they get the numbers that these leave.
            parallel.sort_by_key(|&(need, open)| 1_000 * need / open.max(1) as i32);
            let mut together = (0, 0);
            parallel.iter().any(|(need, open)| {
                together = (together.0 + need, together.1 + open);
                is_too_needy(together)
            })
        })
}

fn dot(a: &PerLine, b: &PerLine) -> i64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow::Continue;

    use super::super::fill::{Effort, Filler};
    use super::super::gaps::has_impossible_slot;
    use super::super::{bits::Set, equations::System, planner::Planner};
    use super::*;

    /// The number of squares by the planned search. Only a thorough run uses weights.
    fn count(pattern: &Pattern, effort: Effort) -> usize {
        let (system, mut count) = (System::new(pattern.n, pattern.open), 0);
        let mut filler = Filler::new(pattern, None, effort, |_| {
            count += usize::from(system.allows(pattern));
            Continue(())
        });
        assert!(filler.run(Planner::new(pattern, &system).finish()).is_continue());
        count
    }

    #[test]
    #[ignore = "slow"]
    fn only_patterns_without_a_square_are_out_of_reach() {
        let (mut seed, mut proved, mut solvable) = (1_u64, 0, 0);
        for (n, givens) in [(4, 2), (4, 3), (4, 4), (5, 6), (5, 7)].repeat(200) {
            let mut pattern = Pattern::new(&crate::MagicSquare::new(n).unwrap()).unwrap();
            let mut pick = |set: Set| {
                seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                members(set).nth((seed >> 33) as usize % set.count_ones() as usize).unwrap()
            };
            for _ in 0..givens {
                pattern = pattern.with(pick(pattern.open), pick(pattern.unused));
            }
            let squares = count(&pattern, Effort::Quick(u64::MAX));
            assert_eq!(count(&pattern, Effort::Thorough(u64::MAX)), squares, "{:?}", pattern.slots);
            let is_dead = is_out_of_reach(&pattern, f64::INFINITY, &mut 0);
            assert!(
                squares == 0 || !is_dead && !has_impossible_slot(&pattern),
                "{:?}",
                pattern.slots
            );
            proved += usize::from(is_dead);
            solvable += usize::from(squares > 0);
        }
        assert!(proved > 20 && solvable > 200, "{proved} {solvable}");
    }

    #[test]
    fn the_two_rows_of_the_example_are_out_of_reach() {
        let square = "1 5 * *\n2 4 * *\n16 * * *\n* * * *".parse().unwrap();
        assert!(is_out_of_reach(&Pattern::new(&square).unwrap(), f64::INFINITY, &mut 0));
    }
}
