//! Each beginner's mistake in a rung is shown at the first call that it changes.

use magic_square::MagicSquare;

use crate::harness::mistakes::{assert_reports, assert_the_lesson_quotes_its_bug};
use crate::ladder::lesson::ladder::shared::{Ladder, Verdict};
use crate::ladder::lesson::ladder::{Rung, Tally, run};
use crate::ladder::lesson::{PATTERNS, RUNGS, keep_if_valid, with_a_bug};

const NO_BASE_CASE: u8 = 0;
const EARLY_BASE_CASE: u8 = 1;
const NO_CHECK: u8 = 2;
const NO_RECORD: u8 = 3;
const FROM_ZERO: u8 = 4;
const NO_LAST_NUMBER: u8 = 5;
const NO_PROGRESS: u8 = 6;
const WHILE_FOR_IF: u8 = 7;
const NO_SKIP: u8 = 8;
const SLOT_MOVES_ON: u8 = 9;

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
    let mut next = num + 1;
    for value in u8::from(M != FROM_ZERO)..=(n * n) as u8 - u8::from(M == NO_LAST_NUMBER) {
        while !square.taken(value) {
            square.set(row, col, value);
            rung::<M>(square, next, tally);
            next += usize::from(M == SLOT_MOVES_ON);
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
    let wanted = ["After call 1, it neither counts a call nor ends", "goes on to call \"slot 1\""];
    assert_reports("6. mine", &PATTERNS[..1], &[(hangs, &wanted)]);
}

/// On a blank 3×3, calls 1 to 10 are for the slots 0 to 9, with the numbers in their order. Call 8
/// is for slot 7, and makes call 11 after it has put a 9 in place of the 8.
#[test]
fn each_mistake_is_shown_where_it_first_matters() {
    let by_call_8 = "is call 11.\nIt is made by call 8, \"slot 7\":";
    assert_reports(
        "6. mine",
        &PATTERNS[..1],
        &[
            (
                rung::<NO_BASE_CASE>,
                &[
                    concat!("It panics at ", file!()),
                    "last one is call 10",
                    "no further call, and returns",
                ],
            ),
            (rung::<EARLY_BASE_CASE>, &["is call 10.\nIt is made by call 9", "a call too few"]),
            (
                rung::<NO_CHECK>,
                &["Here row 1 adds up to 6, not 15", "None of its 10 calls differs"],
            ),
            (
                rung::<NO_RECORD>,
                &["It misses 8 of 8", "None of its 986410 calls", "what it records"],
            ),
            (
                rung::<FROM_ZERO>,
                &["0 is not a number from 1 to 9", concat!("It panics at ", file!())],
            ),
            (rung::<NO_LAST_NUMBER>, &["is call 10.", "yours     returns", "7 8 9"]),
            (
                rung::<WHILE_FOR_IF>,
                &["Call 9 has made 10000 calls", "is call 11.", "a call too many"],
            ),
            (
                rung::<SLOT_MOVES_ON>,
                &[by_call_8, "yours     calls \"slot 9\"", "look at the arguments"],
            ),
            (
                with_a_bug,
                &[by_call_8, "the model has 6 in row 2, column 3\n  yours     has * in row 2"],
            ),
            (
                |square, num, tally| tally.count(square, num),
                &["is call 2.", "yours     makes no further call"],
            ),
            (|square, _, _| square.set(0, 1, 7), &["Wrong: It counts no call"]),
        ],
    );
}

#[test]
fn a_rung_that_counts_no_call_is_told_of_no_difference() {
    let rungs: [(&str, Rung); 2] = [RUNGS[0], ("5. mine", |_, _, _| {})];
    let ladder = Ladder::new(run, &rungs, &PATTERNS[..1]);
    let Verdict::Wrong(text) = ladder.verdict(1).0 else { panic!("it passes") };
    assert!(text.starts_with("It counts no call") && !text.contains("differ"), "{text}");
}

/// A call for a given is the last thing that its caller does, so a compiler may reuse that memory.
#[test]
fn the_caller_is_known_where_givens_are_skipped() {
    assert_reports(
        "6. mine",
        &["4 9 2 3 5 7 8 1 *"],
        &[
            (
                rung::<NO_PROGRESS>,
                &["calls open at once", concat!("\n", file!()), "made by call 1,"],
            ),
            (rung::<EARLY_BASE_CASE>, &["is call 10.\nIt is made by call 9, \"slot 8\""]),
        ],
    );
}

#[test]
fn a_mistake_that_needs_another_puzzle_is_shown_with_it() {
    let wanted =
        ["which `--watch` will show:\n4 9 2\n", "is call 2.", "the model has 4 in row 1, column 1"];
    assert_reports("6. mine", &["*", "4 9 2 3 5 7 8 * *"], &[(rung::<NO_SKIP>, &wanted)]);
}

#[test]
#[ignore = "slow"]
fn the_lesson_quotes_its_bug() {
    assert_the_lesson_quotes_its_bug(&PATTERNS);
}
