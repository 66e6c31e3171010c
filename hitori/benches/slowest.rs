//! The fast layer on small changes to a hard board: `cargo bench -p hitori --bench slowest`.

#[path = "../../fixtures/harness/timing.rs"]
pub mod timing;

use hitori::solve;

use timing::random::Random;

/// The size 15, and then the numbers.
const HARD: &str = include_str!("../../fixtures/hitori/extra/separate_groups.in");

fn main() {
    let mut random = Random(1);
    let changed = |_: usize| {
        let mut numbers: Vec<&str> = HARD.split_whitespace().skip(1).take(225).collect();
        for _ in 0..=random.below(3) {
            // A cell gets the number of another cell in its row or its column.
            let (cell, other) = (random.below(225), random.below(15));
            numbers[cell] =
                numbers[[cell / 15 * 15 + other, other * 15 + cell % 15][random.below(2)]];
        }
        numbers.join(" ")
    };
    let boards = (0..500).map(changed).collect();
    timing::slowest("500 boards with 1 to 3 cells changed", boards, |text| {
        solve(&text.parse().expect("the numbers make a square"))
    });
}
