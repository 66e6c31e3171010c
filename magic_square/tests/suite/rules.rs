//! An example for each rule of the reader, under the name of the rule's function.

use crate::harness::runner::run;

/// What the program prints after its last prompt, and its status.
fn answer(text: &str) -> (String, i32) {
    let output = run(&[], text);
    (output.out.rsplit(":\n").next().unwrap().to_owned(), output.status)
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
        ("stands_above_an_index", ",0,1,2\n0,4,9,\n1,,,\n2,,,"),
        ("is_doubtful", "3\n,,\n4,9,*\n*,*,*\n*,*,6"),
        ("is_doubtful", "3\n4 9 *\n* * *\n* * *\n* * 1"),
        ("read_to_the_end", "3\n1,2,3\n\n4,9,*\n\n*,*,*\n\n*,*,*\n"),
        ("is_meant_as_the_size", "\t\n\t\n\n3\n4 9 *\n* * *\n* * *"),
        ("is_between_items", "[['4', '9', ''], [' ', None, ''], ['' '' '']]"),
        ("is_between_items", r#"[["4" "9" "*"], ["*" "*" "*"], ["*" "*" "*"]]"#),
        ("without_the_margin", "\t\t\t\t\n\t4\t9\t0\t\n\t0\t0\t0\t\n\t0\t0\t0\t\n\t\t\t\t"),
        ("without_the_margin", "0,4,9,*,\n1,*,*,*,\n2,*,*,*,"),
        ("without_the_margin", ",4,9,*\n,\n,*,*,*\n,*,*,*"),
        ("read_to_the_end", "3\n0,1,2\n4,9,*\n*,*,*\n\n*,*,*"),
        ("has_a_doubtful_row", "3\n,,,,,,,,\n4,9,*\n*,*,*\n*,*,*"),
        ("size_in_a_sheet", ",,,\n,3,,\n,4,9,*\n,*,*,*\n,*,*,*"),
        ("is_above_a_rule", "| | | |\n\n|--|--|--|\n\n|4|9|*|\n\n|*|*|*|\n\n|*|*|*|"),
        ("has_a_symbol_for_blanks", "0,4,9,\n1,,,\n2,,,"),
        ("has_a_symbol_for_blanks", "4,9,*\n,,\n*,*,*\n*,*,*\n,,"),
        ("is_a_header_from_0", "0,1,2\n4,9,\n,,\n,,"),
        ("is_a_header_from_0", "3\n0,1,2\n4,9,\n,,\n,,"),
        ("is_comment", "1,2,3\n4,9,*\n*,*,*\n# the last row\n*,*,*"),
        ("is_comment", "// week 2\n3\n# row 1\n4 9 *\n// row 2 [a\n* * *\n* * *"),
        ("is_rule", "3\n|A|B|C|\n|:-:|:-:|:-:|\n|4|9|*|\n|*|*|*|\n|*|*|*|"),
        ("is_rule", "3\n|1|2|3|\n|-|:-|-:|\n|4|9|*|\n|*|*|*|\n|*|*|*|"),
        ("take_rows", "3\nWeek two,,\n,,\nA,B,C\n4,9,\n,,\n,,"),
        ("is_a_sentence", "4 9 *\n* * *\n* * *\nFill each * with 1 to 9."),
        ("size_in_a_sheet", "3,,\n4,9,\n,,\n,,"),
    ] {
        assert_eq!(answer(text), answer("3\n4 9 *\n* * *\n* * *"), "{rule}: {text}");
    }
}

#[test]
fn these_are_other_squares() {
    for (rule, text, typed) in [
        ("is_empty_row", "3\n|*|*|*|\n|--|--|--|\n|*|5|*|\n|*|*|*|", "3 * * * * 5 * * * *"),
        ("size_in_a_sheet", "4,,\n,,\n,,", "3 4 * * * * * * * *"),
        ("size_in_a_sheet", ",3,\n,5,\n,,\n,,", "3 * 3 * * 5 * * * *"),
        ("size_in_a_sheet", "2,,\n,5,\n,,\n,,", "3 2 * * * 5 * * * *"),
        ("ask_square", "3\n|1|2|7||\n|2|9|5||\n|3||3|8|", "3 2 7 * 9 5 * * 3 8"),
        ("as_they_stand", "4,9,\n,,\n,5,\n,,6", "3 4 9 * * 5 * * * 6"),
        ("read_the_whole_table", "3\n,,,,,,,,", "3 * * * * * * * * *"),
        ("is_rows_and_columns", "1 1", "1\n1"),
        (
            "read_to_the_end",
            "* * * *\n\n5 10 11 8\n\n9 * * 12\n\n4 15 14 1",
            "* * * * 5 10 11 8 9 * * 12 4 15 14 1",
        ),
        (
            "read_to_the_end",
            "1 15 14 4\n\n2 * * *\n\n3 * * *\n\n* * * 13",
            "1 15 14 4 2 * * * 3 * * * * * * 13",
        ),
        ("without_an_index", "4\n,,,\n,1,,\n,,2,\n,,,3", "* * * * * 1 * * * * 2 * * * * 3"),
        ("may_be_a_smaller_square", ",,,\n1,,,\n,,2,\n,,,3", "* * * * 1 * * * * * 2 * * * * 3"),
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
        ("stands_above_an_index", ",1,2,3\n4,9,2,*\n*,*,*,*\n*,*,*,*", "does not number 3 rows"),
        ("is_a_header_with_an_empty_corner", "3\n,1,2,3\n*,*,*\n*,*,*", "between two separators"),
        ("wrong_row", "3\n0,1,2\n4,9,*\n*,O,*\n*,*,*", r#"wrong row "*,O,*""#),
        ("ends_a_grid", "3\n1,2,3\n8,,4\n1,,9\n,7.02.0", r#"Row 4 is ",7.02.0""#),
        ("ends_a_grid", "3\n0,1,2\n4,9,*\n*,*,*\n8,1", "not clear which 3 rows"),
        ("read_to_the_end", &("* ".repeat(16) + "\n\n").repeat(16), "has 16 rows"),
        ("check_the_empty_fields", "3\n,8,1,6\n,3,5\n,*,*,*", "Row 2 has fewer fields than row 1"),
        ("without_a_last_comma", "3\n{2, 7, *, *, *, *, 3, *,}", "Row 1 has 8 entries"),
        ("all_slots", "3\n2,7,*,*,*,*,3,*,", "Row 1 has 8 entries"),
        ("without_an_index", "0,,7,6\n,,,\n1,,,1\n2,4,3,8", "spare empty rows"),
        ("readings", "1,2,,\n2,9,,\n3,,,\n,,,", "spare empty rows"),
        ("has_empty_fields_for_blanks", ",,\n,,1", "1 by 3"),
        ("without_the_margin", "4,9,\n0,0,\n0,0,", "3 by 2"),
        ("without_the_margin", "4,*,*\n*,*,6\n,,", "2 by 3"),
        ("without_the_margin", "3\n4,*,*\n*,*,6\n,,", "2 by 3"),
        ("check_the_empty_fields", "4,,*\n*,5,*\n*,*,6", "Row 1 has an empty field, but"),
        ("check_the_empty_fields", "3\n4,0,0\n0,,0\n0,0,6", "Row 2 has an empty field, but"),
        ("is_a_header_from_0", "0,1,2\n4,*,*\n*,*,6", r#""0,1,2" is a header"#),
        ("is_a_header_from_0", "3\n0,1,2\n4,*,*\n*,*,6", r#""0,1,2" is a header"#),
        ("is_a_sentence", "4 9 *\n* * *\n* * *\n1 2 3 very easy", "Row "),
        ("is_a_mistyped_given", ",O,\n4,9,\n,,\n,,", "Row "),
        ("may_be_a_smaller_square", ",,,\n,4,,\n,,5,\n,,,6", "Write * for each blank"),
        ("may_be_a_smaller_square", "4,,,\n,5,,\n,,6,\n,,,", "Write * for each blank"),
        ("lone_number_on_top", "3,,,\n4,,,\n,5,,\n,,6,1", "Write * for each blank"),
        ("read_size", "3,,\n,5,\n,,7\n,,\n,,", "spare empty rows"),
        ("without_the_margin", ",,,\n,4,9,*\n,*,*,*\n,,,", "2 by 3"),
    ] {
        let output = run(&[], text);
        let said = output.out + &output.err;
        assert!(output.status == 1 && said.contains(cause), "{rule}: {said}");
    }
}
