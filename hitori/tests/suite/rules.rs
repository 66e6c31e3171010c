//! An example for each rule of the reader, under the name of the rule's function.

use crate::SAMPLE;
use crate::harness::runner::run;

/// What the program prints from its last prompt for a puzzle on, and its status.
fn answer(text: &str) -> (String, i32) {
    let output = run(&[], text);
    (output.out.rsplit("Enter a Hitori puzzle:\n").next().unwrap().to_owned(), output.status)
}

#[test]
fn these_are_the_handouts_board() {
    for (rule, text) in [
        (
            "is_a_list_of_cells",
            "int a[4][4] = {{1,2,5,3},{4,2,2,2},{3,6,3,5},{2,4,5,1}}; // [set A]",
        ),
        ("opens_a_list", "Easy [set A\n1253\n4222\n3635\n2451"),
        ("is_alphabet", "A,1,2,5,3\nB,4,2,2,2\nC,3,6,3,5\nD,2,4,5,1"),
        ("is_a_header_with_a_name", "row,0,1,2,3\n0,1,2,5,3\n1,4,2,2,2\n2,3,6,3,5\n3,2,4,5,1"),
        ("has_a_times_sign", "4 x 4\n1253\n4222\n3635\n2451"),
        ("is_rows_and_columns", "4 1253\n4222\n3635\n2451"),
        ("is_a_size_before_a_row", "4 1 2 5 3\n4 2 2 2\n3 6 3 5\n2 4 5 1"),
        ("is_comment", "1,2,3,4\n1,2,5,3\n4,2,2,2\n3,6,3,5\n# the last row\n2,4,5,1"),
        ("is_comment", "// week 2\n4\n# row 1\n1253\n4222\n// row 3 [a\n3635\n2451"),
        ("is_rule", "4\n|1|2|3|4|\n|:-:|-|:-|-:|\n|1|2|5|3|\n|4|2|2|2|\n|3|6|3|5|\n|2|4|5|1|"),
        ("read_to_the_end", "4\n1,2,3,4\n\n1,2,5,3\n\n4,2,2,2\n\n3,6,3,5\n\n2,4,5,1"),
    ] {
        assert_eq!(answer(text), answer(SAMPLE), "{rule}: {text}");
    }
}

#[test]
fn a_first_column_that_counts_up_is_no_index_of_a_square() {
    let rows = "1 2 3 5 4\n2 3 4 1 5\n3 4 5 2 1\n4 5 1 3 2\n5 1 2 4 3\n";
    assert_eq!(answer(&rows.replace('\n', "\n\n")), answer(&format!("5\n{rows}")));
}

#[test]
fn a_sentence_with_numbers_is_no_row() {
    let read = answer("1253\n4222\n3635\n2451\nErase 4 or 5 of 16 cells.");
    assert!(read.0.starts_with(&answer(SAMPLE).0) && read.1 == 0, "{read:?}");
}

#[test]
fn a_header_from_0_is_no_wrong_row_above_a_row_that_counts_up() {
    let rows = "1,2,3,4\n4,2,2,2\n3,6,3,5\n2,4,5,1\n";
    let (typed, saved) = (rows.replace(',', " "), format!("0,1,2,3\n{rows}"));
    let (wanted, read) = (answer(&format!("4\n{typed}")), answer(&format!("4\n{saved}")));
    assert!(read.0.ends_with(&wanted.0) && read.1 == 0, "{read:?}");
}

#[test]
fn these_are_refused() {
    for (rule, text, cause) in [
        ("is_text", "1 2 5 O\n4 2 2 2\n3 6 3 5\n2 4 5 1", r#"Row 1 has "O""#),
        ("may_fit", "1 2 5 3\n4 2 2\n3 6 3 5\n2 4 5 1", "Row 2 has 3 numbers"),
        ("wrong_shape", "1 2 5 3\n4 2 2 2\n3 6 3 5 1", r#"Row 3 is "3 6 3 5 1". Its length is 5"#),
        ("wrong_shape", &SAMPLE[2..].repeat(2), "8 by 4, but a board must be one square grid"),
        ("wrong_row", "4\n1,2,3,4\n1,2,5,3\n4,2,2\n3,6,3,5\n2,4,5,1", r#"wrong row "4,2,2""#),
        ("ends_a_grid", "4\n1,2,3,4\n1,2,5,3\n4,2,2,2\n3,6,3,5\n2,4", "more than 4 rows"),
        ("is_word", "4\n1,2,3,4\n1,2,5,3\n4,2,2,2\n3,6,3,5\n2.04.0,5,1", "more than 4 rows"),
        (
            "stands_above_an_index",
            ",1,2,3,4\n1,1,2,5,3\n2,4,2,2,2\n2,4,2,2,2\n3,3,6,3,5\n4,2,4,5,1",
            "does not number 4 rows",
        ),
        ("is_doubtful", "4\n1 2 3 4\n1253\n4222\n3635\n2451", "a row too many, or a Y is missing"),
        (
            "is_doubtful",
            "4\n1,2,3,4\n1,1,1,1\n1,2,5,3\n4,2,2,2\n3,6,3,5\n2,4,5,1",
            "more than 4 rows",
        ),
    ] {
        let output = run(&[], text);
        assert!(output.status == 1 && output.err.contains(cause), "{rule}: {output:?}");
    }
}
