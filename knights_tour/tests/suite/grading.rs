//! The grader, on programs that are right in another form and on wrong ones.

use crate::harness::students::{assert_fails, assert_marks, assert_passes};

#[test]
fn form_does_not_matter() {
    assert_passes(r#""$PROGRAM" | grep -v '^Found' | sed 's/^0/ /; s/ 0/  /g'"#);
    assert_passes(r#""$PROGRAM" | awk -v RS= '{ all = $0 "\n\n" all } END { printf "%s", all }'"#);
    assert_passes(
        r#""$PROGRAM" | awk '/^Solution/ { printf "Tour %d: ", ++n; next } { print $0 "\r" }'"#,
    );
}

#[test]
fn meaning_does() {
    assert_fails(
        r#""$PROGRAM" | sed 's/ 24/ xx/; s/ 23/ 24/; s/ xx/ 23/'"#,
        "is not a knight's move",
    );
    assert_fails(r#""$PROGRAM" | sed 's/ 25/ 00/'"#, "move 25 is missing");
    assert_fails(r#"sed 's/5,1/1,5/' | "$PROGRAM""#, "it starts on another square");
    assert_fails(r#""$PROGRAM" --limit 1"#, "it prints 1 of 304 solutions");
    assert_fails(r#""$PROGRAM" | head -n 6"#, "do not add up to whole grids");
    assert_fails(r#""$PROGRAM" | sed 's/Found 304/Found 303/'"#, "it counts 303 solutions");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_class_gets_the_marks_it_deserves() {
    assert_marks(&[
        ("labels", 0, ""),
        ("reads_no_comma", 0, "without the hand-out's comma"),
        ("total_label_first", 0, ""),
        ("size_in_total", 0, ""),
        ("play_again", 0, ""),
        ("swaps_row_and_column", 2, "it starts on another square"),
        ("seven_moves", 6, "solutions, and misses"),
        ("wrong_total", 6, "it counts 305 solutions"),
    ]);
}

#[test]
fn a_number_in_a_greeting_is_no_total() {
    assert_passes(
        r#"echo 'Assignment 0 - Knights Tour (tours of a 5 by 5 board)'; "$PROGRAM" | grep -v ^Found"#,
    );
}
