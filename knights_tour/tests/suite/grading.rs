//! The grader, on programs that are right in another form and on wrong ones.

use crate::harness::students::{assert_fails, assert_marks, assert_passes, grade};

/// A program that starts from 1,5 when it is told 5,1, however that is typed.
const FROM_1_5: &str = r#"tr ',\n' '  ' | sed 's/^5 5 1.*/5 1 5/; s/ [nN] $//' | "$PROGRAM""#;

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
    assert_fails(FROM_1_5, "it starts on another square");
    assert_fails("true", "          n\n        Its last line is only for a program that asks");
    assert_fails(r#""$PROGRAM" --limit 1"#, "it prints 1 of 304 solutions");
    assert_fails(r#""$PROGRAM" | head -n 6"#, "do not add up to whole grids");
    assert_fails(r#""$PROGRAM" | sed 's/Found 304/Found 303/'"#, "it counts 303 solutions");
}

#[test]
#[ignore = "slow"]
fn a_total_of_ways_is_a_total() {
    assert_passes(r#""$PROGRAM" | sed 's/Found \(.*\) sol.*/There are \1 different ways./'"#);
    assert_fails(
        r#""$PROGRAM" | sed 's/Found 304.*/There are 305 different ways./'"#,
        "counts 305",
    );
}

#[test]
#[ignore = "waits for five time-outs"]
fn a_program_that_hangs_unless_it_gets_a_capital_n_passes() {
    let report = grade(r#"cat > typed; grep -q N typed || sleep 600; "$PROGRAM" < typed"#, "2");
    assert_eq!(report.status, 0, "{}", report.out);
}

#[test]
fn a_way_that_misses_the_tours_is_closer_than_one_that_never_ends() {
    let report = grade("grep -q , && yes Again; echo Done.", "100").out;
    assert!(report.contains("misses") && !report.contains("never stops"), "{report}");
}

#[test]
#[ignore = "slow"]
fn the_way_with_the_best_mark_counts() {
    // Like `cin >> row >> col`, this reads `5,1` as row 5 and no column, and then takes column 1.
    let no_comma = r#"sed 's/,.*/ 1/' | "$PROGRAM""#;
    assert_passes(no_comma);
    // No way earns a point. With the comma it prints nothing, so the other way is shown.
    assert_fails(r#"grep -v , | "$PROGRAM" > out; cat out out"#, "is printed twice");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_class_gets_the_marks_it_deserves() {
    let total = "\"Found \" << tours << \" solutions.\\n\"";
    let again = "\"Found \" << tours << \" solutions.\\n\"; while (ask(\"Again? \") != \"n\") {}";
    assert_marks(&[
        ("plain", &[], 0, ""),
        ("reads_no_comma", &[("find(',')", "find(' ')")], 0, "without the hand-out's comma"),
        ("size_in_total", &[(total, "\"Solutions for a 5x5 board: \" << tours")], 0, ""),
        ("play_again", &[(total, again)], 0, ""),
        ("column_first", &[("row - 1, col - 1", "col - 1, row - 1")], 2, "on another square"),
        (
            "no_last_column",
            &[("\"column\", 1, size", "\"column\", 1, size - 1")],
            1,
            "5\n          3,5",
        ),
        ("seven_moves", &[("{2, 1}};", "{9, 9}};")], 6, "solutions, and misses"),
        ("wrong_total", &[("<< tours <<", "<< tours + 1 <<")], 6, "it counts 305 solutions"),
    ]);
}

#[test]
#[ignore = "slow"]
fn a_number_in_a_greeting_is_no_total() {
    assert_passes(
        r#"echo 'Assignment 0 - Knights Tour (tours of a 5 by 5 board)'; "$PROGRAM" | grep -v ^Found"#,
    );
}
