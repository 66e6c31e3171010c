//! Each beginner's mistake in a rung gets its own hint.

use magic_square::MagicSquare;

use crate::harness::mistakes::assert_hints;
use crate::ladder::lesson::ladder::Tally;
use crate::ladder::lesson::{PATTERNS, keep_if_valid, with_a_bug};

const NO_BASE_CASE: u8 = 0;
const EARLY_BASE_CASE: u8 = 1;
const NO_CHECK: u8 = 2;
const NO_RECORD: u8 = 3;
const FROM_ZERO: u8 = 4;
const NO_LAST_NUMBER: u8 = 5;
const NO_PROGRESS: u8 = 6;
const WHILE_FOR_IF: u8 = 7;
const NO_SKIP: u8 = 8;

/// A right rung, but for the mistake `M`.
fn rung<const M: u8>(square: &mut MagicSquare, num: usize, tally: &mut Tally) {
    tally.count(square, num);
    let n = square.size();
    if M != NO_BASE_CASE && num == n * n - usize::from(M == EARLY_BASE_CASE) {
        match M {
            NO_CHECK => tally.found.push(square.clone()),
            NO_RECORD => {}
            _ => keep_if_valid(square, tally),
        }
        return;
    }
    let (row, col) = (num / n, num % n);
    if M != NO_SKIP && !square.empty(row, col) {
        return rung::<M>(square, num + usize::from(M != NO_PROGRESS), tally);
    }
    for value in u8::from(M != FROM_ZERO)..=(n * n) as u8 - u8::from(M == NO_LAST_NUMBER) {
        while !square.taken(value) {
            square.set(row, col, value);
            rung::<M>(square, num + 1, tally);
            square.clear(row, col);
            if M != WHILE_FOR_IF {
                break;
            }
        }
    }
}

#[test]
#[ignore = "waits four seconds"]
fn a_loop_without_a_call_is_noticed() {
    let hangs = |square: &mut MagicSquare, num: usize, tally: &mut Tally| {
        tally.count(square, num);
        loop {
            std::thread::park();
        }
    };
    assert_hints(&PATTERNS, &[(hangs, "After call 1, it neither makes a call nor ends")]);
}

#[test]
fn each_mistake_gets_its_hint() {
    let is_overflow_checked = std::panic::catch_unwind(|| std::hint::black_box(0_u8) - 1).is_err();
    assert_hints(
        &[PATTERNS[0], "4 * * * * * * * *"],
        &[
            (rung::<NO_BASE_CASE>, "Nothing was left to fill. Is there a base case"),
            (rung::<NO_BASE_CASE>, concat!("It panics at ", file!())),
            (rung::<EARLY_BASE_CASE>, "No call gets further than \"slot 8\""),
            (rung::<NO_CHECK>, "Here row 1 adds up to 6, not 15"),
            (rung::<NO_RECORD>, "nothing is recorded"),
            (rung::<FROM_ZERO>, "0 is not a number from 1 to 9.\nCheck both ends"),
            (rung::<FROM_ZERO>, concat!("It panics at ", file!())),
            (rung::<NO_LAST_NUMBER>, "The number 9 is never tried"),
            (rung::<NO_PROGRESS>, "no progress: \"slot 0\" leads to \"slot 0\""),
            (rung::<WHILE_FOR_IF>, "From call 10 on, it makes the call \"slot 9\" again"),
            (rung::<NO_SKIP>, "That is for this puzzle, which `--watch` will show:\n4 * *"),
            (rung::<NO_SKIP>, "It changes the given 4 in row 1, column 1"),
            (with_a_bug, "taken back too early. At call 11, this is gone:\n6 in row 2, column 3"),
            (|square, num, tally| tally.count(square, num), "It never calls itself"),
            (|square, _, _| square.set(0, 1, 7), "there is\n7 in row 1, column 2"),
            (
                |square, num, _| square.clear(std::hint::black_box(num) - 1, 0),
                if is_overflow_checked { "cannot go below 0" } else { "out of bounds" },
            ),
        ],
    );
}
