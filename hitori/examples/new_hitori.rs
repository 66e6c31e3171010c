//! Prints a fresh Hitori: `cargo run --example new_hitori -- [--seed N] [--size N]`.
//!
//! The answer is made first: erase cells until no more can be erased, and give the kept cells
//! numbers that do not repeat. Then each erased cell gets the number of a kept cell in its row or
//! column. If the solver finds that answer without a guess, every legal answer must erase those
//! cells. No other cell can be erased as well, so it is the only answer.

#[path = "../../fixtures/harness/fresh.rs"]
pub mod fresh;

use std::process::ExitCode;

use hitori::{Answer, Grid, check, explain};

use fresh::random::Random;

fn main() -> ExitCode {
    fresh::main("--size", "from 4 to 15", "8", |size, random| {
        let n = size.parse().ok().filter(|size| Grid::SIZES.contains(size))?;
        loop {
            if let Some(grid) = puzzle(n, random) {
                return Some(format!("{n}\n{}", grid.to_string().replace("  ", " ")));
            }
        }
    })
}

fn puzzle(n: usize, random: &mut Random) -> Option<Grid> {
    // A *Latin square* repeats no number in a row or a column. This one is shuffled.
    let [rows, columns, names] = [(); 3].map(|()| random.order(n));
    let latin: Vec<usize> =
        (0..n * n).map(|at| 1 + names[(rows[at / n] + columns[at % n]) % n]).collect();
    let (erased, answer) = erase_all_that_can_be(&grid_of(&latin), random);
    let twin_for = |cell: usize, random: &mut Random| loop {
        let other =
            [cell / n * n + random.below(n), random.below(n) * n + cell % n][random.below(2)];
        if !erased.contains(&other) {
            return latin[other];
        }
    };
    let mut numbers = latin.clone();
    erased.iter().for_each(|&cell| numbers[cell] = twin_for(cell, random));

    // Change one number at a time. Keep the change if the first guess then comes no sooner.
    let mut furthest = 0;
    for _ in 0..50 * n * n {
        let (mut changed, cell) = (numbers.clone(), erased[random.below(erased.len())]);
        changed[cell] = twin_for(cell, random);
        let grid = grid_of(&changed);
        let (mut steps, mut has_guessed) = (0, false);
        let outcome = explain(&grid, |step| {
            has_guessed |= step.is_guess();
            steps += usize::from(!has_guessed);
        });
        if !has_guessed && outcome.answer.as_ref() == Some(&answer) {
            return Some(grid);
        } else if steps >= furthest {
            (numbers, furthest) = (changed, steps);
        }
    }
    None
}

/// The erased cells, and the answer that they make. `latin` repeats no number, so only the other
/// two rules can stand in the way.
fn erase_all_that_can_be(latin: &Grid, random: &mut Random) -> (Vec<usize>, Answer) {
    let (n, mut erased, mut answer) = (latin.size(), Vec::new(), Answer::new(latin, |_, _| false));
    for cell in random.order(n * n) {
        answer.erase(cell / n, cell % n);
        match check(&answer) {
            Ok(()) => erased.push(cell),
            Err(_) => answer.restore(latin, cell / n, cell % n),
        }
    }
    (erased, answer)
}

fn grid_of(numbers: &[usize]) -> Grid {
    format!("{numbers:?}").parse().expect("the numbers make a square")
}
