//! The grader, on programs that are right in another form and on wrong ones.

use std::fs;

use crate::harness::process::TempDir;
use crate::harness::students::{
    assert_class, assert_fails, assert_marks, assert_passes, cpp_answer, submit, write,
};

/// For a class with another constructor, this takes its use out of the student's own `main`.
const NO_MAIN: (&str, &str) = ("Sudoku sudoku(argv[1]);", "Sudoku& sudoku = *(Sudoku*)argv[1];");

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
    assert_fails(&with("9d"), "OUT is not a grid");
    assert_fails(&with("y/12/21/"), "row 1, column 7 was given as 2");
    assert_fails(&with("s/^154/514/"), "stands twice in column 2");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_class_gets_the_marks_it_deserves() {
    let throw = "throw OutOfBounds();";
    let shared = [
        ("int grid[9][9]", "inline static int grid[9][9]"),
        (
            "std::ifstream in(path);",
            "std::ifstream in(path); for (auto& row : grid) for (int& cell : row) cell = 0;",
        ),
    ];
    let renamed = [("void Save", "void Store"), ("::Save", "::Store")];
    assert_marks(&[
        ("plain", &[], 0, ""),
        (
            "no_operator",
            &[("operator()", "at"), ("sudoku(row, col)", "sudoku.at(row, col)")],
            3,
            "sudoku(row, col) cannot be used",
        ),
        ("no_save", &renamed, 2, "Solve is seen through <<"),
        ("never_throws", &[(throw, "return 0;")], 2, "(-1, 4) returns"),
        ("exits", &[(throw, "exit(1);")], 2, "it ends the program, but must throw OutOfBounds"),
        (
            "other_exception",
            &[(throw, "throw std::out_of_range(\"\");")],
            1,
            "(-1, 4) throws std::",
        ),
        ("never_solves", &[("return fill(0);", "return true;")], 7, "row 1, column 1 is blank"),
        ("saves_zeros", &[("? \"*\"", "? \"0\"")], 2, "but the file format has"),
        (
            "save_appends",
            &[("out(path)", "out(path, std::ios::app)")],
            1,
            "in the file before Save.",
        ),
        (
            "by_reference",
            &[("Sudoku(std::string path)", "Sudoku(std::string& path)"), NO_MAIN],
            0,
            "",
        ),
        (
            "takes_a_number",
            &[("Sudoku(std::string path)", "Sudoku(std::string path, int)"), NO_MAIN],
            14,
            "error: no matching",
        ),
        (
            "solves_once",
            &[("return fill(0);", "static bool isDone = fill(0); return isDone;")],
            2,
            "after another Sudoku is solved",
        ),
        ("throws_a_pointer", &[("throw OutOfBounds", "throw new OutOfBounds")], 1, "is a pointer"),
        ("one_grid_for_all", &shared, 1, "after a second Sudoku is made"),
    ]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn each_student_is_graded_on_the_best_of_their_own_files() {
    let folder = TempDir::new().unwrap();
    let class = folder.path().join("class");
    let [(_, body), (_, header), _] = cpp_answer(&[]).try_into().unwrap();
    let write = |name: &str, text: &str| write(&class.join(name), text);
    write("ann_1_11_Sudoku-1.hpp", &header);
    write("ann_1_12_Sudoku-1.cpp", &body);
    write("bob_2_13_Sudoku.cpp", "#include \"Sudoku.hpp\"\n");
    write(
        "cho_3_14_Sudoku.hpp",
        &format!("{header}{}", body.replace("#include \"Sudoku.hpp\"", "")),
    );
    write("empty.cpp", "");
    write("Sudoku.hpp", &header);
    write("typo/Sudoku.hpp", &header.replace("= {};", "= {}"));
    submit(&class.join("old_copy"), &[(" || inBox == digit", "")]);
    submit(&class.join("old_copy/fixed"), &[]);
    submit(&class.join("includes"), &[]);
    write("includes/main.cpp", "#include \"Sudoku.cpp\"\nint main() {}\n");
    write("includes/Errors.hpp", "/* What the class Sudoku throws. */\n");
    let review = assert_class(
        folder.path(),
        &[
            ("Sudoku", 14, ""),
            ("ann_1", 0, ""),
            ("bob_2", 14, "it does not build"),
            ("cho_3", 0, ""),
            ("empty", 14, "no C++ file defines a class Sudoku"),
            ("includes", 0, ""),
            ("old_copy", 0, "src/fixed/Sudoku.cpp"),
            ("typo", 14, "src/Sudoku.hpp:"),
        ],
    );
    assert_eq!(review, ["Sudoku", "bob_2", "empty", "includes", "old_copy", "typo"]);
    let feedback = fs::read_to_string(folder.path().join("out/typo.txt")).unwrap();
    assert!(!feedback.contains("driver") && !feedback.contains("FAIL"), "{feedback}");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_class_is_built_whatever_its_files_are_called() {
    let folder = TempDir::new().unwrap();
    let [(_, body), (_, header), _] = cpp_answer(&[]).try_into().unwrap();
    let write = |name: &str, text: &str| write(&folder.path().join("class").join(name), text);
    for (start, end) in [
        ("ann_1_1?_", " (1)"),
        ("bob_2_2?_", "-0b1c2d3e-1111-4222-8333-123456789012"),
        ("cy_3_3?_", "(2)-1"),
        ("Lab 3_dan_attempt_2025-03-01-10-11-12_", ""),
        ("11-22 - Eve Fox - Mar 1, 2025 926 PM - ", ""),
    ] {
        write(&format!("{}Sudoku{end}.hpp", start.replace('?', "1")), &header);
        write(&format!("{}Sudoku{end}.cpp", start.replace('?', "2")), &body);
    }
    // The compiler notices the missing `return` only once `Solve` is called.
    let no_return = body
        .replace("return fill(0);", "if (!fill(0)) return false;")
        .replace("bool Sudoku::Solve", "inline bool Sudoku::Solve");
    write(
        "inline/Sudoku.hpp",
        &(header.clone() + &no_return.replace("#include \"Sudoku.hpp\"", "")),
    );
    // This student's header has another name than their source file, so it may be a classmate's.
    write("loose.cpp", &body);
    write("Sudoku.hpp", &header);
    let names = ["ann_1", "bob_2", "cy_3", "dan", "Eve Fox_11", "inline", "loose"];
    assert_eq!(assert_class(folder.path(), &names.map(|name| (name, 0, ""))), ["loose"]);
}
