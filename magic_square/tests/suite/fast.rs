//! The fast layer and the traced twin, against the textbook recursion and published counts.

use std::ops::ControlFlow::{Break, Continue};

use magic_square::{MagicSquare, count_squares, solve_pruned, trace};

use crate::harness::random::Random;
use crate::harness::runner::run;

pub fn pattern(slots: &[usize]) -> MagicSquare {
    format!("{slots:?}").parse().unwrap()
}

pub fn slots(square: &MagicSquare) -> Vec<usize> {
    let n = square.size();
    (0..n * n).map(|at| square.get(at / n, at % n).into()).collect()
}

/// The first `limit` squares that the fast layer finds.
pub fn list(pattern: &MagicSquare, limit: usize) -> Vec<MagicSquare> {
    let mut squares = Vec::new();
    solve_pruned(pattern, |square| {
        squares.push(square.clone());
        if squares.len() == limit { Break(()) } else { Continue(()) }
    });
    squares
}

/// The magic square of odd size `n` that de la Loubère's method builds.
pub fn siamese(n: usize) -> Vec<usize> {
    let slot = |row, col| n * ((row + col + 1 + n / 2) % n) + (row + 2 * col + 1) % n + 1;
    (0..n * n).map(|at| slot(at / n, at % n)).collect()
}

#[test]
fn all_three_searches_agree_on_random_patterns() {
    let mut random = Random(1);
    let sources = [
        siamese(3),
        vec![16, 3, 2, 13, 5, 10, 11, 8, 9, 6, 7, 12, 4, 15, 14, 1],
        siamese(5),
        vec![1, 2, 3, 4],
    ];
    let mut solvable = 0;
    for round in 0..400 {
        let mut slots = sources[round % 4].clone();
        let count = slots.len();
        random.order(count).into_iter().take(random.below(9)).for_each(|slot| slots[slot] = 0);
        if random.below(3) == 0 {
            slots[random.below(count)] = 1 + random.below(count);
        }
        let pattern = pattern(&slots);
        let (mut textbook, mut traced) = (Vec::new(), Vec::new());
        let _ = pattern.clone().solve_square(0, &mut |square| {
            textbook.push(square.clone());
            Continue(())
        });
        trace(&pattern, |call| {
            traced.extend(call.solution().cloned());
            Continue(())
        });
        assert_eq!(list(&pattern, usize::MAX), textbook, "{pattern}");
        assert_eq!(traced, textbook, "{pattern}");
        assert_eq!(count_squares(&pattern, u64::MAX, |_, _| {}).solutions, textbook.len() as u64);
        solvable += usize::from(!textbook.is_empty());
    }
    assert!((100..300).contains(&solvable));
}

#[test]
fn blank_squares_have_the_published_counts() {
    for (n, count) in [(1, 1), (2, 0), (3, 8), (4, 7_040)] {
        let squares = list(&pattern(&vec![0; n * n]), usize::MAX);
        assert_eq!(squares.len(), count);
        assert!(squares.iter().all(MagicSquare::check_valid));
        assert!(squares.is_sorted_by(|a, b| slots(a) < slots(b)));
    }
}

#[test]
fn a_4x4_pattern_has_just_those_of_the_7040_that_fit_it() {
    let all = list(&pattern(&[0; 16]), usize::MAX);
    let all_slots: Vec<Vec<usize>> = all.iter().map(slots).collect();
    let mut random = Random(2);
    for _ in 0..200 {
        let mut givens = [0; 16];
        (0..=random.below(3)).for_each(|_| givens[random.below(16)] = 1 + random.below(16));
        let fits = |i: &usize| {
            givens.iter().zip(&all_slots[*i]).all(|(&given, &slot)| given == 0 || given == slot)
        };
        let expected: Vec<MagicSquare> =
            (0..all.len()).filter(fits).map(|i| all[i].clone()).collect();
        assert_eq!(list(&pattern(&givens), usize::MAX), expected);
    }
}

#[test]
fn large_patterns_keep_their_source_and_their_count_in_a_mirror() {
    let mut random = Random(3);
    for (n, blanks) in [(5, 18), (7, 23), (9, 27), (11, 31)].repeat(5) {
        let mut givens = siamese(n);
        random.order(n * n).into_iter().take(blanks).for_each(|slot| givens[slot] = 0);
        let squares = list(&pattern(&givens), usize::MAX);
        assert!(
            squares.contains(&pattern(&siamese(n))) && squares.iter().all(MagicSquare::check_valid)
        );
        givens.chunks_mut(n).for_each(<[usize]>::reverse);
        assert_eq!(list(&pattern(&givens), usize::MAX).len(), squares.len());
    }
}

#[test]
fn the_blank_5x5_streams_in_order_across_batches() {
    let squares = list(&pattern(&[0; 25]), 20_000);
    assert!(squares.iter().all(MagicSquare::check_valid));
    let squares: Vec<Vec<usize>> = squares.iter().map(slots).collect();
    assert!(squares.is_sorted_by(|a, b| a < b));
    // No row that starts with 1 2 can go on lower, and the batches differ in the fourth slot.
    assert_eq!(squares[0][..5], [1, 2, 13, 24, 25]);
    assert_ne!(squares[19_999][..4], squares[0][..4]);
}

#[test]
fn the_textbook_recursion_makes_the_calls_of_its_tree() {
    // The blank 3x3 has 9!/(9 - k)! calls at depth k.
    let expected: u64 = (0..=9).map(|k| (10 - k..=9).product::<u64>()).sum();
    assert_eq!(trace(&pattern(&[0; 9]), |_| Continue(())).calls, expected);
}

#[test]
fn a_count_stops_at_its_limit() {
    for (n, limit, expected) in [(3, 0, 0), (3, 7, 7), (3, 9, 8), (5, 100, 100)] {
        assert_eq!(count_squares(&pattern(&vec![0; n * n]), limit, |_, _| {}).solutions, expected);
    }
}

#[test]
fn a_5x5_with_givens_beside_its_centre_is_not_counted_as_a_blank_one() {
    for last_row in [[11, 18, 25, 2, 9], [0, 0, 0, 1, 1]] {
        let mut givens = [0; 25];
        givens[12] = 13;
        givens[20..].copy_from_slice(&last_row);
        let counted = count_squares(&pattern(&givens), u64::MAX, |_, _| {}).solutions;
        assert_eq!(counted, list(&pattern(&givens), usize::MAX).len() as u64);
    }
}

#[test]
fn the_first_6x6_after_a_given_row_is_the_smallest() {
    let mut givens = [0; 36];
    givens[..6].copy_from_slice(&[35, 1, 6, 26, 19, 24]);
    let first = list(&pattern(&givens), 1).remove(0);
    // From a constraint solver that minimised the slots one by one.
    assert_eq!(
        slots(&first)[6..],
        [
            2, 3, 4, 32, 34, 36, 8, 25, 30, 5, 21, 22, 23, 31, 16, 20, 9, 12, 29, 18, 27, 17, 13,
            7, 14, 33, 28, 11, 15, 10
        ]
    );
}

#[test]
#[ignore = "takes several seconds"]
fn a_large_limit_ends_a_count_that_has_to_build_its_squares() {
    let input = format!("5 13 {}", "* ".repeat(24));
    assert!(run(&["--count", "--limit", "1000001"], input).out.ends_with("solution 1000001.\n"));
}

#[test]
#[ignore = "takes several seconds"]
fn the_program_counts_order_five() {
    let count = |centre: &str| run(&["--count"], format!("5 {0}{centre} {0}", "* ".repeat(12))).out;
    assert!(count("*").ends_with("There were 2202441792 of solutions!\n"));
    assert!(count("25").ends_with(&format!("There were {} of solutions!\n", 8 * 4_365_792)));
}
