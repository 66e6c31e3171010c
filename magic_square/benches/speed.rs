//! The textbook recursion against the fast layer: `cargo bench -p magic_square`.

#[path = "../../fixtures/harness/timing.rs"]
pub mod timing;

use std::ops::ControlFlow;

use magic_square::{MagicSquare, solve_any_order, solve_pruned};

fn main() {
    for (job, text) in [
        ("blank 3x3", "* * *\n* * *\n* * *"),
        ("4x4, six givens first", "16 3 2 13\n5 10 * *\n* * * *\n* * * *"),
        ("4x4, six givens last", "* * * *\n* * * *\n* * 7 12\n4 15 14 1"),
    ] {
        let pattern: MagicSquare = text.parse().expect("the patterns are well-formed");
        let textbook = || {
            let mut squares = Vec::new();
            let _ = pattern.clone().solve_square(0, &mut |square| keep(&mut squares, square));
            squares
        };
        let fast = || {
            let mut squares = Vec::new();
            solve_pruned(&pattern, |square| keep(&mut squares, square));
            squares
        };
        timing::race(job, ("textbook", textbook), ("fast", fast));
    }
    let blank = MagicSquare::new(6).expect("6 is a legal size");
    let in_order = || solve_pruned(&blank, |_| ControlFlow::Break(())).solutions;
    let any_order = || solve_any_order(&blank, |_| ControlFlow::Break(())).solutions;
    timing::race("one square of a blank 6x6", ("in order", in_order), ("any order", any_order));
}

fn keep(squares: &mut Vec<MagicSquare>, square: &MagicSquare) -> ControlFlow<()> {
    squares.push(square.clone());
    ControlFlow::Continue(())
}
