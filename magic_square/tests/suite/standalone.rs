//! The standalone program, against the main program.

use crate::fast::{pattern, siamese};
use crate::harness::random::Random;
use crate::harness::standalone::{assert_agrees, assert_refuses};

#[test]
fn it_prints_the_same_squares() {
    let mut random = Random(1);
    for n in [1, 3, 3, 3, 3, 5, 5, 11] {
        let mut slots = siamese(n);
        for _ in 0..8 {
            slots[random.below(n * n)] = 0;
        }
        assert_agrees(&format!("{n}\n{}", pattern(&slots)));
    }
    // Every line adds up, but a number is given twice. Then only a diagonal is wrong.
    for rows in ["5 5 5\n5 5 5\n5 5 5", "1 9 5\n6 2 7\n8 4 3", "5 9 1\n7 2 6\n3 4 8"] {
        assert_agrees(&format!("3\n{rows}\n"));
    }
}

#[test]
fn a_wrong_size_or_row_is_refused() {
    assert_refuses("0\n", "size must be from 1 to 11");
    assert_refuses("99999999999\n", "size must be from 1 to 11");
    assert_refuses("2\n* *\n* * *\n", "Row 2 must have 2 entries");
    assert_refuses("2\n* *\n* 5\n", "row 2 must be from 1 to 4");
    assert_refuses("2\nx *\n* *\n", "row 1 must be from 1 to 4");
}
