//! The code for the README's exercises: `cargo run --example answers_knights_tour`.

#[path = "lesson_knights_tour.rs"]
pub mod lesson;

use knights_tour::Board;

use lesson::ladder::shared::{print_answer, try_rung};
use lesson::ladder::{Rung, Tally, run};
use lesson::{free_moves, has_stranded_square, is_last, keep_if_full};

fn main() {
    // The answer to exercise 1 is a rung of the lesson. For exercise 2, this runs `with_a_bug`
    // as it is, so that you can see the complaint.
    let rungs: [Rung; 4] = [lesson::one_board, lesson::with_a_bug, most_first, two_last_squares];
    for (exercise, rung) in (1..).zip(rungs) {
        print_answer(exercise, try_rung(run, rung, &[lesson::START]));
    }
}

fn most_first(board: &mut Board, row: i32, col: i32, number: u8, tally: &mut Tally) {
    tally.count(board, row, col, number);
    board.set(row, col, number);
    keep_if_full(board, number, tally);
    if is_last(board, number + 1) || !has_stranded_square(board, row, col) {
        let mut moves = free_moves(board, row, col);
        moves.sort_by_key(|&(r, c)| free_moves(board, r, c).len());
        // New.
        moves.reverse();
        for (r, c) in moves {
            most_first(board, r, c, number + 1, tally);
        }
    }
    board.clear(row, col);
}

fn two_last_squares(board: &mut Board, row: i32, col: i32, number: u8, tally: &mut Tally) {
    tally.count(board, row, col, number);
    board.set(row, col, number);
    keep_if_full(board, number, tally);
    // New.
    let (moves, mut must_be_last) = (free_moves(board, row, col), 0);
    for r in 0..5 {
        for c in 0..5 {
            if board.get(r, c) == Some(0)
                && !moves.contains(&(r, c))
                && free_moves(board, r, c).len() <= 1
            {
                must_be_last += 1;
            }
        }
    }
    if must_be_last < 2 && (is_last(board, number + 1) || !has_stranded_square(board, row, col)) {
        for (r, c) in moves {
            two_last_squares(board, r, c, number + 1, tally);
        }
    }
    board.clear(row, col);
}
