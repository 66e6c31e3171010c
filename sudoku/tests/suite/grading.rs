//! The grader, on programs that are right in another form and on wrong ones.

use crate::harness::students::{assert_fails, assert_passes};

fn with(edit: &str) -> String {
    format!(r#""$PROGRAM" "$1" | sed '{edit}' > "$2""#)
}

#[test]
fn form_does_not_matter() {
    assert_passes(&with("s/./& /g; G"));
    assert_passes(r#"echo Solving...; "$PROGRAM" "$1" | tr -d '\n' > "$2""#);
}

#[test]
fn meaning_does() {
    assert_fails(r#""$PROGRAM" "$1""#, "it wrote no OUT file");
    assert_fails(r#"cp "$1" "$2""#, "row 1, column 1 is blank");
    assert_fails(&with("9d"), "OUT is no grid");
    assert_fails(&with("y/12/21/"), "row 1, column 7 was given as 2");
    assert_fails(&with("s/^154/514/"), "stands twice in column 2");
}
