//! Prints a fresh pattern: `cargo run --example new_magic_square -- [--seed N] [--size N]`.

#[path = "../../fixtures/harness/fresh.rs"]
pub mod fresh;

use std::ops::ControlFlow;
use std::process::ExitCode;

use magic_square::{MagicSquare, count_squares, solve_any_order};

use fresh::random::Random;

fn main() -> ExitCode {
    // No square of size 2 is magic.
    fresh::main("--size", "1 or from 3 to 11", "4", |size, random| {
        let blank = MagicSquare::new(size.parse().ok().filter(|&size| size != 2)?)?;
        loop {
            if let Some(pattern) =
                full_square(&blank, random).and_then(|it| take_numbers_out(it, random))
            {
                return Some(format!("{}\n{pattern}", pattern.size()));
            }
        }
    })
}

/// A magic square that has a random number in a random slot of each of its first rows, if one does.
fn full_square(blank: &MagicSquare, random: &mut Random) -> Option<MagicSquare> {
    let (n, mut pattern, mut found) = (blank.size(), blank.clone(), None);
    for row in 0..n / 2 {
        pattern.set(row, random.below(n), 1 + random.below(n * n) as u8);
    }
    solve_any_order(&pattern, |square| {
        found = Some(square.clone());
        ControlFlow::Break(())
    });
    found
}

/// Empties slots in a random order, wherever one solution remains, until a third of them are empty,
/// or in a small square two for each row.
fn take_numbers_out(mut square: MagicSquare, random: &mut Random) -> Option<MagicSquare> {
    let n = square.size();
    let mut wanted = (n * n).div_ceil(3).max(2 * n).min(n * n);
    let mut order = random.order(n * n);
    if n > 8 {
        // Forty blanks at random take minutes to prove unique. If the missing numbers grow from
        // row to row, few of them suit each row, and the proof is quick.
        order.sort_by_key(|&slot| {
            usize::from(square.get(slot / n, slot % n)).abs_diff(slot / n * (n + 1))
        });
    }
    for slot in order {
        let (row, col) = (slot / n, slot % n);
        let value = square.get(row, col);
        square.clear(row, col);
        let proof = count_squares(&square, 2, |_, _| {});
        if proof.calls > 1_000_000 {
            return None; // The next proofs would take longer than starting again.
        } else if proof.solutions > 1 {
            square.set(row, col, value);
        } else if wanted == 1 {
            return Some(square);
        } else {
            wanted -= 1;
        }
    }
    None
}
