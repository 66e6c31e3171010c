//! The generator's puzzles, against a search that it does not use.

use hitori::{Grid, explain};

use crate::exhaustive::each_answer;
use crate::harness::generator::{assert_the_seed_decides, fresh};

#[test]
fn each_puzzle_has_exactly_one_answer() {
    for (seed, n) in [4, 4, 4, 5, 5, 6, 6, 7, 15].into_iter().enumerate() {
        let grid: Grid = fresh(seed, "--size", &n.to_string())
            .strip_prefix(&format!("{n}\n"))
            .unwrap()
            .parse()
            .unwrap();
        assert!(
            explain(&grid, |step| assert!(!step.to_string().contains("Guess"))).answer.is_some()
        );
        if n <= 7 {
            let mut legal = 0;
            each_answer(&grid, false, &mut |_, is_connected| legal += usize::from(is_connected));
            assert_eq!(legal, 1, "{grid}");
        }
    }
}

#[test]
fn the_seed_decides_the_puzzle() {
    assert_the_seed_decides("--size", "16");
}
