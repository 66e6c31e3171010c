//! What a terminal gets and a pipe does not.

use crate::harness::runner::{root, run, shell};
use crate::harness::terminal::Live;
use crate::harness::terminal::Wire::{Pipe, Terminal};

#[test]
fn a_start_on_the_rarer_colour_is_named() {
    Live::start(&[], [Pipe, Pipe, Terminal], "5\n1,2\n").err.wait_for("changes colour");
    assert_eq!(run(&[], "5\n1,2\n").err, "");
}

#[test]
fn a_start_that_the_colours_allow_gets_no_note() {
    for input in ["4\n1,2\n", "6\n2,1\n", "5\n2,2\n"] {
        let mut live = Live::start(&["--limit=1", "--stats"], [Pipe, Pipe, Terminal], input);
        live.err.wait_for("calls: ");
        assert!(!live.err.so_far().contains("colour"), "{input}");
    }
}

#[test]
fn in_one_pipe_the_trace_comes_between_the_prompts_and_the_tour() {
    let apart = run(&["--trace", "--limit", "1"], "5\n5,1\n");
    let together = shell(r#""$PROGRAM" --trace --limit 1 2>&1"#, root(), "5\n5,1\n");
    let (prompts, tour) = apart.out.split_at(apart.out.find("Solution #1").unwrap());
    assert!(together.out == [prompts, &apart.err, tour].concat(), "{:.300}", together.out);
}
