//! The hand-out's `Board`: a size, and a fixed array of which only a part is used.

use std::fmt;
use std::ops::RangeInclusive;

/// The size of the largest board.
pub(crate) const MAX_SIZE: usize = 7;

/// The knight's eight moves, each as (rows down, columns to the right).
pub(crate) const MOVES: [(i32, i32); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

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
        if !Self::SIZES.contains(&size) {
            return None;
        }
        Some(Self { size, squares: [[EMPTY; MAX_SIZE]; MAX_SIZE] })
    }

    /// The number of rows, which is also the number of columns.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The move number on a square, 0 if the knight has not been there, or `None` off the board.
    /// Rows and columns count from 0.
    pub fn get(&self, row: i32, col: i32) -> Option<u8> {
        let size = self.size as i32;
        if row < 0 || row >= size || col < 0 || col >= size {
            return None;
        }
        Some(self.squares[row as usize][col as usize])
    }

    /// Writes `move_number` on a square.
    ///
    /// # Panics
    ///
    /// If the square is off the board, or no move of a tour has that number.
    #[track_caller]
    pub fn set(&mut self, row: i32, col: i32, move_number: u8) {
        let last = self.last_move();
        if move_number < 1 || move_number > last {
            panic!("there is no move {move_number}: the moves are numbered from 1 to {last}");
        }
        self.write(row, col, move_number);
    }

    /// Takes the move on a square back.
    ///
    /// # Panics
    ///
    /// If the square is off the board.
    #[track_caller]
    pub fn clear(&mut self, row: i32, col: i32) {
        self.write(row, col, EMPTY);
    }

    /// `track_caller` makes the message of a panic name the caller's line.
    #[track_caller]
    fn write(&mut self, row: i32, col: i32, number: u8) {
        if self.get(row, col).is_none() {
            let last = self.size - 1;
            panic!("row {row}, column {col} is off the board: both must be from 0 to {last}");
        }
        self.squares[row as usize][col as usize] = number;
    }

    /// Whether the square is on the board and not taken.
    pub(crate) fn is_free(&self, row: i32, col: i32) -> bool {
        self.get(row, col) == Some(EMPTY)
    }

    /// Whether the square is free, and a tour of this board has a move with this number.
    pub(crate) fn can_place(&self, row: i32, col: i32, move_number: u8) -> bool {
        self.is_free(row, col) && move_number >= 1 && move_number <= self.last_move()
    }

    /// Whether the board is full, with each move a knight's move away from the one before. A search
    /// from an empty board makes only such moves, but a caller may pass any board.
    pub(crate) fn is_tour(&self) -> bool {
        for row in 0..self.size as i32 {
            for col in 0..self.size as i32 {
                let number = self.squares[row as usize][col as usize];
                if number == EMPTY || number > 1 && !self.is_near(row, col, number - 1) {
                    return false;
                }
            }
        }
        true
    }

    /// Whether `number` is one knight's move away from the square.
    fn is_near(&self, row: i32, col: i32, number: u8) -> bool {
        for (down, right) in MOVES {
            if self.get(row + down, col + right) == Some(number) {
                return true;
            }
        }
        false
    }

    /// The number of the move that completes a tour.
    pub(crate) fn last_move(&self) -> u8 {
        (self.size * self.size) as u8
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.size {
            for col in 0..self.size {
                let after = if col + 1 < self.size { " " } else { "\n" };
                write!(f, "{:02}{after}", self.squares[row][col])?;
            }
        }
        Ok(())
    }
}
