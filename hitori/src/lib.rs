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
//! | Layer | Entry | Files |
//! |---|---|---|
//! | The hand-out | [`Grid`], [`Answer`], [`check`] | `grid.rs`, `rules.rs`, `parse.rs`, `error.rs` |
//! | Deductions | [`Step`] | `cells.rs`, `twins.rs`, `walls.rs`, `step.rs`, `deduce.rs` |
//! | The search | [`solve`], [`explain`] | `bound.rs`, `search.rs` |

mod fast;
mod grid;
mod rules;
mod text;

/// Plumbing that is the same in every member of the workspace.
mod common {
    pub mod fields;
    pub mod quote;
}

pub use fast::search::{Outcome, explain, solve};
pub use fast::step::Step;
pub use grid::{Answer, Grid};
pub use rules::{Violation, check};
pub use text::error::ParseError;
pub use text::rows::RowReader;
