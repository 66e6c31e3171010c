//! The standalone program, against the main program.

use crate::SAMPLE;
use crate::harness::random::Random;
use crate::harness::standalone::{assert_agrees, assert_refuses};
use crate::puzzles::{minimal_puzzle, sudoku};

#[test]
fn it_saves_the_same_solutions() {
    let mut random = Random(1);
    for _ in 0..8 {
        assert_agrees(&sudoku(&minimal_puzzle(&mut random)).to_string());
    }
}

#[test]
fn a_zero_and_a_dot_are_blanks_too() {
    assert_agrees(&SAMPLE.replacen('*', "0", 9).replacen('*', ".", 9));
}

#[test]
fn a_wrong_puzzle_is_refused() {
    assert_refuses(SAMPLE.replace("*865", "865"), "row 2 must have 9 cells");
    assert_refuses(SAMPLE.replace("*865", "**865"), "row 2 must have 9 cells");
    assert_refuses(SAMPLE.replace("*865", "*86S"), "row 2, column 4");
    assert_refuses(SAMPLE.replace("*865", "5865"), "the 5 in row 2 repeats");
    assert_refuses(SAMPLE.repeat(2), "9 rows, not 18");
    // The only solution has a 1 in the first cell.
    assert_refuses(SAMPLE.replacen('*', "4", 1), "has no solution");
}
