//! Every rung of the lesson gives the textbook's answers, in no more calls.

#[path = "../../examples/lesson_sudoku.rs"]
pub mod lesson;

use sudoku::Sudoku;

#[test]
fn each_rung_is_right_and_no_worse_than_the_textbook() {
    let [first, second] = lesson::PUZZLES;
    for text in [first, second, &first.replacen('3', "*", 1), &first.replacen('*', "5", 1)] {
        let puzzle: Sudoku = text.parse().unwrap();
        let textbook = puzzle.backtrack(u64::MAX);
        for (name, rung) in &lesson::RUNGS[..4] {
            let mut tally = lesson::ladder::Tally::new(&puzzle, Default::default());
            rung(&mut puzzle.clone(), 0, &mut tally);
            assert!(
                tally.found.len() as u64 == textbook.solutions
                    && tally.calls.count <= 1 + textbook.guesses,
                "{name}"
            );
            assert_eq!(tally.found.into_iter().min_by_key(Sudoku::to_string), textbook.first);
        }
    }
}
