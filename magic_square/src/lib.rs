//! Lists the magic squares that fit a pattern.
//!
//! A magic square holds the numbers 1 to n², once each, so that every row, every column and both
//! diagonals have the same sum. A *pattern* is a square in which some slots are still empty.
//!
//! ```
//! use std::ops::ControlFlow;
//! use magic_square::MagicSquare;
//!
//! let mut pattern: MagicSquare = "4 9 *\n* * *\n* * *".parse()?;
//! let mut found = Vec::new();
//! let _ = pattern.solve_square(0, &mut |square| {
//!     found.push(square.to_string());
//!     ControlFlow::Continue(())
//! });
//! assert_eq!(found, ["4 9 2\n3 5 7\n8 1 6\n"]);
//! # Ok::<(), magic_square::ParseError>(())
//! ```
//!
//! | Layer | Entry | Files |
//! |---|---|---|
//! | The hand-out | [`MagicSquare`], [`RowReader`] | `magic_square.rs`, `parse.rs`, `error.rs` |
//! | Its calls, shown | [`trace()`] | `trace.rs` |
//! | Fast listing | [`solve_pruned`] | `equations.rs`, `plan.rs`, `planner.rs`, `fill.rs`, `pruned.rs` |
//! | Fast counting | [`count_squares`] | `count.rs`, `order_five.rs`, `crossing.rs` |

mod fast;
mod magic_square;
mod stats;
mod text;
mod trace;

/// Plumbing that is the same in every member of the workspace.
mod common {
    pub mod fields;
    pub mod quote;
}

pub use fast::count::count_squares;
pub use fast::in_order::solve_pruned;
pub use magic_square::MagicSquare;
pub use stats::Stats;
pub use text::error::ParseError;
pub use text::rows::RowReader;
pub use trace::{Call, trace};
