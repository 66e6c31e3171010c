//! The hand-out's `solveKnightsTour`.

use std::ops::ControlFlow::{self, Continue};

use crate::board::{Board, MOVES};

/// Finds knight's tours recursively, by brute force, and hands each one to `on_tour`.
///
/// # Arguments
///
/// - `board`: the size and the moves so far. It is passed by value, so each call has its own copy
///   and no move ever has to be taken back.
/// - `row`, `col`: where this move tries to put the knight, counted from 0. The square may be off
///   the board or taken.
/// - `move_number`: the move that is being made. The first is 1, and the last on a 4 × 4 board is
///   16. The board must hold the moves before it and no others, with the latest a knight's move
///   away. So a search starts with an empty board and 1. Otherwise there are no tours.
/// - `on_tour`: gets each complete tour, to print it. It may end the search by returning `Break`.
///
/// # Returns
///
/// `Continue` with the number of tours that this board and move lead to, or `Break` if `on_tour`
/// ended the search.
pub fn solve_knights_tour(
    mut board: Board,
    row: i32,
    col: i32,
    move_number: u8,
    on_tour: &mut impl FnMut(&Board) -> ControlFlow<()>,
) -> ControlFlow<(), u64> {
    if !board.can_place(row, col, move_number) {
        return Continue(0);
    }
    board.set(row, col, move_number);

    if move_number == board.last_move() && board.is_tour() {
        on_tour(&board)?;
        return Continue(1);
    }

    let mut tours = 0;
    for (down, right) in MOVES {
        tours += solve_knights_tour(board, row + down, col + right, move_number + 1, on_tour)?;
    }
    Continue(tours)
}
