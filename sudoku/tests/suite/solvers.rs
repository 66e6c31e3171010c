//! The three searches against each other, and against a count that shares nothing with them.

use crate::harness::random::Random;
use crate::harness::runner::run;
use crate::puzzles::{Digits, digits, mixed_puzzles, plain_count, sudoku};

#[test]
fn search_and_explain_agree_on_none_one_and_many_solutions() {
    let mut kinds = [0; 3];
    for puzzle in mixed_puzzles(1).take(450) {
        let (fast, explained) = (sudoku(&puzzle).search(2), sudoku(&puzzle).explain(|_| {}));
        assert_eq!(fast.first, explained.first, "{puzzle:?}");
        if let Some(solution) = fast.first.as_ref().map(digits) {
            assert!(!solution.contains(&0) && plain_count(&solution) == 1);
            assert!(
                puzzle.iter().zip(solution).all(|(&given, digit)| given == 0 || given == digit)
            );
        }
        kinds[fast.solutions as usize] += 1;
    }
    assert!(kinds.iter().all(|&count| count > 50), "{kinds:?}");
}

fn assert_counts_are_those_of_plain_search(puzzles: impl Iterator<Item = Digits>) {
    for puzzle in puzzles {
        let count = plain_count(&puzzle);
        assert_eq!(sudoku(&puzzle).search(u64::MAX).solutions, count, "{puzzle:?}");
        assert_eq!(sudoku(&puzzle).backtrack(3).solutions, count.min(3));
        assert_eq!(sudoku(&puzzle).search(3).solutions, count.min(3));
    }
}

#[test]
fn counts_are_those_of_plain_search() {
    // Each kind twice: one solution, several, and a given that was added at random.
    assert_counts_are_those_of_plain_search(mixed_puzzles(2).take(6));
    assert_eq!(sudoku(&[0; 81]).search(0).solutions, 0);
}

#[test]
#[ignore = "slow"]
fn many_more_counts_are_those_of_plain_search() {
    assert_counts_are_those_of_plain_search(mixed_puzzles(2).take(45));
}

#[test]
fn every_clash_is_found() {
    for (a, b) in (0..81).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let mut puzzle = [0; 81];
        (puzzle[a], puzzle[b]) = (7, 7);
        assert_eq!(sudoku(&puzzle).solve().is_err(), crate::puzzles::are_peers(a, b));
    }
}

#[test]
fn a_contradiction_in_one_box_of_a_sparse_grid_is_found_soon() {
    // The top left box has two cells left for 1, 2 and 3; and three for 1, 2, 3 and 4.
    let mut random = Random(3);
    for top in ["9***********123*********231", "************1234*****4**123"].repeat(10) {
        let puzzle = digits(&format!("{top:*<81}").parse().unwrap());
        let mut lines = || {
            random
                .order(3)
                .into_iter()
                .flat_map(|band| [3 * band, 3 * band + 1, 3 * band + 2])
                .collect::<Vec<_>>()
        };
        let (rows, cols) = (lines(), lines());
        let moved =
            sudoku(&std::array::from_fn(|cell| puzzle[9 * rows[cell / 9] + cols[cell % 9]]));
        for outcome in [moved.search(1), moved.explain(|_| {})] {
            assert!(outcome.solutions == 0 && outcome.guesses < 200_000, "{moved}{outcome:?}");
        }
    }
}

#[test]
fn threads_never_change_the_output() {
    let lines = mixed_puzzles(4).take(30).map(|puzzle| format!("{:#}", sudoku(&puzzle)));
    let input = lines.collect::<String>().repeat(100) + "123 456\n";
    for count in [&[][..], &["--count", "--limit", "5"]] {
        let on = |threads| run(&[count, &["--threads", threads]].concat(), &input);
        let alone = on("1");
        assert!(alone.out.lines().count() == 3_000 && alone.err.contains("line 3001 is"));
        assert!(on("2") == alone && on("7") == alone && on("1000000") == alone);
    }
}

#[test]
fn the_textbook_search_gives_the_solution_that_comes_first_in_reading_order() {
    let first =
        "123456789456789123789123456214365897365897214897214365531642978642978531978531642\n";
    assert_eq!(run(&["--textbook"], "*".repeat(81)).out, first);
    assert_eq!(run(&["--textbook"], format!("11{}", "*".repeat(79))).status, 1);
}
