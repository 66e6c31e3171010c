//! The answers to exercises 3 and 4. The ladder compares your rungs with them.

use sudoku::Sudoku;

use super::super::{blanks, candidates, fewest_candidates};
use super::Tally;

/// The answer to exercise 3.
pub fn downwards(sudoku: &mut Sudoku, depth: usize, tally: &mut Tally) {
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

/// The answer to exercise 4.
pub fn all_units(sudoku: &mut Sudoku, depth: usize, tally: &mut Tally) {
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
