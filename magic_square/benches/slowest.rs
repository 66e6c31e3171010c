//! The time to the first square with the program's default search, for many random patterns:
//! `cargo bench -p magic_square --bench slowest`.

#[path = "../../fixtures/harness/timing.rs"]
pub mod timing;

use std::ops::ControlFlow::Break;

use magic_square::{MagicSquare, solve_any_order, solve_promptly};

use timing::random::Random;

fn main() {
    let mut random = Random(1);
    for n in 6..=11 {
        let mut numbers = String::new();
        solve_any_order(&MagicSquare::new(n).expect("the sizes are legal"), |square| {
            numbers = square.to_string();
            Break(())
        });
        // Each pattern is a magic square with some numbers taken out, so it has a solution.
        let mut pattern = || {
            let mut slots: Vec<&str> = numbers.split_whitespace().collect();
            let blanks = 1 + random.below(n * n);
            random.order(n * n)[..blanks].iter().for_each(|&slot| slots[slot] = "*");
            slots.join(" ")
        };
        let patterns = (0..100).map(|_| pattern()).collect();
        timing::slowest(&format!("100 patterns of size {n}"), patterns, |text| {
            solve_promptly(&text.parse().expect("it is well-formed"), || {}, |_| Break(()))
        });
    }
}
