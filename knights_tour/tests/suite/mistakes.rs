//! Each beginner's mistake in a rung gets its own hint.

use knights_tour::Board;

use crate::harness::mistakes::assert_hints;
use crate::ladder::lesson::ladder::Tally;
use crate::ladder::lesson::{START, free_moves, keep_if_full};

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
fn each_mistake_gets_its_hint() {
    assert_hints(
        &[START],
        &[
            (rung::<OFF_THE_BOARD>, "is off the board: both must be from 0 to 4.\nPlaces"),
            (rung::<OFF_THE_BOARD>, concat!("It panics at ", file!())),
            (rung::<NO_PROGRESS>, "no progress: \"move 1 to 5,1\" leads to \"move 1 to 3,2\""),
            (rung::<NO_CLEAR>, "A move was not taken back"),
            (rung::<RECORDS_EARLY>, "Here move 25 is missing"),
            (rung::<FIRST_MOVE_ONLY>, "It misses 152 of 304 solutions"),
            (rung::<FIRST_MOVE_ONLY>, "A branch is skipped"),
        ],
    );
}
