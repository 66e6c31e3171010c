//! The time to the first square, for many random 6 × 6 patterns:
//! `cargo bench -p magic_square --bench slowest`.

#[path = "../../fixtures/harness/timing.rs"]
pub mod timing;

use std::ops::ControlFlow;

use magic_square::{MagicSquare, solve_pruned};

use timing::random::Random;

fn main() {
    let mut random = Random(1);
    let first_square = |text: &str| {
        let pattern: MagicSquare = text.parse().expect("the patterns are well-formed");
        solve_pruned(&pattern, |_| ControlFlow::Break(()))
    };
    let rows = (0..1000).map(|_| first_row(&mut random)).collect();
    timing::slowest("1000 first rows", rows, first_square);
    let givens = (0..1000).map(|_| few_givens(&mut random)).collect();
    timing::slowest("1000 patterns with 1 to 4 givens", givens, first_square);
}

fn first_row(random: &mut Random) -> String {
    loop {
        let row: Vec<usize> = random.order(36)[..6].iter().map(|number| number + 1).collect();
        if row.iter().sum::<usize>() == 111 {
            return format!("{:?}", [row, vec![0; 30]].concat());
        }
    }
}

fn few_givens(random: &mut Random) -> String {
    let mut slots = [0; 36];
    let givens = random.order(36).into_iter().zip(random.order(36));
    for (slot, number) in givens.take(1 + random.below(4)) {
        slots[slot] = number + 1;
    }
    format!("{slots:?}")
}
