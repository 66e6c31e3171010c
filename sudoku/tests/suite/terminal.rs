//! What a terminal gets and a pipe does not.

use crate::SAMPLE;
use crate::harness::terminal::Live;
use crate::harness::terminal::Wire::{Pipe, Terminal};

#[test]
fn it_says_what_to_type_and_survives_a_mistyped_row() {
    let mut live = Live::start(&[], [Terminal, Pipe, Pipe], "");
    live.err.wait_for("Type a puzzle");
    live.type_in(&format!("A title\n{}**37*51*\n", &SAMPLE[..30]));
    live.err.wait_for("Row 4 has 8 cells");
    live.err.wait_for("Type row 4 again:");
    live.type_in(&SAMPLE[30..]);
    live.out.wait_for(include_str!("../../../fixtures/sudoku/handout/sample.out"));
}
