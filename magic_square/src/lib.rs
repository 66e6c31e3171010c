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
//! The *textbook layer*, which follows the hand-out, is `magic_square.rs`, and `trace.rs` shows its
//! calls. The *fast layer* in `fast/` finds the same squares: [`solve_pruned`],
//! [`solve_any_order`], [`solve_promptly`] and [`count_squares`].

mod fast;
mod magic_square;
// `text` is public only because the program and the grader use it. Other code should not.
#[doc(hidden)]
pub mod text;
mod trace;

pub use fast::{count_squares, solve_any_order, solve_promptly, solve_pruned};
pub use magic_square::MagicSquare;
#[doc(inline)]
pub use text::{ParseError, RowReader};
pub use trace::{Call, Stats, trace};
