//! Each beginner's mistake in a rung is shown at the first call that it changes.

use sudoku::Sudoku;

use crate::harness::mistakes::{assert_reports, assert_the_lesson_quotes_its_bug};
use crate::ladder::lesson::ladder::answers::{all_units, downwards};
use crate::ladder::lesson::ladder::{Rung, Tally};
use crate::ladder::lesson::{
    PUZZLES, blanks, candidates, fewest_candidates, fewest_first, textbook,
};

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
            (rung::<NO_CHECK>, &["which is not a solution", "yours     has 1 in row 1, column 2"]),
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
    let note = ["Note: It is right", "differs is call 2."];
    assert_reports("6. mine", &PUZZLES, &[(fewest_first, &note), (textbook, &["Right"])]);
    assert_reports("6. my idea", &PUZZLES, &[(fewest_first, &["Right"])]);
}

#[test]
fn an_exercise_is_compared_with_its_own_answer() {
    let loses_it = |sudoku: &mut Sudoku, depth: usize, tally: &mut Tally| {
        downwards(sudoku, depth, tally);
        tally.found.clear();
    };
    // `fewest_first` has the figures that exercise 3 expects, but not its idea.
    let note = ["Note: It is right", "the answer to exercise 3", "only when it reaches the line"];
    let same_calls = ["None of its 203 calls differs"];
    for name in ["exercise 3", "6. Exercise 3"] {
        let rungs: [(Rung, &[&str]); 3] =
            [(downwards, &["Right"]), (fewest_first, &note), (loses_it, &same_calls)];
        assert_reports(name, &PUZZLES, &rungs);
    }
    assert_reports("exercise 4", &PUZZLES, &[(all_units, &["Right"]), (downwards, &["Note"])]);
}

#[test]
fn an_idea_of_ones_own_is_compared_with_nothing() {
    let whole = "It misses 1 of 1 solutions.\nTo compare a rung with the answer to its exercise";
    let gives_up =
        |sudoku: &mut Sudoku, depth: usize, tally: &mut Tally| tally.count(sudoku, depth);
    for name in ["6. my idea", "exercise 5", "after exercise 3"] {
        assert_reports(name, &PUZZLES, &[(gives_up, &[whole])]);
    }
}

/// The answer to exercise 3, with a table of so many `BYTES` in each call.
fn with_a_table<const BYTES: usize>(sudoku: &mut Sudoku, depth: usize, tally: &mut Tally) {
    tally.count(sudoku, depth);
    let table = [0_u8; BYTES];
    std::hint::black_box(&table);
    let blanks = blanks(sudoku);
    if blanks.is_empty() {
        return tally.found.push(sudoku.clone());
    }
    let (row, col) = fewest_candidates(sudoku, &blanks);
    for digit in candidates(sudoku, row, col).into_iter().rev() {
        sudoku.set(row, col, digit);
        with_a_table::<BYTES>(sudoku, depth + 1, tally);
        sudoku.clear(row, col);
    }
}

#[test]
fn large_variables_are_no_mistake() {
    assert_reports("exercise 3", &PUZZLES, &[(with_a_table::<1_000_000>, &["Right"])]);
}

#[test]
#[ignore = "slow"]
fn a_rung_that_runs_out_of_stack_is_told_only_that() {
    let wanted = ["It has run out of stack", "Up to there, no call differs.\nThe last one is"];
    assert_reports("exercise 3", &PUZZLES, &[(with_a_table::<20_000_000>, &wanted)]);
}

#[test]
#[ignore = "slow"]
fn the_lesson_quotes_its_bug() {
    assert_the_lesson_quotes_its_bug(&PUZZLES);
}
