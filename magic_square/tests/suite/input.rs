//! From text to a square, and back.

use magic_square::MagicSquare;

use crate::harness::random::Random;
use crate::harness::runner::{files, run};
use crate::sheets::assert_never_misread;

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
    let expected = "the input must be one square grid, with a symbol for each blank.";
    for (text, message) in [
        ("", "The grid has 0 rows, but a square needs 1 to 11."),
        (
            &format!("{}\n", "* ".repeat(12)).repeat(12),
            "The grid has 12 rows, but a square needs 1 to 11.",
        ),
        ("1 2\n3", "Row 2 has 1 entry, but the square needs 2."),
        ("1 2 3 4\n1 2", "Row 1 has 4 entries, but the square needs 2."),
        ("4 9 2 3 5 7 8 1", &format!("The grid is 1 by 8, but {expected}")),
        (
            "2 7 6\n9 5 1\n1 15 14 4\n1 15 14 4\n1 15 14 4",
            &format!(
                "Row 3 is \"1 15 14 4\". Its length is 4 and that of row 1 is 3, but {expected}"
            ),
        ),
        ("1 2 3 5", "Row 2 has \"5\", but an entry is * or a number from 1 to 4."),
        ("1,,*\n3,4", "Row 1 has nothing between two separators, but a blank needs a *."),
    ] {
        assert_eq!(text.parse::<MagicSquare>().unwrap_err().to_string(), message);
    }
}

#[test]
fn a_frame_that_holds_a_list_is_no_header() {
    assert!("-- [. #]\na: [1 2]\n7 8 9".parse::<MagicSquare>().is_err());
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
        "[[4,9,0],[0,0,0],[0,0,0]]",
        "3\nint a[3][3] = {\n{4,9,0},\n{0,0,0},\n{0,0,0}\n};",
        "+-----+\n|4|9| |\n| | | |\n| | | |\n+-----+",
        "4.0e+00 9.0 0.\n0 0 0\n0 0 0",
    ];
    for bytes in files("saved").into_iter().map(|file| file.1).chain(texts.map(Vec::from)) {
        assert_eq!(run(&[], &bytes), typed, "{}", String::from_utf8_lossy(&bytes));
    }
    assert_eq!(run(&[], ",,\n,,\n,,\n"), run(&[], "3 * * * * * * * * *"));
    assert_eq!(run(&[], "2 7 6\n* * *\n* * *"), run(&[], "3 2 7 6\n* * *\n* * *"));
    assert_eq!(run(&[], "3\n\t\t\n\t5\t\n\t\t"), run(&[], "3 * * * * 5 * * * *"));
}

#[test]
fn a_grid_that_can_be_read_in_two_ways_is_refused() {
    for separator in [",", ";", "\t"] {
        for text in ["3\n1,2,3\n,,\n,5,\n,,\n", "3\n,,\n,5,\n,,\n,,\n", ",,\n,5,\n,,\n,,\n"] {
            let output = run(&[], text.replace(',', separator));
            assert!(output.status == 1 && !output.out.contains("solutions"), "{output:?}");
        }
    }
}

#[test]
fn only_the_first_of_two_squares_is_answered() {
    let first = "3\n4 9 2\n3 5 7\n8 1 6\n";
    for between in ["", "\n", "3\n", "Next\n"] {
        let output = run(&[], format!("{first}{between}2 7 6\n9 5 1\n4 3 8\n"));
        assert_eq!(output, run(&[], first), "{between}");
    }
}

#[test]
fn a_size_with_two_different_numbers_is_refused() {
    for size in ["4x5\n", "4 5\n"] {
        assert!(run(&[], size).out.contains("4 by 5, but it must be square"));
    }
}

#[test]
fn a_line_of_tabs_is_a_row_of_blanks() {
    let (tabbed, typed) = ("4\t9\t\n\t\t\n8\t\t\n", "4 9 *\n* * *\n8 * *\n");
    assert_eq!(run(&[], format!("3\n{tabbed}")), run(&[], format!("3\n{typed}")));
    assert_eq!(tabbed.parse::<MagicSquare>().unwrap().to_string(), typed);
}

#[test]
fn a_line_is_called_broken_only_if_no_number_can_mend_it() {
    for (text, rule) in [
        ("1 5 * * * * * * *", None),
        ("1 4 * * * * * * *", Some("row 1 needs a 10, but the numbers end at 9")),
        ("9 5 * * * * * * *", None),
        ("9 6 * * * * * * *", Some("row 1 adds up to 15 without its blanks, and needs 15")),
    ] {
        assert_eq!(
            magic_square::text::broken_rule(&text.parse().unwrap(), "given").as_deref(),
            rule
        );
    }
}

#[test]
#[ignore = "slow"]
fn no_form_and_no_slip_gets_another_squares_answer() {
    // In each square, the first number could be taken for a size.
    let squares: [&[usize]; 3] = [
        &[2, 7, 6, 9, 5, 1, 4, 3, 8],
        &[4, 15, 14, 1, 9, 6, 7, 12, 5, 10, 11, 8, 16, 3, 2, 13],
        &[3, 16, 13, 2, 10, 5, 8, 11, 6, 9, 12, 7, 15, 4, 1, 14],
    ];
    let mut random = Random(2);
    for square in squares.repeat(4) {
        let mut cells = square.to_vec();
        random.order(cells.len() - 1).into_iter().take(4).for_each(|at| cells[at + 1] = 0);
        let rows: Vec<Vec<usize>> = cells.chunks(cells.len().isqrt()).map(Vec::from).collect();
        assert_never_misread(&rows, "Enter square format:\n", &mut random);
    }
}
