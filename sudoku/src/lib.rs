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

mod display;
mod explain;
mod fast;
mod file;
mod grid_error;
mod replace;
mod sudoku;

/// Plumbing that is the same in every member of the workspace.
mod common {
    pub mod lines;
    pub mod quote;
}

pub use explain::step::Step;
pub use fast::search::Outcome;
pub use file::assembly::Puzzle;
pub use file::error::ReadError;
pub use file::reader::Puzzles;
pub use grid_error::{OutOfBounds, SolveError};
pub use sudoku::Sudoku;
