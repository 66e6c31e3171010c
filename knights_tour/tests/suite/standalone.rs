//! The standalone program, against the main program.

use crate::harness::random::Random;
use crate::harness::standalone::{assert_agrees, assert_refuses};

#[test]
fn it_prints_the_same_tours() {
    let mut random = Random(1);
    for n in [3, 4, 4, 5, 5, 5, 5, 5, 5] {
        assert_agrees(&format!("{n}\n{},{}\n", 1 + random.below(n), 1 + random.below(n)));
    }
}

#[test]
fn a_wrong_size_or_start_is_refused() {
    assert_refuses("2\n1,1\n", "size must be from 3 to 7");
    assert_refuses("8\n1,1\n", "size must be from 3 to 7");
    assert_refuses("5\n0,1\n", "row must be from 1 to 5");
    assert_refuses("5\n1,6\n", "column must be from 1 to 5");
    assert_refuses("5\nx\n", "such as 5,1");
}
