//! The generator's puzzles, against a search that it does not use.

use std::ops::ControlFlow::Continue;

use magic_square::{MagicSquare, trace};

use crate::fast::list;
use crate::harness::generator::{assert_the_seed_decides, fresh};

#[test]
fn each_small_puzzle_has_exactly_one_answer() {
    assert_exactly_one_answer(&[(0, 1), (1, 3), (2, 3), (3, 4), (4, 4), (5, 4), (7, 6), (8, 7)]);
}

#[test]
#[ignore = "slow"]
fn each_large_puzzle_has_exactly_one_answer() {
    assert_exactly_one_answer(&[(6, 5), (9, 9), (10, 11)]);
}

fn assert_exactly_one_answer(seeds_and_sizes: &[(usize, usize)]) {
    for &(seed, n) in seeds_and_sizes {
        let text = fresh(seed, "--size", &n.to_string());
        let pattern: MagicSquare = text.strip_prefix(&format!("{n}\n")).unwrap().parse().unwrap();
        // Beyond 5 × 5 the textbook search is too slow, and the one in order has to do.
        let squares = if n <= 5 {
            trace(&pattern, |_| Continue(())).solutions as usize
        } else {
            list(&pattern, 2).len()
        };
        assert!(squares == 1 && 3 * text.matches('*').count() >= n * n, "{text}");
    }
}

#[test]
fn the_seed_decides_the_puzzle() {
    assert_the_seed_decides("--size", "2");
}
