//! From text to a square, and back.

use magic_square::MagicSquare;

use crate::harness::random::Random;
use crate::harness::runner::{files, run};

#[test]
fn every_form_reads_as_the_same_square() {
    for text in [
        "4 *\n* 1\n",
        "4 * * 1",
        "\u{feff}4,0\r\n\r\n.;1",
        "[[4, _],\n [0, 1]]",
        "4\t*\r*\t01",
        "4,\n,1",
        "array([[4., 0.],\n [0., 1.]], dtype=float32)",
        "| 4 |   |\n|---|---|\n|   | 1 |",
    ] {
        assert_eq!(text.parse::<MagicSquare>().unwrap().to_string(), "4 *\n* 1\n", "{text:?}");
    }
}

#[test]
fn an_error_names_the_place_and_the_cause() {
    for (text, message) in [
        ("", "The text has 0 rows, but a square needs 1 to 11."),
        (&"*\n".repeat(12), "The text has 12 rows, but a square needs 1 to 11."),
        ("1 2\n3", "Row 2 has 1 entry, but the square needs 2."),
        ("1 2 3 4\n1 2", "Row 1 has 4 entries, but the square needs 2."),
        (
            "4 9 2 3 5 7 8 1",
            "The text is one line, and its number of entries, 8, is not a square number.",
        ),
        ("1 2 3 5", "Row 2 has \"5\", but an entry is * or a number from 1 to 4."),
        ("1,,2\n3,4", "Row 1 has nothing between two separators, but a blank needs a *."),
    ] {
        assert_eq!(text.parse::<MagicSquare>().unwrap_err().to_string(), message);
    }
}

#[test]
fn whatever_parses_prints_and_parses_back() {
    let (mut random, mut parsed) = (Random(1), 0);
    for _ in 0..10_000 {
        for text in ["4 9 2\n3 * 7\n8 1 6\n", "16,*,2,13,5,10,11,8,9,0,7,12,4,15,14,1", "1"] {
            if let Ok(square) = random.mutate(text).parse::<MagicSquare>() {
                assert_eq!(square.to_string().parse(), Ok(square));
                parsed += 1;
            }
        }
    }
    assert!(parsed > 1_000);
}

#[test]
fn a_saved_grid_reads_as_the_typed_one() {
    let typed = run(&[], "3\n4 9 *\n* * *\n* * *\n");
    let texts = [
        "3x3\n4 9 *\n* * *\n* * *",
        "3 3\n4 9 *\n* * *\n* * *",
        "4,9,\n,,\n,,",
        "3\t\t\n4\t9\t\n\t\t\n\t\t",
        "3\n\t\t\n4 9 *\n\t\t\n* * *\n* * *",
        "[[4,9,0],[0,0,0],[0,0,0]]",
        "3\nint a[3][3] = {\n{4,9,0},\n{0,0,0},\n{0,0,0}\n};",
        "+-----+\n|4|9| |\n| | | |\n| | | |\n+-----+",
        "4.0e+00 9.0 0.\n0 0 0\n0 0 0",
    ];
    for bytes in files("saved").into_iter().map(|file| file.1).chain(texts.map(Vec::from)) {
        assert_eq!(run(&[], &bytes), typed, "{}", String::from_utf8_lossy(&bytes));
    }
    assert_eq!(run(&[], "2 7 6\n* * *\n* * *"), run(&[], "3 2 7 6\n* * *\n* * *"));
    assert_eq!(run(&[], "3\n\t\t\n\t5\t\n\t\t"), run(&[], "3 * * * * 5 * * * *"));
}

#[test]
fn a_row_too_many_is_told_and_changes_nothing() {
    let short = run(&[], "3\n0,1,2\n4,9,2\n3,5,7\n");
    for end in ["8,1,6\n", "\n8,1,6"] {
        let long = run(&[], format!("3\n0,1,2\n4,9,2\n3,5,7\n{end}"));
        assert_eq!((long.status, &long.out), (0, &short.out));
        assert!(long.err.contains("one more row") && long.err.contains("8,1,6"), "{long:?}");
    }
}

#[test]
fn a_row_too_many_is_told_even_if_its_fields_are_empty() {
    for separator in [",", ";", "\t"] {
        for rows in ["0,1,2\n,,\n,5,\n", "0,1,2\n4,,\n,5,\n"] {
            let text = |end: &str| format!("3\n{rows}{end}").replace(',', separator);
            let (short, long) = (run(&[], text("\n")), run(&[], text(",,\n")));
            assert!(short.err.is_empty() && long.err.contains("one more row"), "{long:?}");
            assert_eq!((long.status, long.out), (0, short.out));
        }
    }
    assert_eq!(run(&[], "3\n4 9 *\n* * *\n* * *\n\t\t\n").err, "");
}

#[test]
fn a_size_with_two_different_numbers_is_refused() {
    assert!(run(&[], "4x5\n").out.contains("from 1 to 11, not \"4x5\""));
}

#[test]
fn a_line_of_tabs_is_a_row_only_if_the_square_needs_it() {
    for (tabbed, typed) in [
        ("4\t9\t*\n\t\t\n*\t5\t*\n\t\t\n8\t*\t*\n", "4 9 *\n* 5 *\n8 * *\n"),
        ("\t\t\n4\t9\t2\n\t\t\n3\t5\t7\n8\t1\t\n\t\t\n", "4 9 2\n3 5 7\n8 1 *\n"),
        ("4\t9\t*\n\t\t\n8\t*\t*\n", "4 9 *\n* * *\n8 * *\n"),
    ] {
        assert_eq!(run(&[], format!("3\n{tabbed}")), run(&[], format!("3\n{typed}")), "{tabbed}");
        assert_eq!(tabbed.parse::<MagicSquare>().unwrap().to_string(), typed);
    }
}

#[test]
fn a_line_is_called_broken_only_if_no_number_can_mend_it() {
    for (text, rule) in [
        ("1 5 * * * * * * *", None),
        ("1 4 * * * * * * *", Some("row 1 needs a 10, but the numbers end at 9")),
        ("9 5 * * * * * * *", None),
        ("9 6 * * * * * * *", Some("row 1 adds up to 15 without its blanks, and needs 15")),
    ] {
        assert_eq!(magic_square::text::broken_rule(&text.parse().unwrap()).as_deref(), rule);
    }
}
