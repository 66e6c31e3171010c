//! The grader, on programs that are right in another form and on wrong ones.

use std::fs;

use crate::harness::process::TempDir;
use crate::harness::students::{assert_class, assert_fails, assert_marks, assert_passes, submit};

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

#[test]
#[ignore = "needs a C++ compiler"]
fn a_class_gets_the_marks_it_deserves() {
    assert_marks(&[
        ("plain", 0, ""),
        ("no_operators", 6, "() cannot be used"),
        ("nine_is_in_bounds", 2, "but must throw OutOfBounds"),
        ("swaps_indices", 1, "(0, 4) returns 9, not 0"),
        ("saves_zeros", 1, "but the file format has"),
    ]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_class_without_save_loses_only_the_points_for_save() {
    let folder = TempDir::new().unwrap();
    let student = folder.path().join("class/student");
    submit(&student, "plain");
    for file in ["Sudoku.hpp", "Sudoku.cpp"].map(|name| student.join(name)) {
        fs::write(&file, fs::read_to_string(&file).unwrap().replace("Save", "Store")).unwrap();
    }
    fs::write(student.join("main.cpp"), "int main() { does_not_build }").unwrap();
    assert_class(folder.path(), &[("student", 2, "Solve is seen through <<")]);
}
