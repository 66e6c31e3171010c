//! Counting tours without visiting each one.
//!
//! A corner of the 7 × 7 board has 19 billion tours, too many to visit. But a tour is only a choice
//! of moves: two at each square, one at the first and the last, and no loop. So take the squares
//! one at a time. To *retire* a square is to choose its moves in every possible way. Choices that
//! leave the same task for the remaining squares are merged into one state:
//!
//! ```text
//! a - x - y - b     If x and y are retired, then these two leave the same task: a and b are
//! a - y - x - b     the ends of one piece. So keep one state, reached in 2 ways.
//! ```
//!
//! A table (`table.rs`) holds the number of ways to reach each state (`frontier.rs`), and retiring
//! a square turns it into the next table. This is *dynamic programming*. Knuth's name for it is
//! Simpath, and it is also called frontier-based search.

mod frontier;
mod table;

use std::ops::ControlFlow;

use self::frontier::{Frontier, Link, SEATS, Seat};
use self::table::Table;
use super::graph::{BITS, Graph, members};
use super::pruned::solve_pruned;
use crate::board::Board;
use crate::trace::Stats;

/// The order in which squares are retired, numbered as in `graph.rs`. Smaller boards skip those
/// that they lack.
///
/// Any order gives the same count, but each square on the frontier makes the table a few times as
/// large. Row by row, the 7 × 7 board does not finish. This order keeps the frontier of that board
/// small, and was found by a *beam search*.
const ORDER: [usize; 49] = [
    8, 21, 36, 45, 40, 12, 3, 27, 7, 17, 13, 31, 35, 41, 2, 26, 44, 16, 4, 22, 46, 18, 14, 10, 20,
    24, 0, 6, 30, 28, 32, 38, 34, 42, 48, 9, 33, 25, 19, 11, 23, 5, 39, 37, 15, 1, 43, 29, 47,
];

const START_SEAT: Seat = 0;

/// Up to this limit, finding the tours one by one is quicker than counting them all.
const SMALL_LIMIT: u64 = 1_000_000;

/// Counts the tours that start at `row` and `col`, and stops on reaching `limit`. All tours of a
/// 7 × 7 board take seconds, on all cores.
///
/// From time to time, `on_progress` gets the parts that are done and their total. If the total is
/// `None`, it gets the number of solutions so far.
pub fn count_tours(
    board: Board,
    row: i32,
    col: i32,
    limit: u64,
    mut on_progress: impl FnMut(u64, Option<u64>),
) -> Stats {
    let stats = if limit > SMALL_LIMIT {
        count_all(board, row, col, on_progress)
    } else {
        let mut found = 0;
        solve_pruned(board, row, col, |_| {
            found += 1;
            on_progress(found, None);
            if found < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
    };
    Stats { solutions: stats.solutions.min(limit), ..stats }
}

fn count_all(
    board: Board,
    row: i32,
    col: i32,
    mut on_progress: impl FnMut(u64, Option<u64>),
) -> Stats {
    let mut stats = Stats::default();
    let Some(graph) = Graph::new(&board, row, col) else {
        return stats;
    };
    let steps = steps(&graph);
    // The start needs only one move, so it is treated as a loose end that leads to a tip.
    let mut table = Table::of(Frontier::default().with_link(START_SEAT, Link::ToTip));
    for (done, step) in (1..).zip(&steps) {
        let (next, calls) =
            table.advance(|frontier, followers| step.retire(frontier, &step.neighbours, followers));
        table = next;
        stats.calls += calls;
        on_progress(done, Some(steps.len() as u64));
    }
    stats.solutions = table.ways();
    stats
}

/// A square as it is at one step.
#[derive(Debug, Clone, Copy)]
struct Square {
    seat: Seat,
    may_end: bool,
    /// How many neighbours it has that are retired at a later step.
    moves_left: u32,
}

impl Square {
    /// Whether the square can still get the moves that it needs.
    fn can_be_served(self, frontier: Frontier) -> bool {
        let spare = u32::from(self.may_end && !frontier.has_last_square());
        frontier.link(self.seat).moves_needed() <= self.moves_left + spare
    }
}

/// The retirement of one square.
#[derive(Debug)]
struct Step {
    square: Square,
    /// Its neighbours that are not retired.
    neighbours: Vec<Square>,
}

impl Step {
    /// Tries with and without the move to each of `neighbours`, and adds the states that can still
    /// become a tour to `followers`. Returns the number of calls.
    fn retire(
        &self,
        frontier: Frontier,
        neighbours: &[Square],
        followers: &mut Vec<Frontier>,
    ) -> u64 {
        let Square { seat, may_end, .. } = self.square;
        match (frontier.link(seat).moves_needed(), neighbours) {
            (0, _) if neighbours.iter().all(|neighbour| neighbour.can_be_served(frontier)) => {
                followers.push(frontier.with_link(seat, Link::Untouched));
                1
            }
            (1, []) if may_end => {
                let ended = frontier.with_last_square(seat);
                followers.extend(ended.map(|ended| ended.with_link(seat, Link::Untouched)));
                1
            }
            (1.., [neighbour, others @ ..]) => {
                let mut calls = 1;
                if neighbour.can_be_served(frontier) {
                    calls += self.retire(frontier, others, followers);
                }
                if let Some(joined) = frontier.with_move(seat, neighbour.seat) {
                    calls += self.retire(joined, others, followers);
                }
                calls
            }
            _ => 1,
        }
    }
}

/// Puts the squares in order, and gives each a seat for as long as it is on the frontier.
fn steps(graph: &Graph) -> Vec<Step> {
    let mut seats: [Option<Seat>; BITS] = [None; BITS];
    seats[graph.start] = Some(START_SEAT);
    let mut vacant: Vec<Seat> = (START_SEAT + 1..SEATS).rev().collect();
    let mut left = graph.squares;
    let step = |retiring: usize| {
        left ^= 1 << retiring;
        let mut describe = |square: usize| Square {
            seat: *seats[square]
                .get_or_insert_with(|| vacant.pop().expect("ORDER leaves a seat free")),
            may_end: graph.may_end >> square & 1 == 1 && square != graph.start,
            moves_left: (graph.neighbours[square] & left).count_ones(),
        };
        let neighbours = members(graph.neighbours[retiring] & left).map(&mut describe).collect();
        let square = describe(retiring);
        vacant.push(square.seat);
        Step { square, neighbours }
    };
    ORDER.into_iter().filter(|square| graph.squares >> square & 1 == 1).map(step).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_start_of_every_board_has_enough_seats() {
        for size in Board::SIZES {
            let board = Board::new(size).unwrap();
            let starts = (0..7).flat_map(|row| (0..7).map(move |col| (row, col)));
            for graph in starts.filter_map(|(row, col)| Graph::new(&board, row, col)) {
                assert_eq!(steps(&graph).len(), size * size);
            }
        }
    }
}
