//! Every rung of the lesson gives the textbook's answers, in no more calls.

#[path = "../../examples/lesson_knights_tour.rs"]
pub mod lesson;

use std::collections::HashSet;
use std::ops::ControlFlow::Continue;

use knights_tour::{Board, trace};

#[test]
fn each_rung_is_right_and_no_worse_than_the_last() {
    assert_right_and_no_worse(&[(2, 2)]);
}

#[test]
#[ignore = "slow"]
fn so_it_is_from_the_other_starts() {
    assert_right_and_no_worse(&[lesson::START, (0, 1), (1, 1)]);
}

fn assert_right_and_no_worse(starts: &[(i32, i32)]) {
    for &(row, col) in starts {
        let mut tours = HashSet::new();
        let mut calls = trace(Board::new(5).unwrap(), row, col, |call| {
            tours.extend(call.solution().copied());
            Continue(())
        })
        .calls;
        for (name, rung) in &lesson::RUNGS[..4] {
            let mut tally = lesson::ladder::Tally::new((row, col), Default::default());
            rung(&mut Board::new(5).unwrap(), row, col, 1, &mut tally);
            assert!(tally.found.len() == tours.len() && tally.calls.count <= calls, "{name}");
            assert_eq!(HashSet::from_iter(tally.found), tours);
            calls = tally.calls.count;
        }
    }
}

#[test]
fn with_a_board_of_its_own_a_watched_call_takes_nothing_back() {
    use crate::harness::runner::{TIMEOUT, build_example, try_run};

    let mut lesson = std::process::Command::new(build_example("lesson_knights_tour"));
    let out = try_run(lesson.args(["--watch", "1"]), &[b'\n'; 200], TIMEOUT).unwrap().out;
    assert!(out.contains("own copy of the board") && !out.contains("Taken back"));
}
