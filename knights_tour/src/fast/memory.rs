//! Remembering which moves led to tours.
//!
//! Many paths cover the same squares in different orders and arrive at the same one. From there on
//! they all have the same future. So the search notes, for the knight's square and the free ones,
//! which moves were worth making, and the next path to arrive there makes only those.
//!
//! Each position has one place in a small table, and a newer note replaces an older one. Forgetting
//! costs only time, and the table stays in the processor's cache.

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

/// Notes on positions.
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

    /// Multiplying by 2⁶⁴ over the golden ratio stirs all bits into the highest ones.
    fn place(position: Position) -> usize {
        position.0.wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(PLACES.ilog2()) as usize % PLACES
    }
}
