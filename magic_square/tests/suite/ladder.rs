//! Every rung of the lesson gives the textbook's answers, in no more calls.

#[path = "../../examples/lesson_magic_square.rs"]
pub mod lesson;

use std::ops::ControlFlow::Continue;

use magic_square::{MagicSquare, trace};

#[test]
fn each_rung_is_right_and_no_worse_than_the_last() {
    for text in [
        lesson::PATTERNS[0],
        "*",
        "* * 4 *",
        "* * * * * * 8 1 *",
        "16 * * 13 * 10 * 8 9 * 7 * * 15 14 *",
    ] {
        let (pattern, mut squares): (MagicSquare, _) = (text.parse().unwrap(), Vec::new());
        let mut calls = trace(&pattern, |call| {
            squares.extend(call.solution().cloned());
            Continue(())
        })
        .calls;
        for (name, rung) in lesson::RUNGS {
            let mut tally = lesson::Tally::default();
            rung(&mut pattern.clone(), 0, &mut tally);
            assert!(tally.found == squares && tally.calls <= calls, "{name} on {text}");
            calls = tally.calls;
        }
    }
}
