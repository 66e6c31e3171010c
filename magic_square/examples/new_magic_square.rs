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
                full_square(&blank, random).and_then(|full| take_numbers_out(full, random))
            {
                return Some(format!("{}\n{pattern}", pattern.size()));
            }
        }
    })
}

/// Puts a random number in each of the first rows, and completes the square if that is possible.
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

/// Empties slots in a random order, if exactly one solution remains. It stops when a third of the
/// slots, and at least 2n, are empty.
fn take_numbers_out(mut square: MagicSquare, random: &mut Random) -> Option<MagicSquare> {
    let n = square.size();
    let mut wanted = (n * n).div_ceil(3).max(2 * n).min(n * n);
    let mut order = random.order(n * n);
    if n > 8 {
        // With forty random blanks, proving that there is one solution takes minutes. It is quick
        // if the missing numbers grow from row to row, because few then fit each row.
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
