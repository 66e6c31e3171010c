//! The same tours in the same order, without the dead ends.
//!
//! Ending a hopeless branch early is called *pruning*. Brute force notices a square that can no
//! longer be reached only after it has tried every way through all the others. But a free square
//! needs two free neighbours, one to come from and one to go to. A square that has fewer is
//! *tight*: the knight must go there now, or end the tour there.
//!
//! ```text
//! c . . .     The corner c can be reached only from K and x. If the knight leaves K for
//! . . x .     another square, c must be the last. Only one square can be the last, and
//! . K . .     its colour is known, so most such moves are not worth making.
//! ```
//!
//! A square loses a free neighbour only when the knight lands a move away from it, so only the
//! knight's own neighbours have to be checked. A position that was searched before is looked up
//! instead (`memory.rs`).

use std::ops::ControlFlow;

use super::graph::{Graph, Squares, has_at_most_one, members, without_first};
use super::memory::{Memory, Position};
use crate::board::Board;
use crate::trace::Stats;

/// Hands every tour that starts at `row` and `col` to `on_tour`, in the order in which
/// [`solve_knights_tour`](crate::solve_knights_tour) finds them, until it returns `Break`.
pub fn solve_pruned(
    board: Board,
    row: i32,
    col: i32,
    on_tour: impl FnMut(&Board) -> ControlFlow<()>,
) -> Stats {
    let Some(graph) = Graph::new(&board, row, col) else {
        return Stats::default();
    };
    let (start, free) = (graph.start, graph.squares ^ 1 << graph.start);
    let mut search =
        Search { board, graph, memory: Memory::new(), stats: Stats::default(), on_tour };
    let _ = search.visit(start, 1, free, 0);
    search.stats
}

struct Search<F> {
    /// One board for all calls. Moves are not taken back, because a later tour overwrites them.
    board: Board,
    graph: Graph,
    memory: Memory,
    stats: Stats,
    on_tour: F,
}

impl<F: FnMut(&Board) -> ControlFlow<()>> Search<F> {
    /// Puts the knight on `square`. `free` is the set of squares that are then left. `last` is the
    /// one on which the tour has to end, or the empty set if that is not known.
    fn visit(
        &mut self,
        square: usize,
        move_number: u8,
        free: Squares,
        last: Squares,
    ) -> ControlFlow<()> {
        self.stats.calls += 1;
        self.board.squares.as_flattened_mut()[square] = move_number;
        if free == 0 {
            self.stats.solutions += 1;
            return (self.on_tour)(&self.board);
        }

        let position = Position::new(square, free);
        let (moves, tight) = match self.memory.recall(position) {
            // Most positions have one good move. Nothing is left to do after it, so the compiler
            // can turn this call into a jump.
            Some(only) if only.is_power_of_two() => {
                return self.visit(only.trailing_zeros() as usize, move_number + 1, free ^ only, 0);
            }
            Some(moves) => (moves, 0),
            None => self.good_moves(square, free, last),
        };
        let mut led_to_tours = 0;
        for next in members(moves) {
            let (tours_before, bit) = (self.stats.solutions, 1 << next);
            // A tight square that this move passes by has to be the last.
            self.visit(next, move_number + 1, free & !bit, tight & !bit)?;
            led_to_tours |= if self.stats.solutions > tours_before { bit } else { 0 };
        }
        self.memory.note(position, led_to_tours);
        ControlFlow::Continue(())
    }

    /// Returns the moves from `square` that are worth making, and the tight squares. Only one
    /// square can be the last, so at most two may be tight.
    fn good_moves(&self, square: usize, free: Squares, last: Squares) -> (Squares, Squares) {
        let moves = self.graph.neighbours[square] & free;
        let mut tight = last;
        for next in members(moves) {
            let its_free_neighbours = self.graph.neighbours[next] & free;
            if its_free_neighbours == 0 && !has_at_most_one(free) {
                return (0, 0); // It is stranded: the knight could go there, but not go on.
            }
            tight |= if has_at_most_one(its_free_neighbours) { 1 << next } else { 0 };
        }
        let wrong_colour = tight & !self.graph.may_end; // None of these can be the last.
        let are_three_tight = !has_at_most_one(without_first(tight));
        let allowed = if are_three_tight || !has_at_most_one(wrong_colour) {
            0 // Whichever comes next, one of the others will be missed.
        } else if wrong_colour != 0 {
            wrong_colour // It cannot be the last, so it must be the next.
        } else if !has_at_most_one(tight) {
            tight // One of the two must be the next, and the other the last.
        } else {
            moves
        };
        (moves & allowed, tight)
    }
}
