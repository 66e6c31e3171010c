//! The code for the README's exercises: `cargo run --example answers_magic_square`.

#[path = "lesson_magic_square.rs"]
pub mod lesson;

use magic_square::MagicSquare;

use lesson::ladder::shared::{print_answer, try_rung};
use lesson::ladder::{Rung, Tally, run};
use lesson::{column_lacks, keep_if_valid, row_lacks, target};

fn main() {
    // The answer to exercise 1 is a rung of the lesson. For exercise 2, this runs `with_a_bug`
    // as it is, so that you can see the complaint.
    let rungs: [Rung; 4] = [lesson::handout, lesson::with_a_bug, too_large, rising];
    for (exercise, rung) in (1..).zip(rungs) {
        print_answer(exercise, try_rung(run, rung, &lesson::PATTERNS));
    }
}

fn too_large(square: &mut MagicSquare, num: usize, tally: &mut Tally) {
    tally.count(square, num);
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

fn rising(square: &mut MagicSquare, num: usize, tally: &mut Tally) {
    tally.count(square, num);
    let n = square.size();
    let (row, col) = (num / n, num % n);
    if col == 0 && row > 0 && row_lacks(square, row - 1) != 0 {
        return;
    }
    if row == n - 1 && col > 0 && column_lacks(square, col - 1) != 0 {
        return;
    }
    // New.
    if row == n - 1 && col == 1 {
        let mut sum = 0;
        for i in 0..n {
            sum += square.get(i, n - 1 - i) as i32;
        }
        if sum != target(n) {
            return;
        }
    }
    if num == n * n {
        keep_if_valid(square, tally);
        return;
    } else if !square.empty(row, col) {
        return rising(square, num + 1, tally);
    }
    for value in 1..=(n * n) as u8 {
        if !square.taken(value) {
            square.set(row, col, value);
            rising(square, num + 1, tally);
            square.clear(row, col);
        }
    }
}
