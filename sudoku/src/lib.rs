//! Reads, solves and saves Sudokus.
//!
//! ```
//! use sudoku::Sudoku;
//!
//! let mut sudoku: Sudoku = "
//!     *****329*
//!     *865*****
//!     *2***1***
//!     **37*51**
//!     9*******8
//!     **29*83**
//!     ***4***8*
//!     *****647*
//!     *471*****"
//!     .parse()?;
//! assert_eq!((sudoku[(0, 0)], sudoku[(0, 5)]), (0, 3));
//! assert!(sudoku.get(0, 9).is_err());
//! assert_eq!(sudoku.search(2).solutions, 1);
//!
//! sudoku.solve()?;
//! assert!(sudoku.to_string().starts_with("154873296\n386592714\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | Layer | Entry | Files |
//! |---|---|---|
//! | The hand-out | [`Sudoku`] | `sudoku.rs`, `display.rs`, `grid_error.rs`, `units.rs` |
//! | Files | [`Puzzles`] | `parse.rs`, `title.rs`, `assembly.rs`, `reader.rs`, `error.rs`, `replace.rs` |
//! | The readable solver | [`Sudoku::explain`] | `candidates.rs`, `deduce.rs`, `solve.rs`, `step.rs`, `explain.rs` |
//! | The fast solver | [`Sudoku::search`] | `bands.rs`, `places.rs`, `search.rs` |

mod assembly;
mod bands;
mod candidates;
mod deduce;
mod display;
mod error;
mod explain;
mod grid_error;
mod parse;
mod places;
mod reader;
mod replace;
#[cfg(test)]
mod savings;
mod search;
mod solve;
mod step;
mod sudoku;
mod title;
mod units;

/// Plumbing that is the same in every member of the workspace.
mod common {
    pub mod lines;
    #[cfg(test)]
    pub mod manual;
    pub mod quote;
}

pub use assembly::Puzzle;
pub use error::ReadError;
pub use grid_error::{OutOfBounds, SolveError};
pub use reader::Puzzles;
pub use search::Outcome;
pub use step::Step;
pub use sudoku::Sudoku;
