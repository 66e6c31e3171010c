//! The answers to exercises 3 and 4. The ladder compares your rungs with them.

use knights_tour::Board;

use super::super::{free_moves, has_stranded_square, is_last, keep_if_full};
use super::Tally;

/// The answer to exercise 3.
pub fn most_first(board: &mut Board, row: i32, col: i32, number: u8, tally: &mut Tally) {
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

/// The answer to exercise 4.
pub fn two_last_squares(board: &mut Board, row: i32, col: i32, number: u8, tally: &mut Tally) {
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
