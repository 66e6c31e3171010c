//! The generator's puzzles, against a search that it does not use.

use crate::harness::generator::{assert_the_seed_decides, fresh};
use crate::puzzles::{digits, plain_count};

#[test]
fn each_puzzle_has_exactly_one_answer() {
    for (seed, level) in ["easy", "medium", "hard"].repeat(2).into_iter().enumerate() {
        let puzzle = fresh(seed, "--level", level).parse().unwrap();
        assert_eq!(plain_count(&digits(&puzzle)), 1);
        assert_eq!(puzzle.level().unwrap().to_string(), level);
    }
}

#[test]
fn the_seed_decides_the_puzzle() {
    assert_the_seed_decides("--level", "evil");
}
