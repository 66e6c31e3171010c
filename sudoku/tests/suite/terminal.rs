//! What a terminal gets and a pipe does not.

use crate::SAMPLE;
use crate::harness::terminal::Live;
use crate::harness::terminal::Wire::{Pipe, Terminal};

#[test]
fn it_says_what_to_type_and_survives_a_mistyped_row() {
    let mut live = Live::start(&[], [Terminal, Pipe, Pipe], "");
    live.err.wait_for("Type a puzzle");
    live.type_in(&format!("A title\n{}**37*51*\n", &SAMPLE[..30]));
    live.err.wait_for(r#"Row 4 is "**37*51*", which has 8 cells"#);
    live.err.wait_for("Type row 4 again:");
    live.type_in(&SAMPLE[30..]);
    live.out.wait_for(include_str!("../../../fixtures/sudoku/handout/sample.out"));
}

#[test]
fn it_says_if_there_is_more_than_one_solution() {
    let loose = format!("{}*********\n", &SAMPLE[..80]);
    let mut live = Live::start(&[], [Pipe, Pipe, Terminal], &format!("{SAMPLE}\n{loose}\n"));
    live.err.wait_for("The puzzle from line 11 has more than one solution.");
    assert_eq!(live.err.so_far().lines().count(), 1);
    assert_eq!(crate::harness::runner::run(&[], loose).err, "");
}
