//! What the program waits for while stdin stays open.

use crate::harness::terminal::Live;
use crate::harness::terminal::Wire::{Pipe, Terminal};

#[test]
fn it_answers_as_soon_as_the_lines_settle_the_square() {
    for (input, count) in [
        ("3\n1 2 3\n* * *\n* * *\n", 0),
        ("3\n| 1 2 3 |\n| * * * |\n| * * * |\n", 0),
        ("3 x 3\n4 9 *\n* * *\n* * *\n", 1),
        ("3\n4,9,*\n*,*,*\n*,*,*\n", 1),
        ("3\n1,2,3,4,5,6,7,8,9\n", 0),
        ("3\n| | | |\n|--|--|--|\n|4|9|*|\n|*|*|*|\n|*|*|*|\n", 1),
        ("3\n4\t9\t\n\t\t\n\t\t\n\nThe end\n", 1),
        ("3\n1,2,3\n4,9,*\n*,*,*\n*,*,*\nThe end\n", 1),
        ("3,,\n4,9,\n,,\n,,\nThe end\n", 1),
        ("4 9 *\n\n* * *\n\n* * *\n\n3\n", 1),
        ("[[4, 9, 0], [0, 0, 0], [0, 0, 0]]\nThe end\n", 1),
    ] {
        Live::start(&[], [Pipe; 3], input).out.wait_for(&format!("There were {count} of"));
    }
}

#[test]
fn a_terminal_is_told_to_end_a_table_with_an_empty_line() {
    for (start, rest) in
        [("3\n1,2,3\n4,9,2\n*,*,*\n", "*,*,*\n\n"), ("\n4 9 * * * * * * *\n", "\n")]
    {
        let mut live = Live::start(&[], [Terminal, Pipe, Pipe], start);
        live.err.wait_for("and then an empty line");
        live.type_in(rest);
        live.out.wait_for("There were 1 of");
    }
}

#[test]
fn rows_without_end_are_refused() {
    Live::start(&[], [Pipe; 3], &"* * *\n".repeat(2_000)).err.wait_for("more than 1000 lines");
}
