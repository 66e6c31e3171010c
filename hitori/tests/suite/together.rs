//! The reader's rules together: boards in several forms at once give those boards, or an error.

use hitori::{Grid, solve};

use crate::harness::dress::{Dress, Rows, any_title, cases};
use crate::harness::random::Random;
use crate::harness::runner::run;

/// A board whose numbers have one digit. They repeat so rarely that most boards have an answer, and
/// the answer shows which board was read.
fn any_board(random: &mut Random) -> Rows {
    let n = 4 + random.below(2);
    (0..n).map(|_| (0..n).map(|_| 1 + random.below(9)).collect()).collect()
}

fn grid_of(board: &Rows) -> Grid {
    let digits: String = board.concat().iter().map(usize::to_string).collect();
    format!("{}:{digits}", board.len()).parse().unwrap()
}

#[test]
fn a_text_in_several_forms_gives_its_board_or_an_error() {
    let (mut random, mut read) = (Random(1), 0);
    for _ in 0..cases(4_000) {
        let board = any_board(&mut random);
        let dress = Dress::new(std::slice::from_ref(&board), &mut random);
        let title = any_title(&mut random);
        let text = title.to_owned() + &dress.write(&board, random.one_in(2), &mut random);
        if let Ok(grid) = text.parse::<Grid>() {
            assert_eq!(grid, grid_of(&board), "{text}");
            read += 1;
        }
    }
    assert!(read > cases(4_000) / 4, "{read}");
}

#[test]
fn the_program_answers_the_boards_that_were_meant_or_ends_with_an_error() {
    let (mut random, mut answered) = (Random(2), 0);
    for _ in 0..cases(400) {
        let boards: Vec<Rows> = (0..=random.below(2)).map(|_| any_board(&mut random)).collect();
        let dress = Dress::new(&boards, &mut random);
        let damaged = random.below(2 * boards.len());
        let texts: Vec<String> = (0..boards.len())
            .map(|at| dress.dialogue(&boards[at], at == damaged, &mut random))
            .collect();
        let text = texts.join("Y\n") + random.pick(&["", "N\n"]);

        let answer = |board| solve(&grid_of(board)).answer.map(|answer| answer.to_string());
        let wanted: Vec<String> =
            boards.iter().map(|board| answer(board).unwrap_or("No solution.\n".into())).collect();
        let output = run(&[], &text);
        let mut answers = output.out.split("Run again (Y/N)? ").collect::<Vec<_>>();
        answers.retain(|part| part.contains("Solved board:") || part.contains("No solution."));
        let are_right = answers.iter().zip(&wanted).all(|(got, wanted)| got.ends_with(wanted));
        let are_all = output.status == 0 && answers.len() == wanted.len();
        assert!(are_right && (are_all || output.status == 1), "{text}{output:?}");
        answered += usize::from(are_all);
    }
    assert!(answered > cases(400) / 4, "{answered}");
}
