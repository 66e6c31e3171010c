//! From text to a square, and back.

use magic_square::MagicSquare;

use crate::random::Random;

#[test]
fn every_form_reads_as_the_same_square() {
    for text in
        ["4 *\n* 1\n", "4 * * 1", "\u{feff}4,0\r\n\r\n.;1", "[[4, _],\n [0, 1]]", "4\t*\r*\t01"]
    {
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
