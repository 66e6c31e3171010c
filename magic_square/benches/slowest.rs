//! The time that the program's default search needs for a first square, or to show that there is
//! none, on many random patterns: `cargo bench -p magic_square --bench slowest`.

#[path = "../../fixtures/harness/timing.rs"]
pub mod timing;

use std::ops::ControlFlow::Break;
use std::ops::RangeInclusive;

use magic_square::{MagicSquare, Stats, solve_any_order, solve_promptly};

use timing::random::Random;

/// How many blanks a half-filled pattern has. With more, a wrong given seldom rules out all
/// squares.
const HALF_FILLED: RangeInclusive<usize> = 32..=40;

fn main() {
    let mut random = Random(1);
    for n in 6..=11 {
        // Each pattern is a magic square with some numbers taken out, so it has a solution.
        let square = a_square(n);
        let patterns = (0..100).map(|_| {
            let blanks = 1 + random.below(n * n);
            with_blanks(square.clone(), &random.order(n * n)[..blanks])
        });
        time(&format!("100 patterns of size {n}"), patterns.collect());
    }
    for n in 9..=11 {
        let square = a_square(n);
        let candidates = std::iter::repeat_with(|| with_a_wrong_given(&square, &mut random));
        let patterns = candidates.filter(|pattern| first_square(pattern).solutions == 0).take(30);
        time(&format!("30 half-filled patterns of size {n} without a square"), patterns.collect());
    }
}

/// The numbers of a magic square of size `n`.
fn a_square(n: usize) -> Vec<String> {
    let mut numbers = String::new();
    solve_any_order(&MagicSquare::new(n).expect("the sizes are legal"), |square| {
        numbers = square.to_string();
        Break(())
    });
    numbers.split_whitespace().map(String::from).collect()
}

fn with_blanks(mut slots: Vec<String>, blanks: &[usize]) -> String {
    for &slot in blanks {
        slots[slot] = "*".to_owned();
    }
    slots.join(" ")
}

/// A half-filled pattern, in which one given has been replaced by the number of a blank.
fn with_a_wrong_given(square: &[String], random: &mut Random) -> String {
    let (mut slots, order) = (square.to_vec(), random.order(square.len()));
    let blanks = HALF_FILLED.start() + random.below(HALF_FILLED.count());
    slots.swap(order[0], order[blanks]);
    with_blanks(slots, &order[..blanks])
}

fn first_square(pattern: &str) -> Stats {
    solve_promptly(&pattern.parse().expect("it is well-formed"), || {}, |_| Break(()))
}

fn time(name: &str, patterns: Vec<String>) {
    timing::slowest(name, patterns, |pattern| first_square(pattern));
}
