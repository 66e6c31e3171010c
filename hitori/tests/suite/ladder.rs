//! Every rung of the lesson gives the textbook's answers, in no more calls.

#[path = "../../examples/lesson_hitori.rs"]
pub mod lesson;

use hitori::{Answer, backtrack};

use crate::exhaustive::random_grid;
use crate::harness::random::Random;

#[test]
fn each_rung_is_right_and_no_worse_than_the_last() {
    let mut random = Random(1);
    let others =
        [4, 5, 6].repeat(100).into_iter().map(|size| random_grid(&mut random, size, 2 * size));
    for grid in lesson::BOARDS.map(|text| text.parse().unwrap()).into_iter().chain(others) {
        let mut textbook = backtrack(&grid);
        for (name, rung) in &lesson::RUNGS[..4] {
            let mut tally = lesson::ladder::Tally::new(Default::default());
            rung(&grid, &mut Answer::new(&grid, |_, _| false), 0, &mut tally);
            assert!(
                tally.best == textbook.answer && tally.calls.count <= textbook.calls,
                "{name} on {grid}"
            );
            textbook.calls = tally.calls.count;
        }
    }
}
