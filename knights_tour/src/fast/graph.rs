//! The board as the fast searches see it: sets of squares, and the moves between them.
//!
//! A set of squares is a `u64`, called a *bitboard*. Square (row, col) is bit 7 × row + col on
//! boards of every size, so the bits from the lowest up are the squares in reading order.
//!
//! ```text
//!  0  1  2  .  .  .  .
//!  7  8  9  .  .  .  .     The bits of a 3 × 3 board.
//! 14 15 16  .  .  .  .
//! ```

use crate::board::{Board, MAX_SIZE, MOVES};

/// A set of squares.
pub(crate) type Squares = u64;

/// The length of an array that has a place for every bit of [`Squares`].
pub(crate) const BITS: usize = Squares::BITS as usize;

/// The squares in `set`, in reading order.
pub(crate) fn members(mut set: Squares) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set = without_first(set);
        Some(first)
    })
}

/// `set` without its first square. Subtracting 1 clears the lowest 1, and changes nothing above it.
pub(crate) fn without_first(set: Squares) -> Squares {
    set & set.wrapping_sub(1)
}

pub(crate) fn has_at_most_one(set: Squares) -> bool {
    without_first(set) == 0
}

/// The squares of a board, the knight's moves among them, and where a tour starts and may end.
#[derive(Debug)]
pub(crate) struct Graph {
    pub(crate) squares: Squares,
    pub(crate) neighbours: [Squares; BITS],
    pub(crate) start: usize,
    /// The squares that have the right colour to be the last of a tour.
    pub(crate) may_end: Squares,
}

impl Graph {
    /// The graph for tours from `row` and `col`, or `None` if it is plain that there are none.
    ///
    /// Every move changes the colour of the square. So a tour of 25 squares has 13 of the colour
    /// that it starts on, and cannot start on the colour of which the board has 12.
    pub(crate) fn new(board: &Board, row: i32, col: i32) -> Option<Self> {
        if !board.is_free(row, col) || Board::new(board.size) != Some(*board) {
            return None; // A tour starts on a square of an empty board.
        }
        let start = row as usize * MAX_SIZE + col as usize;
        let bit = |row: i32, col: i32| -> Squares {
            if board.is_free(row, col) { 1 << (row * MAX_SIZE as i32 + col) } else { 0 }
        };
        let (mut own_colour, mut other_colour, mut neighbours) = (0, 0, [0; BITS]);
        for (square, moves) in neighbours[..MAX_SIZE * MAX_SIZE].iter_mut().enumerate() {
            let (r, c) = ((square / MAX_SIZE) as i32, (square % MAX_SIZE) as i32);
            *moves = MOVES.iter().map(|(down, right)| bit(r + down, c + right)).sum();
            let colour =
                if (r + c + row + col) % 2 == 0 { &mut own_colour } else { &mut other_colour };
            *colour |= bit(r, c);
        }
        let may_end = match own_colour.count_ones().checked_sub(other_colour.count_ones())? {
            0 => other_colour,
            _ => own_colour,
        };
        Some(Self { squares: own_colour | other_colour, neighbours, start, may_end })
    }
}
