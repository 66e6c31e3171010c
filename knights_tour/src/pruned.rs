//! The same tours in the same order, without the dead ends.
//!
//! Brute force learns that it has stranded a square only after it has tried every way through all
//! the others. But a square that is not visited yet needs two free neighbours, to come from and to
//! go to. One that has fewer is *tight*: the knight must go there now, or end the tour there.
//!
//! ```text
//! c . . .     The corner c can be reached only from K and x. If the knight leaves K for
//! . . x .     another square, c must be the last. Only one square can be the last, and
//! . K . .     its colour is known, so most such moves are not worth making.
//! ```
//!
//! A square loses a free neighbour only when the knight lands next to it, so only the knight's own
//! neighbours have to be looked at.

use std::ops::ControlFlow;

use crate::board::Board;
use crate::graph::{Graph, Squares, members, without_first};
use crate::stats::Stats;

/// Hands every tour that starts at `row` and `col` to `on_tour`, in the order in which
/// [`solve_knights_tour`](crate::solve_knights_tour) finds them, until it returns `Break`.
pub fn solve_pruned(
    board: Board,
    row: i32,
    col: i32,
    on_tour: impl FnMut(&Board) -> ControlFlow<()>,
) -> Stats {
    Graph::new(&board, row, col).map_or(Stats::default(), |graph| search(board, graph, on_tour))
}

fn search(board: Board, graph: Graph, on_tour: impl FnMut(&Board) -> ControlFlow<()>) -> Stats {
    let (start, free) = (graph.start, graph.squares ^ 1 << graph.start);
    let mut search = Search { board, graph, stats: Stats::default(), on_tour };
    let _ = search.visit(start, 1, free, 0);
    search.stats
}

struct Search<F> {
    /// One board for all calls. A stale number is overwritten before a tour is complete.
    board: Board,
    graph: Graph,
    stats: Stats,
    on_tour: F,
}

impl<F: FnMut(&Board) -> ControlFlow<()>> Search<F> {
    /// Puts the knight on `square`. That leaves the squares `free`, and `last` holds the one of
    /// them on which the tour has to end, if that is known.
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

        let moves = self.graph.neighbours[square] & free;
        let mut tight = last;
        for next in members(moves) {
            tight |= Squares::from(without_first(self.graph.neighbours[next] & free) == 0) << next;
        }
        for next in members(moves) {
            let last = tight & !(1 << next);
            if without_first(last) | last & !self.graph.may_end == 0 {
                self.visit(next, move_number + 1, free ^ 1 << next, last)?;
            }
        }
        ControlFlow::Continue(())
    }
}
