//! From text to a grid, and back. The messages are in the transcript `extra/wrong_answers`.

use hitori::Grid;

use crate::random::Random;

const FORMS: [&str; 4] = [
    "1 2 5 3\n4 2 2 2\n3 6 3 5\n2 4 5 1\n",
    "1253\r\n4222\r\n\r\n3635\r\n2451",
    "\u{feff}1,2,5,3\n4;2;2;2\n3\t6\t3\t5\n\"2\",\"4\",\"5\",\"1\"",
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
