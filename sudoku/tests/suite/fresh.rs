//! The generator's puzzles, against a search that it does not use.

use crate::harness::runner::example;
use crate::puzzles::{digits, plain_count};

fn fresh(seed: usize, value: &str) -> String {
    example("new_sudoku", &["--seed", &seed.to_string(), "--level", value]).out
}

#[test]
fn each_puzzle_has_exactly_one_answer() {
    for (seed, level) in ["easy", "medium", "hard"].repeat(2).into_iter().enumerate() {
        let puzzle = fresh(seed, level).parse().unwrap();
        assert_eq!(plain_count(&digits(&puzzle)), 1);
        assert_eq!(puzzle.level().unwrap().to_string(), level);
    }
}

#[test]
fn the_seed_decides_the_puzzle() {
    let unseeded = example("new_sudoku", &[]);
    let seed = unseeded.err.trim().strip_prefix("seed: ").unwrap();
    assert_eq!(example("new_sudoku", &["--seed", seed]).out, unseeded.out);
    assert_ne!(example("new_sudoku", &["--seed=0"]).out, example("new_sudoku", &["--seed=1"]).out);
    assert_eq!(example("new_sudoku", &["--level", "evil"]).status, 2);
}
