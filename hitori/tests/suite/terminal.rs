//! What a terminal gets and a pipe does not.

use crate::SAMPLE;
use crate::harness::terminal::Live;
use crate::harness::terminal::Wire::{Pipe, Terminal};

#[test]
fn columns_line_up() {
    let mut live = Live::start(&[], [Pipe, Terminal, Pipe], &SAMPLE.replace('5', "15"));
    live.out.wait_for(" 1   2  15   3\n 4   @   2   @\n");
}

#[test]
fn a_typed_y_in_place_of_a_row_is_only_a_wrong_row() {
    let mut live = Live::start(&[], [Terminal, Pipe, Pipe], &SAMPLE.replacen('\n', "\nY\n", 1));
    live.out.wait_for("Enter row 1 again:\nSolved board:");
}
