//! An example for each rule of the reader, under the name of the rule's function.

use crate::harness::runner::run;

/// What the program prints from its second prompt on, and its status.
fn answer(text: &str) -> (String, i32) {
    let output = run(&[], text);
    (output.out.rsplit("Enter square format:\n").next().unwrap().to_owned(), output.status)
}

#[test]
fn these_are_the_square_that_starts_with_4_and_9() {
    for (rule, text) in [
        ("is_frame", "```\n4 9 *\n* * *\n* * *\n```"),
        ("is_a_list_of_cells", "int a[3][3] = {{4,9,0},{0,0,0},{0,0,0}}; // [set A]"),
        ("opens_a_list", "Easy [set A\n4 9 *\n* * *\n* * *"),
        ("is_alphabet", "|A|B|C|\n|--|--|--|\n|4|9|*|\n|*|*|*|\n|*|*|*|"),
        ("is_alphabet", "A,4,9,*\nB,*,*,*\nC,*,*,*"),
        ("is_word", "Week 2\n4 9 *\n* * *\n* * *"),
        ("is_a_header_with_a_name", "row,0,1,2\n0,4,9,*\n1,*,*,*\n2,*,*,*"),
        ("has_a_times_sign", "3 x 3\n4 9 *\n* * *\n* * *"),
        ("has_a_times_sign", "matrix = [[4,9,0],[0,0,0],[0,0,0]]"),
        ("is_above_a_rule", "| | | |\n|--|--|--|\n|4|9| |\n| | | |\n| | | |"),
        ("is_a_size_before_a_row", "3 4 9 *\n* * *\n* * *"),
        ("has_an_empty_corner", ",0,1,2\n0,4,9,\n1,,,\n2,,,"),
        ("is_doubtful", "3\n,,\n4,9,*\n*,*,*\n*,*,6"),
        ("is_doubtful", "3\n4 9 *\n* * *\n* * *\n* * 1"),
        ("may_have_labels", "3\n1,2,3\n\n4,9,*\n\n*,*,*\n\n*,*,*\n"),
        ("is_a_whole_grid", "\t\n\t\n\n3\n4 9 *\n* * *\n* * *"),
        ("is_between_items", "[['4', '9', ''], [' ', None, ''], ['' '' '']]"),
        ("is_between_items", r#"[["4" "9" "*"], ["*" "*" "*"], ["*" "*" "*"]]"#),
        ("without_the_margin", "\t\t\t\t\n\t4\t9\t0\t\n\t0\t0\t0\t\n\t0\t0\t0\t\n\t\t\t\t"),
        ("without_the_margin", "0,4,9,*,\n1,*,*,*,\n2,*,*,*,"),
        ("has_a_symbol_for_blanks", "0,4,9,\n1,,,\n2,,,"),
    ] {
        assert_eq!(answer(text), answer("3\n4 9 *\n* * *\n* * *"), "{rule}: {text}");
    }
}

#[test]
fn these_are_other_squares() {
    for (rule, text, typed) in [
        ("is_empty_row", "3\n|*|*|*|\n|--|--|--|\n|*|5|*|\n|*|*|*|", "3 * * * * 5 * * * *"),
        ("is_a_size_in_a_sheet", "4,,\n,,\n,,", "3 4 * * * * * * * *"),
        ("is_rows_and_columns", "1 1", "1\n1"),
        (
            "may_be_a_first_row",
            "* * * *\n\n5 10 11 8\n\n9 * * 12\n\n4 15 14 1",
            "* * * * 5 10 11 8 9 * * 12 4 15 14 1",
        ),
        (
            "may_have_labels",
            "1 15 14 4\n\n2 * * *\n\n3 * * *\n\n* * * 13",
            "1 15 14 4 2 * * * 3 * * * * * * 13",
        ),
        ("without_an_index", ",,,\n,1,,\n,,2,\n,,,3", "* * * * * 1 * * * * 2 * * * * 3"),
    ] {
        let (read, wanted) = (answer(text), answer(typed));
        assert!(read == wanted && wanted.1 == 0, "{rule}: {text}");
    }
}

#[test]
fn these_are_refused() {
    for (rule, text, cause) in [
        ("is_word", "4 9 O\n* * *\n* * *", r#"Row 1 has "O""#),
        (
            "is_a_header_with_a_name",
            "4 9 2 easy\n* * *\n* * *",
            "magic_square: Row 1 has 4 entries",
        ),
        ("has_an_empty_corner", ",1,2,3\n4,9,2,*\n*,*,*,*\n*,*,*,*", "3 by 3"),
        ("is_a_header_with_an_empty_corner", "3\n,1,2,3\n*,*,*\n*,*,*", "between two separators"),
        ("without_the_margin", "4,9,\n0,0,\n0,0,", "3 by 2"),
        ("without_the_margin", ",,,\n,4,9,*\n,*,*,*\n,,,", "2 by 3"),
    ] {
        let output = run(&[], text);
        let said = output.out + &output.err;
        assert!(output.status == 1 && said.contains(cause), "{rule}: {said}");
    }
}
