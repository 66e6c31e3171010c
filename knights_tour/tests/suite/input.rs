//! The ways to give a size and a start. The messages are in the transcript `extra/wrong_answers`.

use crate::harness::runner::{files, run};

#[test]
fn every_form_is_the_same_start() {
    let texts = ["5 X 5 5,1", "5x 5\n5 1", "5 5 1", "5 5\n5,1", "5\n{5, 1}", "5\n\n5,\n\n1"];
    for bytes in files("saved").into_iter().map(|file| file.1).chain(texts.map(Vec::from)) {
        assert_eq!(run(&[], &bytes), run(&[], "5\n5,1\n"), "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn a_whole_position_after_a_lone_row_replaces_it() {
    let out = run(&["--count"], "5\n3\n5,1\n").out;
    assert!(out.contains("not \"3\".") && out.ends_with("Found 304 solutions.\n"), "{out}");
}

#[test]
fn a_board_that_is_not_square_is_asked_for_again() {
    for size in ["5 4", "5x4", "5, 4"] {
        let out = run(&["--count"], format!("{size}\n5\n5,1\n")).out;
        assert!(out.contains("must be square") && out.ends_with("304 solutions.\n"), "{out}");
    }
}
