//! What a terminal gets and a pipe does not.

use crate::harness::runner::run;
use crate::harness::terminal::Live;
use crate::harness::terminal::Wire::{Pipe, Terminal};

#[test]
fn columns_line_up() {
    let durer = "4\n16 3 2 13\n5 10 11 8\n* * * *\n4 15 14 1\n";
    Live::start(&[], [Pipe, Terminal, Pipe], durer).out.wait_for("16  3  2 13\n 5 10 11  8\n");
}

#[test]
fn givens_that_break_a_rule_are_named() {
    for (input, reason) in [
        ("3\n4 9 2 3 5 8 * * *\n", "Row 2 adds up to 16, not 15.\n"),
        ("3\n4 * * * 4 * * * *\n", "The number 4 is given twice.\n"),
        ("3\n9 * * * * * 3 * *\n", "Column 1 needs a second 3.\n"),
        ("3\n* * 9 * 8 * * * *\n", "The rising diagonal adds up to 17 without its blanks"),
        ("3\n1 2 * * * * * * *\n", "Row 1 needs a 12, but the numbers end at 9.\n"),
    ] {
        Live::start(&[], [Pipe, Pipe, Terminal], input).err.wait_for(reason);
        assert_eq!(run(&[], input).err, "");
    }
}

#[test]
fn a_search_without_a_first_square_names_the_way_out() {
    let blank = format!("11\n{}\n", "* ".repeat(121));
    Live::start(&["--in-order"], [Pipe, Pipe, Terminal], &blank).err.wait_for("--any-order");
}
