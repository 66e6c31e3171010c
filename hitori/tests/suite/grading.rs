//! The grader, on programs that are right in another form and on wrong ones.

use crate::harness::students::{assert_fails, assert_marks, assert_passes};

#[test]
fn form_does_not_matter() {
    assert_passes(
        r#""$PROGRAM" | awk '{ sub(/Solved board/, "Answer"); gsub(/  /, "\t"); print $0 "\r" }'"#,
    );
    assert_passes(r#"tee typed; "$PROGRAM" < typed"#);
}

#[test]
fn meaning_does() {
    let with = |edit: &str| format!(r#""$PROGRAM" | sed '{edit}'"#);
    assert_fails(&with("s/^4  @  2  @$/4  2  2  @/"), "a number repeats");
    assert_fails(&with("s/^4  @  2  @$/4  @  @  @/"), "two erased cells are adjacent");
    assert_fails(&with("s/^1  2  5  3$/@  2  5  3/"), "not connected");
    assert_fails(&with("s/^1  2  5  3$/7  2  5  3/"), "changes the number at row 1, column 1");
    assert_fails(&with("s/^4  3  2  1$/@  3  2  1/"), "erases 4 cells, but 3 are enough");
    assert_fails(r#"sed 's/Y/N/' | "$PROGRAM""#, "it prints 0 solved boards of size 8, not 1");
}

#[test]
fn nothing_may_be_left_over_from_the_first_board_and_n_ends_the_run() {
    assert_fails(r#"sed 's/^N$/Y/' | "$PROGRAM""#, "it solves a further board after N");
    // This erases no more cells in the second board than in the first.
    let fewer = r#"/Solved/ { most = n; n = 0; boards++ }
        { for (i = 1; i <= NF; i++) if ($i == "@" && ++n > most && boards > 1) $i = 1; print }"#;
    assert_fails(&format!(r#""$PROGRAM" | awk '{fewer}'"#), "FAIL  a second board after Y");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_class_gets_the_marks_it_deserves() {
    let any_size = (" && size >= 4 && size <= 15", " && size > 0");
    let first_answer = ("erased < best.erased &&", "!best.board &&");
    assert_marks(&[
        ("plain", &[], 0, ""),
        ("marks_zero", &[("\"@\"", "\"0\"")], 1, "with 0, not with @"),
        ("capital_y_only", &[(" || line == \"y\"", "")], 1, "FAIL  a second board after y"),
        ("any_size", &[any_size], 2, "it solves a board of size 3"),
        ("up_to_eight", &[("size <= 15", "size <= 8")], 1, "FAIL  an easy 15x15"),
        ("first_answer", &[first_answer], 1, "but 3 are enough"),
        ("touches_at_the_left", &[("(row > 0 &&", "(row > 0 && col > 0 &&")], 1, "adjacent"),
        ("may_cut", &[(" && isConnected(board, erased)", "")], 3, "not connected"),
    ]);
}
