//! What a terminal gets and a pipe does not.

use crate::harness::runner::run;
use crate::harness::terminal::Live;
use crate::harness::terminal::Wire::{Pipe, Terminal};

#[test]
fn a_start_on_the_rarer_colour_is_named() {
    Live::start(&[], [Pipe, Pipe, Terminal], "5\n1,2\n").err.wait_for("changes colour");
    assert_eq!(run(&[], "5\n1,2\n").err, "");
}
