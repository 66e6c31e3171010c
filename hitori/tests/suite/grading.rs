//! The grader, on programs that are right in another form and on wrong ones.

use crate::harness::process::TempDir;
use crate::harness::students::{assert_fails, assert_marks, assert_passes, run_grader};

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
    assert_fails(r#"sed 's/Y/N/' | "$PROGRAM""#, "it prints 1 solved boards, not 2");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_class_gets_the_marks_it_deserves() {
    assert_marks(&[
        ("plain", 0, ""),
        ("marks_zero", 1, "with 0, not with @"),
        ("capital_y_only", 1, "FAIL  a second board after y"),
        ("any_size", 2, "it solves a board of size 3"),
        ("one_digit", 2, "FAIL  numbers of two digits"),
    ]);
}

#[test]
#[ignore = "needs javac"]
fn a_java_program_is_built_and_run() {
    let folder = TempDir::new().unwrap();
    let source = folder.path().join("HitoriAB.java");
    let text = r#"package course; public class HitoriAB { public static void main(String[] args) {
        System.out.println("1  2  5  3\n4  @  2  @\n@  6  3  5\n2  4  @  1"); } }"#;
    std::fs::write(&source, text).unwrap();
    let report = run_grader(&["--timeout", "100", source.to_str().unwrap()]).out;
    assert!(
        report.contains("pass  the hand-out's 4x4") && report.contains("FAIL  the hand-out's 8x8"),
        "{report}"
    );
}
