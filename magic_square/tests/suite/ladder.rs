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
            let mut tally = lesson::ladder::Tally::default();
            rung(&mut pattern.clone(), 0, &mut tally);
            assert!(tally.found == squares && tally.calls.count <= calls, "{name} on {text}");
            calls = tally.calls.count;
        }
    }
}

#[test]
fn a_wrong_rung_is_told_what_is_wrong() {
    use lesson::ladder::{Rung, Tally, run, shared::try_rung};
    #[allow(unconditional_recursion)]
    fn endless(square: &mut MagicSquare, num: usize, tally: &mut Tally) {
        tally.count(square, num);
        endless(square, num, tally);
        square.clear(0, 0);
    }
    let rungs: [(Rung, &str); 5] = [
        (lesson::mine, "It misses 8 of 8"),
        (|square, _, _| square.set(0, 1, 7), "there is 7 in row 1, column 2"),
        (|square, _, tally| tally.found.push(square.clone()), "not a solution"),
        (|square, _, tally| (0..2).for_each(|_| lesson::rows(square, 0, tally)), "more than once"),
        (endless, "base case"),
    ];
    for (rung, wanted) in rungs {
        let fault = try_rung(run, rung, &lesson::PATTERNS[..1]).fault.unwrap();
        assert!(fault.contains(wanted), "{fault}");
    }
}
