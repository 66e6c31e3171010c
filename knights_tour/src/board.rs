//! The hand-out's `Board`: a size, and a fixed array of which only a part is used.

use std::ops::RangeInclusive;

/// The size of the largest board.
pub(crate) const MAX_SIZE: usize = 7;

/// What a square holds until the knight visits it. No move has this number.
const EMPTY: u8 = 0;

/// A square board that records on which move the knight came to each square.
///
/// It is `Copy`, so passing it by value gives the function a board of its own, as in C++. It prints
/// as rows of two-digit move numbers, with `00` where the knight has not been.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) size: usize,
    pub(crate) squares: [[u8; MAX_SIZE]; MAX_SIZE],
}

impl Board {
    /// The sizes that a board can have.
    pub const SIZES: RangeInclusive<usize> = 3..=MAX_SIZE;

    /// An empty board of `size` × `size` squares, or `None` outside [`Board::SIZES`].
    pub fn new(size: usize) -> Option<Self> {
        let squares = [[EMPTY; MAX_SIZE]; MAX_SIZE];
        Self::SIZES.contains(&size).then_some(Self { size, squares })
    }

    /// The number of rows, which is also the number of columns.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The move number on a square, 0 if the knight has not been there, or `None` off the board.
    /// Rows and columns count from 0.
    pub fn get(&self, row: i32, col: i32) -> Option<u8> {
        let on_board = 0..self.size as i32;
        (on_board.contains(&row) && on_board.contains(&col))
            .then(|| self.squares[row as usize][col as usize])
    }

    /// Whether the square is on the board and not taken.
    pub(crate) fn is_free(&self, row: i32, col: i32) -> bool {
        self.get(row, col) == Some(EMPTY)
    }

    /// Puts the knight on a free square.
    pub(crate) fn place(&mut self, row: i32, col: i32, move_number: u8) {
        self.squares[row as usize][col as usize] = move_number;
    }

    /// The number of the move that completes a tour.
    pub(crate) fn last_move(&self) -> u8 {
        (self.size * self.size) as u8
    }
}
