//! From text to a grid, and back. The messages are in the transcript `extra/wrong_answers`.

use hitori::Grid;

use crate::SAMPLE;
use crate::harness::random::Random;
use crate::harness::runner::{files, run};
use crate::sheets::assert_never_misread;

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
    for (count, cause) in [(9, "has 3 rows"), (15, "is 1 by 15"), (256, "has 16 rows")] {
        let error = "7 ".repeat(count).parse::<Grid>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_size_with_two_different_numbers_is_refused() {
    for size in ["4x5\n", "4 5\n"] {
        assert!(run(&[], size).out.contains("4 by 5, but it must be square"));
    }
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
fn a_board_that_is_too_large_is_not_read_as_a_smaller_one() {
    for (size, gap) in [(16, ""), (16, "\n"), (17, ""), (18, "\n"), (26, ""), (500, "\n")] {
        let output = run(&[], format!("{}\n{gap}", "4 ".repeat(size)).repeat(size));
        assert!(output.status == 1 && output.err.contains("4 to 15"), "{output:?}");
    }
}

#[test]
fn a_whole_board_is_no_answer_to_run_again() {
    for board in [FORMS[3], "[[1,2,5,3],[4,2,2,2],[3,6,3,5],[2,4,5,1]]"] {
        let output = run(&[], format!("{SAMPLE}{board}\n"));
        assert!(output.status == 1 && output.err.contains("a Y is missing"), "{output:?}");
    }
}

#[test]
#[ignore = "slow"]
fn no_form_and_no_slip_gets_another_boards_answer() {
    let mut random = Random(2);
    // The first number could be taken for a size.
    for (n, first) in [(4, 4), (5, 4), (6, 5), (6, 6), (8, 7)].repeat(2) {
        let mut row = || (0..n).map(|_| 1 + random.below(3 * n)).collect();
        let mut rows: Vec<Vec<usize>> = (0..n).map(|_| row()).collect();
        rows[0][0] = first;
        assert_never_misread(&rows, "Enter a Hitori puzzle:\n", &mut random);
    }
}
