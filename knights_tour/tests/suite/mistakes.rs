//! Each beginner's mistake in a rung is shown at the first call that it changes.

use knights_tour::Board;

use crate::harness::mistakes::{assert_reports, assert_the_lesson_quotes_its_bug};
use crate::ladder::lesson::ladder::Tally;
use crate::ladder::lesson::{START, free_moves, keep_if_full, stranded, with_a_bug};

const OFF_THE_BOARD: u8 = 0;
const NO_PROGRESS: u8 = 1;
const NO_CLEAR: u8 = 2;
const RECORDS_EARLY: u8 = 3;
const FIRST_MOVE_ONLY: u8 = 4;

/// A right rung, but for the mistake `M`.
fn rung<const M: u8>(board: &mut Board, row: i32, col: i32, number: u8, tally: &mut Tally) {
    tally.count(board, row, col, number);
    board.set(row, col, number);
    keep_if_full(board, number + u8::from(M == RECORDS_EARLY), tally);
    for (r, c) in free_moves(board, row, col) {
        let r = if M == OFF_THE_BOARD { r - 1 } else { r };
        rung::<M>(board, r, c, number + u8::from(M != NO_PROGRESS), tally);
        if M == FIRST_MOVE_ONLY && number == 1 {
            break;
        }
    }
    if M != NO_CLEAR {
        board.clear(row, col);
    }
}

#[test]
fn each_mistake_is_shown_where_it_first_matters() {
    let by_call_1 = "differs is call 2.\nIt is made by call 1, \"move 1 to 5,1\":";
    assert_reports(
        "6. mine",
        &[START],
        &[
            (
                rung::<OFF_THE_BOARD>,
                &[concat!("It panics at ", file!()), by_call_1, "\"move 2 to 2,2\""],
            ),
            (
                rung::<NO_PROGRESS>,
                &[by_call_1, "yours     calls \"move 1 to 3,2\"", "at the arguments"],
            ),
            (rung::<NO_CLEAR>, &["It does not leave the board as it got it", "is call 18."]),
            (rung::<RECORDS_EARLY>, &["Here move 25 is missing", "what it records"]),
            (
                rung::<FIRST_MOVE_ONLY>,
                &["It misses 152 of 304", "made by call 1,", "a call too few"],
            ),
        ],
    );
}

#[test]
#[ignore = "slow"]
fn exercise_2_is_compared_with_the_repaired_rung() {
    let wanted = ["the answer to exercise 2", "The arguments are the same, but the boards differ"];
    assert_reports("exercise 2", &[START], &[(with_a_bug, &wanted), (stranded, &["Right"])]);
}

#[test]
fn a_difference_that_may_be_meant_is_called_so() {
    let wanted = ["is call 2.", "If you meant this difference", "mistake lies later"];
    assert_reports("exercise 3", &[START], &[(rung::<NO_PROGRESS>, &wanted)]);
}

#[test]
#[ignore = "slow"]
fn the_lesson_quotes_its_bug() {
    assert_the_lesson_quotes_its_bug(&[START]);
}
