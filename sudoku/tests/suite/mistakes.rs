//! Each beginner's mistake in a rung gets its own hint.

use sudoku::Sudoku;

use crate::harness::mistakes::assert_hints;
use crate::ladder::lesson::ladder::Tally;
use crate::ladder::lesson::{PUZZLES, blanks, candidates};

const ALL_BLANKS: u8 = 0;
const OFF_THE_GRID: u8 = 1;
const ALL_DIGITS: u8 = 2;
const NO_CHECK: u8 = 3;
const RECORDS_TWICE: u8 = 4;
const STOPS_AT_ONE: u8 = 5;

/// A right rung, but for the mistake `M`.
fn rung<const M: u8>(sudoku: &mut Sudoku, depth: usize, tally: &mut Tally) {
    tally.count(sudoku, depth);
    let blanks = blanks(sudoku);
    if blanks.is_empty() && M != ALL_DIGITS {
        tally.found.extend(vec![sudoku.clone(); if M == RECORDS_TWICE { 2 } else { 1 }]);
    }
    for &(row, col) in blanks.iter().take(if M == ALL_BLANKS { 81 } else { 1 }) {
        let is_unchecked = M == ALL_DIGITS || M == NO_CHECK;
        for digit in if is_unchecked { (1..=9).collect() } else { candidates(sudoku, row, col) } {
            if M != STOPS_AT_ONE || tally.found.is_empty() {
                sudoku.set(row + 9 * usize::from(M == OFF_THE_GRID), col, digit);
                rung::<M>(sudoku, depth + 1, tally);
                sudoku.clear(row, col);
            }
        }
    }
}

#[test]
fn each_mistake_gets_its_hint() {
    assert_hints(
        &PUZZLES,
        &[
            (rung::<ALL_BLANKS>, "loops over all places"),
            (rung::<OFF_THE_GRID>, "row 9, column 0 is out of bounds"),
            (rung::<OFF_THE_GRID>, concat!("It panics at ", file!())),
            (rung::<ALL_DIGITS>, "Does it try choices that the rules forbid?"),
            (rung::<NO_CHECK>, "which is not a solution"),
            (rung::<RECORDS_TWICE>, "more than once"),
            (rung::<STOPS_AT_ONE>, "also after one has worked"),
        ],
    );
}
