//! The code for the README's exercises: `cargo run --example answers_sudoku`.

#[path = "lesson_sudoku.rs"]
pub mod lesson;

use sudoku::Sudoku;

use lesson::{PUZZLES, Tally, blanks, candidates, fewest_first, run};

fn main() {
    println!("1: {}", run(fewest_first, &PUZZLES[0].replacen('3', "*", 1)));
    println!("2: {} and {}", run(downwards, PUZZLES[0]), run(downwards, PUZZLES[1]));
    println!("3: {} and {}", run(all_units, PUZZLES[0]), run(all_units, PUZZLES[1]));
}

fn downwards(sudoku: &mut Sudoku, tally: &mut Tally) {
    tally.calls += 1;
    let mut blanks = blanks(sudoku);
    if blanks.is_empty() {
        tally.found.push(sudoku.clone());
        return;
    }
    blanks.sort_by_key(|&(row, col)| candidates(sudoku, row, col).len());
    let (row, col) = blanks[0];
    // New: `rev`.
    for digit in candidates(sudoku, row, col).into_iter().rev() {
        sudoku.set(row, col, digit);
        downwards(sudoku, tally);
        sudoku.clear(row, col);
    }
}

fn all_units(sudoku: &mut Sudoku, tally: &mut Tally) {
    tally.calls += 1;
    let mut blanks = blanks(sudoku);
    if blanks.is_empty() {
        tally.found.push(sudoku.clone());
        return;
    }
    blanks.sort_by_key(|&(row, col)| candidates(sudoku, row, col).len());
    let (mut row, mut col) = blanks[0];
    let mut digits = candidates(sudoku, row, col);
    // New: units 0 to 8 are the rows, 9 to 17 the columns, and 18 to 26 the boxes.
    for unit in 0..27 {
        let is_inside = |r: usize, c: usize| [r, 9 + c, 18 + r / 3 * 3 + c / 3].contains(&unit);
        for digit in 1..=9 {
            let mut places = blanks.clone();
            places.retain(|&(r, c)| is_inside(r, c) && candidates(sudoku, r, c).contains(&digit));
            if places.len() == 1 && digits.len() > 1 {
                ((row, col), digits) = (places[0], vec![digit]);
            }
        }
    }
    for digit in digits {
        sudoku.set(row, col, digit);
        all_units(sudoku, tally);
        sudoku.clear(row, col);
    }
}
