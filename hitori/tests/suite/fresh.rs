//! The generator's puzzles, against a search that it does not use.

use hitori::{Grid, explain};

use crate::exhaustive::each_answer;
use crate::harness::runner::example;

fn fresh(seed: usize, value: &str) -> String {
    example("new_hitori", &["--seed", &seed.to_string(), "--size", value]).out
}

#[test]
fn each_puzzle_has_exactly_one_answer() {
    for (seed, n) in [4, 4, 4, 5, 5, 6, 6, 7, 15].into_iter().enumerate() {
        let grid: Grid =
            fresh(seed, &n.to_string()).strip_prefix(&format!("{n}\n")).unwrap().parse().unwrap();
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
    let unseeded = example("new_hitori", &[]);
    let seed = unseeded.err.trim().strip_prefix("seed: ").unwrap();
    assert_eq!(example("new_hitori", &["--seed", seed]).out, unseeded.out);
    assert_ne!(example("new_hitori", &["--seed=0"]).out, example("new_hitori", &["--seed=1"]).out);
    assert_eq!(example("new_hitori", &["--size", "16"]).status, 2);
}
