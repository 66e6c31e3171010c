//! The code for the README's exercises: `cargo run --example answers_sudoku`.

#[path = "lesson_sudoku.rs"]
pub mod lesson;

use sudoku::Sudoku;

use lesson::ladder::shared::{print_answer, try_rung};
use lesson::ladder::{Rung, Tally, run};
use lesson::{blanks, candidates, fewest_candidates};

fn main() {
    // The answer to exercise 1 is a rung of the lesson. For exercise 2, this runs `with_a_bug`
    // as it is, so that you can see the complaint.
    let rungs: [Rung; 4] = [lesson::textbook, lesson::with_a_bug, downwards, all_units];
    for (exercise, rung) in (1..).zip(rungs) {
        print_answer(exercise, try_rung(run, rung, &lesson::PUZZLES));
    }
}

fn downwards(sudoku: &mut Sudoku, depth: usize, tally: &mut Tally) {
    tally.count(sudoku, depth);
    let blanks = blanks(sudoku);
    if blanks.is_empty() {
        tally.found.push(sudoku.clone());
        return;
    }
    let (row, col) = fewest_candidates(sudoku, &blanks);
    let mut digits = candidates(sudoku, row, col);
    // New.
    digits.reverse();
    for digit in digits {
        sudoku.set(row, col, digit);
        downwards(sudoku, depth + 1, tally);
        sudoku.clear(row, col);
    }
}

fn all_units(sudoku: &mut Sudoku, depth: usize, tally: &mut Tally) {
    tally.count(sudoku, depth);
    let blanks = blanks(sudoku);
    if blanks.is_empty() {
        tally.found.push(sudoku.clone());
        return;
    }
    let (mut row, mut col) = fewest_candidates(sudoku, &blanks);
    let mut digits = candidates(sudoku, row, col);
    // New: units 0 to 8 are the rows, 9 to 17 the columns, and 18 to 26 the boxes.
    for unit in 0..27 {
        for digit in 1..=9 {
            let mut places = Vec::new();
            for &(r, c) in &blanks {
                let units = [r, 9 + c, 18 + r / 3 * 3 + c / 3];
                if units.contains(&unit) && candidates(sudoku, r, c).contains(&digit) {
                    places.push((r, c));
                }
            }
            if places.len() == 1 && digits.len() > 1 {
                (row, col) = places[0];
                digits = vec![digit];
            }
        }
    }
    for digit in digits {
        sudoku.set(row, col, digit);
        all_units(sudoku, depth + 1, tally);
        sudoku.clear(row, col);
    }
}
