//! The generator's puzzles, against a search that it does not use.

use crate::harness::generator::{assert_the_seed_decides, fresh};
use crate::puzzles::{digits, plain_count};

#[test]
fn each_puzzle_has_exactly_one_answer_and_needs_every_given() {
    for (seed, level) in ["easy", "medium", "hard"].repeat(2).into_iter().enumerate() {
        let puzzle: sudoku::Sudoku = fresh(seed, "--level", level).parse().unwrap();
        assert_eq!(plain_count(&digits(&puzzle)), 1);
        assert_eq!(puzzle.level().unwrap().to_string(), level);
        for cell in (0..81).filter(|&cell| digits(&puzzle)[cell] != 0) {
            let mut fewer = puzzle.clone();
            fewer.clear(cell / 9, cell % 9);
            assert_eq!(fewer.backtrack(2).solutions, 2, "{puzzle}");
        }
    }
}

#[test]
fn the_seed_decides_the_puzzle() {
    assert_the_seed_decides("--level", "evil");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_named() {
    crate::harness::generator::assert_a_full_disk_is_named();
}
