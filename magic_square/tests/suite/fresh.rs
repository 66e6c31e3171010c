//! The generator's puzzles, against a search that it does not use.

use std::ops::ControlFlow::Continue;

use magic_square::{MagicSquare, trace};

use crate::fast::list;
use crate::harness::runner::example;

fn fresh(seed: usize, value: &str) -> String {
    example("new_magic_square", &["--seed", &seed.to_string(), "--size", value]).out
}

#[test]
fn each_puzzle_has_exactly_one_answer() {
    for (seed, n) in [1, 3, 3, 4, 4, 4, 5, 6, 7, 9, 11].into_iter().enumerate() {
        let text = fresh(seed, &n.to_string());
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
    let unseeded = example("new_magic_square", &[]);
    let seed = unseeded.err.trim().strip_prefix("seed: ").unwrap();
    assert_eq!(example("new_magic_square", &["--seed", seed]).out, unseeded.out);
    assert_ne!(
        example("new_magic_square", &["--seed=0"]).out,
        example("new_magic_square", &["--seed=1"]).out
    );
    assert_eq!(example("new_magic_square", &["--size", "2"]).status, 2);
}
