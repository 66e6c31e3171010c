//! The code for the README's exercises: `cargo run --example answers_magic_square`.

#[path = "lesson_magic_square.rs"]
pub mod lesson;

use magic_square::MagicSquare;

use lesson::{PATTERNS, Tally, handout, keep_if_valid, row_lacks, rows, run};

fn main() {
    println!("1: {} and {}", run(handout, "* *\n* *"), run(rows, "* *\n* *"));
    println!("2: {} and {}", run(too_large, PATTERNS[0]), run(too_large, PATTERNS[1]));
    println!("3: {}", run(one_of_eight, PATTERNS[0]));
}

fn too_large(square: &mut MagicSquare, num: usize, tally: &mut Tally) {
    tally.calls += 1;
    let n = square.size();
    let (row, col) = (num / n, num % n);
    if col == 0 && row > 0 && row_lacks(square, row - 1) != 0 {
        return;
    }
    // New.
    if col > 0 && row_lacks(square, row) < 0 {
        return;
    }
    if num == n * n {
        keep_if_valid(square, tally);
        return;
    } else if !square.empty(row, col) {
        return too_large(square, num + 1, tally);
    }
    for value in 1..=(n * n) as u8 {
        if !square.taken(value) {
            square.set(row, col, value);
            too_large(square, num + 1, tally);
            square.clear(row, col);
        }
    }
}

/// Turning a square can bring its smallest corner to the top left. Mirroring it in the diagonal
/// from there swaps the top right and the bottom left. So exactly one of its eight forms passes.
fn one_of_eight(square: &mut MagicSquare, num: usize, tally: &mut Tally) {
    tally.calls += 1;
    let n = square.size();
    let (row, col) = (num / n, num % n);
    if col == 0 && row > 0 && row_lacks(square, row - 1) != 0 {
        return;
    }
    if num == n * n {
        // New.
        let (first, right) = (square.get(0, 0), square.get(0, n - 1));
        if first < right && right < square.get(n - 1, 0) && first < square.get(n - 1, n - 1) {
            keep_if_valid(square, tally);
        }
        return;
    } else if !square.empty(row, col) {
        return one_of_eight(square, num + 1, tally);
    }
    for value in 1..=(n * n) as u8 {
        if !square.taken(value) {
            square.set(row, col, value);
            one_of_eight(square, num + 1, tally);
            square.clear(row, col);
        }
    }
}
