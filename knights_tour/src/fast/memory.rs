//! A *transposition table*: the positions that were already searched.
//!
//! Many paths visit the same squares in different orders, and end on the same square. They can all
//! be continued in the same ways. So for each *position*, which is the knight's square and the free
//! squares, the search stores the moves that led to tours. The next path tries only those.
//!
//! The table is a small hash table, in which a new entry replaces an old one at the same index. A
//! lost entry only costs time, and a small table stays in the processor's cache.

use super::graph::Squares;

/// How many positions are remembered: a power of two.
const PLACES: usize = 1 << 14;

/// The knight's square and the free squares, in one word. It is 0 only on a full board.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Position(u64);

impl Position {
    pub(crate) fn new(square: usize, free: Squares) -> Self {
        Self(free << 8 | square as u64)
    }
}

/// For each stored position, the moves that lead to a tour.
pub(crate) struct Memory(Vec<(Position, Squares)>);

impl Memory {
    pub(crate) fn new() -> Self {
        Self(vec![(Position::default(), 0); PLACES])
    }

    /// The moves from `position` that lead to a tour, if they are noted.
    pub(crate) fn recall(&self, position: Position) -> Option<Squares> {
        let (noted, moves) = self.0[Self::place(position)];
        (noted == position).then_some(moves)
    }

    pub(crate) fn note(&mut self, position: Position, moves: Squares) {
        self.0[Self::place(position)] = (position, moves);
    }

    /// *Fibonacci hashing*: multiply by 2⁶⁴ divided by the golden ratio, and take the highest bits.
    fn place(position: Position) -> usize {
        position.0.wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(PLACES.ilog2()) as usize % PLACES
    }
}
