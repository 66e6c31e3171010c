//! From text to a grid, and back. The messages are in the transcript `extra/wrong_answers`.

use hitori::Grid;

use crate::SAMPLE;
use crate::harness::random::Random;
use crate::harness::runner::{files, run};

const FORMS: [&str; 5] = [
    "1 2 5 3\n4 2 2 2\n3 6 3 5\n2 4 5 1\n",
    "1253\r\n4222\r\n\r\n3635\r\n2451",
    "\u{feff}1,2,5,3\n4;2;2;2\n3\t6\t3\t5\n\"2\",\"4\",\"5\",\"1\"",
    "array([[1., 2., 5., 3.], [4., 2., 2., 2.], [3., 6., 3., 5.], [2., 4., 5., 1.]])",
    "4x4de:1253422236352451\n",
];

#[test]
fn every_form_reads_as_the_same_grid() {
    for text in FORMS {
        assert_eq!(text.parse::<Grid>().unwrap().to_string(), FORMS[0].replace(' ', "  "));
    }
}

#[test]
fn a_game_id_counts_on_from_a_to_z() {
    let grid: Grid = "4x4:9az1111111111111".parse().unwrap();
    assert_eq!([0, 1, 2, 4].map(|col| grid.get(0, col)), [Some(9), Some(10), Some(35), None]);
    assert!("4x4:9Az1111111111111".parse::<Grid>().is_err());
}

#[test]
fn digits_without_spaces_are_no_row_of_a_large_board() {
    let error = "1234567891\n".repeat(10).parse::<Grid>().unwrap_err();
    assert_eq!(error.to_string(), "Row 1 has 1 number, but the board needs 10.");
}

#[test]
fn one_line_needs_a_square_number_of_entries() {
    for count in [1, 9, 15, 17, 256] {
        let error = "7 ".repeat(count).parse::<Grid>().unwrap_err().to_string();
        assert!(error.ends_with(&format!(" {count}, is not a square number from 16 to 225.")));
    }
}

#[test]
fn a_size_with_two_different_numbers_is_refused() {
    assert!(run(&[], "4x5\n").out.contains("from 4 to 15, not \"4x5\""));
}

#[test]
fn whatever_parses_prints_and_parses_back() {
    let (mut random, mut parsed) = (Random(1), 0);
    for text in FORMS.repeat(10_000) {
        if let Ok(grid) = random.mutate(text).parse::<Grid>() {
            assert_eq!(grid.to_string().parse(), Ok(grid));
            parsed += 1;
        }
    }
    assert!(parsed > 1_000);
}

#[test]
fn a_saved_board_reads_as_the_typed_one() {
    let texts = [
        FORMS[1],
        FORMS[3],
        "4x4\n{\n{1,2,5,3},\n{4,2,2,2},\n{3,6,3,5},\n{2,4,5,1}\n};",
        "|1|2|5|3|\n|--|\n|4|2|2|2|\n|3|6|3|5|\n|2|4|5|1|",
    ];
    for bytes in files("saved").into_iter().map(|file| file.1).chain(texts.map(Vec::from)) {
        assert_eq!(run(&[], &bytes), run(&[], SAMPLE), "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn every_game_id_of_a_list_is_answered() {
    assert_eq!(run(&[], FORMS[4].repeat(3)), run(&[], [SAMPLE; 3].join("Y\n")));
    assert!(run(&[], "4x4#12345\n").out.contains("random seed"));
}

#[test]
fn a_short_board_borrows_no_row_of_the_next() {
    for between in ["Y\n", "no\n", FORMS[4]] {
        let output = run(&[], format!("4\n1 2 5 3\n4 2 2\n3 6 3 5\n2 4 5 1\n{between}{SAMPLE}"));
        assert!(
            output.status == 1 && !output.out.contains("olution") && !output.out.contains("Solved")
        );
        assert!(output.err.contains("line 6") && output.err.contains("row 4"), "{output:?}");
    }
}

#[test]
fn a_row_too_many_is_told() {
    let output = run(&[], format!("4\n1 2 3 4\n{}", FORMS[0]));
    assert!(
        output.status == 0 && output.err.contains("one more row") && output.err.contains("2 4 5 1")
    );
}

#[test]
fn a_row_of_a_16x16_board_is_no_4x4_board() {
    let row: String = (21..=36).map(|number| format!("{number} ")).collect();
    assert_eq!(run(&[], format!("16\n{row}\n")).status, 1);
}

#[test]
fn a_whole_board_is_no_answer_to_run_again() {
    for board in [FORMS[3], "[[1,2,5,3],[4,2,2,2],[3,6,3,5],[2,4,5,1]]"] {
        let output = run(&[], format!("{SAMPLE}{board}\n"));
        assert!(output.out.contains("The answer must be Y or N"), "{output:?}");
    }
}
