//! Counting all 5 × 5 magic squares without building one.
//!
//! If the order of its numbers is ignored, a line is a *hand*: five numbers that add up to 65.
//! There are 1,394 hands. A magic square has five hands without a common number as its rows, five
//! hands with one number from each row as its columns, and two diagonals (`crossing.rs`). In the
//! 3 × 3 square below, the rows are {2,4,9}, {3,5,7} and {1,6,8}, and the column {3,4,8} has one
//! number of each.
//!
//! ```text
//! 4 9 2
//! 3 5 7
//! 8 1 6
//! ```
//!
//! Two symmetries each halve the work. Swapping rows with columns gives another square, and so does
//! the *complement*, which replaces every v by 26 − v. Neither changes the 13. So list the hands
//! with 13, each next to its complement. It is enough to count the squares whose row with 13 is the
//! first of such a pair, and whose column with 13 comes later in the list. Each such row is a job
//! for one core.

mod crossing;

use std::cmp;

use self::crossing::{ALL, Census, Hand, MIDDLE, count_crossings, numbers};
use super::cores::on_all_cores;

/// Counts the squares by their centre. `on_progress` gets the finished jobs and their total.
pub(crate) fn census(on_progress: impl FnMut(u64, u64)) -> Census {
    census_of(&hands(5, 65, 25), on_progress)
}

fn census_of(hands: &[Hand], mut on_progress: impl FnMut(u64, u64)) -> Census {
    let first_rows: Vec<Hand> = hands
        .iter()
        .copied()
        .filter(|&hand| hand & MIDDLE != 0 && hand <= complement(hand))
        .collect();
    let total = first_rows.len() as u64;
    let on_done = |done: usize| on_progress(done as u64, total);
    let mut census = Census::default();
    for part in on_all_cores(first_rows, |row| count_with_first_row(row, hands), on_done) {
        census.calls += part.calls;
        census.by_centre.iter_mut().zip(part.by_centre).for_each(|(sum, more)| *sum += more);
    }
    census
}

/// Every set of `count` numbers from 1 to `largest` that add up to `sum`.
fn hands(count: u32, sum: u32, largest: u32) -> Vec<Hand> {
    if count == 0 {
        return if sum == 0 { vec![0] } else { Vec::new() };
    }
    let with_top = |top: u32| {
        hands(count - 1, sum - top, top - 1).into_iter().map(move |rest| rest | 1 << top)
    };
    (1..=largest.min(sum)).flat_map(with_top).collect()
}

fn complement(hand: Hand) -> Hand {
    numbers(hand).into_iter().map(|value| 1 << (26 - value)).sum()
}

/// Counts the squares whose row with 13 is `row`, and the squares that are symmetric to them.
fn count_with_first_row(row: Hand, hands: &[Hand]) -> Census {
    // A square counts twice, for itself and with rows and columns swapped. If the column is the
    // row's complement it counts once, because the other is counted among the complements.
    let weight = |column: Hand| match column.min(complement(column)).cmp(&row) {
        cmp::Ordering::Less => 0,
        cmp::Ordering::Equal => 1,
        cmp::Ordering::Greater => 2,
    };
    let mut census = Census::default();
    let (others, across) = sort_out(row, hands, hands);
    choose_rows(&mut vec![row], &others, &across, &weight, &mut census);

    if row != complement(row) {
        let own = census.by_centre;
        (1..=25).for_each(|centre| census.by_centre[centre] += own[26 - centre]);
    }
    census
}

/// Completes `rows` from the hands in `others`. `across` holds those that meet each row once.
fn choose_rows(
    rows: &mut Vec<Hand>,
    others: &[Hand],
    across: &[Hand],
    weight: &impl Fn(Hand) -> u64,
    census: &mut Census,
) {
    census.calls += 1;
    let left = ALL - rows.iter().sum::<Hand>();
    if let [a, b, c, d] = rows[..] {
        return count_crossings([a, b, c, d, left], across, weight, census);
    }
    // The smallest number that is left must be in some row. Taking that row next avoids finding
    // the same five rows in another order.
    for &row in others.iter().filter(|&&hand| hand >> left.trailing_zeros() & 1 == 1) {
        let (others, across) = sort_out(row, others, across);
        rows.push(row);
        choose_rows(rows, &others, &across, weight, census);
        rows.pop();
    }
}

/// Those of `others` that miss `row`, and those of `across` that meet it once.
fn sort_out(row: Hand, others: &[Hand], across: &[Hand]) -> (Vec<Hand>, Vec<Hand>) {
    (keep(others, |hand| hand & row == 0), keep(across, |hand| (hand & row).is_power_of_two()))
}

/// Like `filter`, but without an `if`, which the processor would often predict wrongly. Every hand
/// is written, and the position moves on only if the hand is wanted.
fn keep(hands: &[Hand], is_wanted: impl Fn(Hand) -> bool) -> Vec<Hand> {
    let (mut kept, mut count) = (hands.to_vec(), 0);
    for &hand in hands {
        kept[count] = hand;
        count += usize::from(is_wanted(hand));
    }
    kept.truncate(count);
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_numbers_of_hands_are_the_published_ones() {
        // OEIS A052456.
        assert_eq!(
            [hands(3, 15, 9), hands(4, 34, 16), hands(5, 65, 25)].map(|h| h.len()),
            [8, 86, 1394]
        );
    }

    #[test]
    fn using_the_symmetries_changes_no_count() {
        // To be quick, allow only a few hands with 13, each together with its complement.
        let mut hands = hands(5, 65, 25);
        hands.retain(|&hand| hand & MIDDLE == 0 || hand.min(complement(hand)) % 23 == 0);
        let mut plain = Census::default();
        for &row in hands.iter().filter(|&&hand| hand & MIDDLE != 0) {
            let (others, across) = sort_out(row, &hands, &hands);
            choose_rows(&mut vec![row], &others, &across, &|_| 1, &mut plain);
        }
        assert!(plain.by_centre.iter().sum::<u64>() > 0);
        assert_eq!(census_of(&hands, |_, _| {}).by_centre, plain.by_centre);
    }

    #[test]
    #[ignore = "takes several seconds"]
    fn the_counts_by_centre_are_the_published_ones() {
        // S. Harry White's counts for the centres 1 to 13, without rotations and reflections.
        let published: [u64; 13] = [
            4365792, 5464716, 7659936, 7835348, 9727224, 10403516, 12067524, 12448644, 13890160,
            13376136, 15735272, 15138472, 19079744,
        ];
        let by_centre = census(|_, _| {}).by_centre;
        for centre in 1..=25 {
            assert_eq!(by_centre[centre], 8 * published[centre.min(26 - centre) - 1], "{centre}");
        }
        // Schroeppel, 1973.
        assert_eq!(by_centre.iter().sum::<u64>(), 8 * 275_305_224);
    }
}
