//! The grader, on programs that are right in another form and on wrong ones.

use std::fs;

use crate::harness::process::TempDir;
use crate::harness::students::{
    assert_class, assert_fails, assert_marks, assert_passes, assert_review, cpp_answer, submit,
};

#[test]
fn form_does_not_matter() {
    assert_passes(r#""$PROGRAM" | awk '{ sub(/ of /, " "); gsub(/ /, " \t"); print $0 "\r" }'"#);
    assert_passes(r#""$PROGRAM" | awk -v RS= '{ all = $0 "\n\n" all } END { printf "%s", all }'"#);
    assert_passes(
        r#""$PROGRAM" | sed 's/There were \(.*\) of.*/Total solutions: \1/; s/^$/Solution 7/'"#,
    );
    assert_passes(r#"echo 'Size (1-11)'; "$PROGRAM""#);
    assert_passes(r#"tee typed; "$PROGRAM" < typed"#);
}

#[test]
fn meaning_does() {
    assert_fails(r#""$PROGRAM" | sed 's/^4 9 2$/4 2 9/'"#, "column 2 adds up to 8, not 15");
    assert_fails(r#""$PROGRAM" | sed 's/^4 9 2$/5 5 5/'"#, "the number 2 is missing");
    assert_fails(r#"sed 's/^4 \* \*$/2 * */' | "$PROGRAM""#, "does not keep the givens");
    assert_fails(r#""$PROGRAM" --limit 7"#, "7 of 8 solutions, and misses [8 3 4 / 1 5 9 / 6 7 2]");
    assert_fails(r#""$PROGRAM" > out; cat out out"#, "is printed twice");
    assert_fails(r#""$PROGRAM" | sed 's/were 8/were 1/'"#, "counts 1 solutions, but there are 8");
    assert_fails(r#""$PROGRAM" | grep -v There"#, "can be made out");
}

#[test]
fn the_review_list_gives_the_first_failure() {
    assert_review(r#""$PROGRAM" | sed 's/^16 3 2 13$/3 16 2 13/'"#, "Fault: \"a 4x4");
    assert_review(r#"sed 's/^4 \* \*$/2 * */' | "$PROGRAM""#, "Check: \"a 3x3 with one given");
    // The example is not the fault here, although it comes first.
    let example = r#"printf '1 2 3\n4 5 6\n7 8 9\n'; "$PROGRAM" | sed 's/were 8/were 1/'"#;
    assert_review(example, "it counts 1 solutions");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_class_gets_the_marks_it_deserves() {
    let diagonals = "falling == target && rising == target";
    let example = ("format:\\n", "format, such as\\n4 * *\\n* 5 *\\n* * *\\n");
    // A call through a pointer stands in for a program that only loops.
    let no_recursion = ("solveSquare(num + 1)", "(this->*&MagicSquare::solveSquare)(num + 1)");
    assert_marks(&[
        ("no_recursion", &[no_recursion], 0, "No recursion was seen"),
        ("plain", &[], 0, ""),
        ("borders", &[("? \" \" : \"\\n\"", "? \" | \" : \" |\\n\"")], 0, ""),
        ("example_in_prompt", &[example], 0, ""),
        ("no_rising", &[(diagonals, "falling == target")], 3, "the rising diagonal adds up to"),
        ("equal_diagonals", &[(diagonals, "falling == rising")], 1, "15 2 1 16"),
        (
            "nine_fives",
            &[("if (!taken(value)) {\n            return", "if (false) {\n            return")],
            1,
            "5 5 5",
        ),
        (
            "refuses_repeats",
            &[(
                "    square.solveSquare",
                "    if (square.rows[0][0] == 5) fail(\"5 again\");\n    square.solveSquare",
            )],
            0,
            "",
        ),
        ("never_searches", &[("square.solveSquare(0);", "")], 8, "found no solution, and misses ["),
    ]);
}

#[test]
#[ignore = "slow"]
fn a_total_is_read_in_any_wording() {
    let with = |wording: &str| {
        format!(r#""$PROGRAM" | sed 's/There were \(.*\) of.*/{}/'"#, wording.replace('N', r"\1"))
    };
    for wording in [
        "N unique solutions!",
        "There were Nsolutions",
        "The number of solutions was N",
        "N solution(s) in 0.42 seconds",
        "Found N magic squares of size 3 in 12 ms.",
        "Solutions for a 3 x 3 square: N",
        "Solution count = N",
        "Total: N",
        "N",
    ] {
        assert_passes(&with(wording));
        assert_fails(&with(&wording.replace('N', "77")), "it counts 77 solutions");
    }
    assert_fails(&with(r"Solutions so far: N\nThere were 77 solutions"), "it counts 77 solutions");
    assert_fails(&with(r"Solutions so far: N\nTotal: 77"), "it counts 77 solutions");
    assert_passes(&with(r"There were N solutions. Checked 362880 squares."));
    assert_fails(&with("It took 8 seconds"), "no number of solutions can be made out");
}

#[test]
fn a_whole_square_in_a_prompt_is_no_solution() {
    assert_passes(r#"printf 'For example:\n4 9 2\n3 5 7\n8 1 6\n'; "$PROGRAM""#);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn sources_are_built_however_they_are_laid_out() {
    let folder = TempDir::new().unwrap();
    let class = folder.path().join("class");
    for name in ["deep/a b/src", "old_standard", "two_mains", "broken"] {
        submit(&class.join(name), &[]);
    }
    let write = |name: &str, text: &str| fs::write(class.join(name), text).unwrap();
    let whole = cpp_answer(&[("#include \"MagicSquare.h\"", "")]);
    let whole = [&*whole[1].1, &whole[0].1, &whole[2].1].concat();
    submit(&class.join("included"), &[("int main", "#include \"magicsquare.cpp\"\nint main")]);
    write("single.cpp", &whole);
    write("old_standard/names.cpp", "void old() throw(int) {}\n");
    write("two_mains/a_test.cpp", "int main() {}\n");
    write("broken/Solve.cpp", "int main() { unfinished_line(\n");
    write("notes.md", "");
    fs::create_dir(class.join("empty")).unwrap();
    assert_class(
        folder.path(),
        &[
            ("deep", 0, ""),
            ("included", 0, ""),
            ("old_standard", 0, ""),
            ("single", 0, ""),
            ("two_mains", 0, "The best mark is that of src/Solve.cpp"),
            ("broken", 8, "unfinished_line"),
            ("empty", 8, "no source file"),
        ],
    );
    assert_eq!(fs::read_dir(class.join("included")).unwrap().count(), 3);
}
