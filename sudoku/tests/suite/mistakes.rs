//! Each beginner's mistake in a rung is shown at the first call that it changes.

use sudoku::Sudoku;

use crate::harness::mistakes::assert_reports;
use crate::ladder::lesson::ladder::Tally;
use crate::ladder::lesson::{PUZZLES, blanks, candidates, fewest_first, textbook};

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
fn each_mistake_is_shown_where_it_first_matters() {
    assert_reports(
        "6. mine",
        &PUZZLES,
        &[
            (
                rung::<OFF_THE_GRID>,
                &[
                    concat!("It panics at ", file!()),
                    "row 9, column 0 is out of bounds",
                    "is call 1,",
                ],
            ),
            (rung::<NO_CHECK>, &["which is not a solution", "yours  has 1 in row 1, column 2"]),
            (rung::<RECORDS_TWICE>, &["more than once", "what it records"]),
            (rung::<STOPS_AT_ONE>, &["That is for this puzzle", "a call too few"]),
        ],
    );
}

#[test]
#[ignore = "slow"]
fn a_search_without_end_is_stopped() {
    let stopped = "still searching after 3000000 calls";
    assert_reports(
        "6. mine",
        &PUZZLES,
        &[
            (rung::<ALL_BLANKS>, &[stopped, "is call 7.", "a call too many"]),
            (rung::<ALL_DIGITS>, &[stopped, "is call 3."]),
        ],
    );
}

#[test]
fn a_right_rung_passes_whatever_its_calls_are_but_mine_gets_a_note() {
    let note = ["Note: It is right", "differs from rung 1 is call 2."];
    assert_reports("6. mine", &PUZZLES, &[(fewest_first, &note), (textbook, &["Right"])]);
    assert_reports("6. my idea", &PUZZLES, &[(fewest_first, &["Right"])]);
}

#[test]
fn another_rung_is_compared_with_the_right_one_whose_calls_agree_longest() {
    let loses_it = |sudoku: &mut Sudoku, depth: usize, tally: &mut Tally| {
        fewest_first(sudoku, depth, tally);
        tally.found.clear();
    };
    assert_reports(
        "6. my idea",
        &PUZZLES,
        &[(loses_it, &["None of its 203 calls differs from those of rung 3"])],
    );
}
