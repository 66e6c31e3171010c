//! The standalone program, against the main program.

use crate::SAMPLE;
use crate::exhaustive::random_grid;
use crate::harness::random::Random;
use crate::harness::{runner, standalone};

#[test]
fn it_erases_as_few_cells() {
    let mut random = Random(1);
    let board = |n| format!("{n}\n{}y\n", random_grid(&mut random, n, n + 3));
    let input: String = [4, 5, 6].repeat(40).into_iter().map(board).collect();
    let input = input.trim_end_matches("y\n");
    let output = standalone::run(input);
    assert!(output.out.contains("No solution.") && output.out.contains("Solved board:"));
    // Where answers tie, only the textbook layer chooses the same one.
    assert_eq!(output, runner::run(&["--textbook"], input));
    assert_eq!(output.out.matches('@').count(), runner::run(&[], input).out.matches('@').count());
}

#[test]
fn it_asks_again() {
    let rows = "1 2 5\n1 2 5 3 4\n1 2 x 3\n1 2 0 3\n";
    let output = standalone::run(format!("3\n16\nfour\n4\n{rows}{}maybe\nn\n", &SAMPLE[2..]));
    for (text, count) in [("from 4 to 15", 3), ("Row 1 must", 4), ("Y or N", 1), ("4  @  2  @", 1)]
    {
        assert_eq!(output.out.matches(text).count(), count, "{output:?}");
    }
    assert_eq!(output.status, 0);
}
