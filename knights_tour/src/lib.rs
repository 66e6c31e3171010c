//! Lists and counts knight's tours.
//!
//! A *tour* takes a chess knight to every square of a board exactly once. It need not end a move
//! away from where it began.
//!
//! ```
//! use std::ops::ControlFlow;
//! use knights_tour::{Board, count_tours, solve_knights_tour};
//!
//! let board = Board::new(5).expect("5 is a legal size");
//! let tours = solve_knights_tour(board, 2, 2, 1, &mut |tour| {
//!     assert_eq!(tour.get(2, 2), Some(1));
//!     ControlFlow::Continue(())
//! });
//! assert_eq!(tours, ControlFlow::Continue(64));
//! assert_eq!(count_tours(board, 2, 2, u64::MAX, |_, _| {}).solutions, 64);
//! ```
//!
//! The *textbook layer*, which follows the hand-out, is `board.rs` and `tour.rs`, and `trace.rs`
//! shows its calls. The *fast layer* in `fast/` finds the same tours: [`solve_pruned`] and
//! [`count_tours`].

mod board;
mod fast;
mod tour;
mod trace;

pub use board::Board;
pub use fast::{count_tours, solve_pruned};
pub use tour::solve_knights_tour;
pub use trace::{Call, Stats, trace};
