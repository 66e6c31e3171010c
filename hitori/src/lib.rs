//! Solves Hitori, erasing as few cells as possible.
//!
//! Cells of a grid of numbers are erased until no number repeats in a row or a column. Erased cells
//! may not be adjacent, and the kept ones must stay connected.
//!
//! ```
//! use hitori::{Grid, check, solve};
//!
//! let grid: Grid = "1 2 5 3\n4 2 2 2\n3 6 3 5\n2 4 5 1".parse()?;
//! let answer = solve(&grid).answer.expect("this board has an answer");
//! assert_eq!(answer.to_string(), "1  2  5  3\n4  @  2  @\n@  6  3  5\n2  4  @  1\n");
//! assert_eq!(check(&answer), Ok(()));
//! # Ok::<(), hitori::ParseError>(())
//! ```
//!
//! The *textbook layer* is `grid.rs`, `rules.rs` and `backtrack.rs`. The *fast layer* in `fast/` is
//! [`solve`] and [`explain`]. Both layers find a smallest answer, but not always the same one.

mod backtrack;
mod fast;
mod grid;
mod rules;
// `text` is public only because the program and the grader use it. Other code should not.
#[doc(hidden)]
pub mod text;

pub use backtrack::{Outcome, backtrack};
pub use fast::{Step, explain, solve};
pub use grid::{Answer, Grid};
pub use rules::{Violation, check};
#[doc(inline)]
pub use text::{ParseError, RowReader};
