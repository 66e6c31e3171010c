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
//! The *textbook layer* is `sudoku.rs` and `backtrack.rs`. The *fast layer* in `fast/` is
//! [`Sudoku::search`], which [`Sudoku::solve`] calls. `explain/` solves as a player does, and
//! `file/` reads and saves.

mod backtrack;
mod explain;
mod fast;
mod file;
mod sudoku;

pub use backtrack::Outcome;
pub use explain::{Level, Step};
pub use file::{Puzzle, Puzzles, ReadError};
// These are public only because the program uses them. Other code should not.
#[doc(hidden)]
pub use file::{Replacement, is_stdout};
pub use sudoku::{OutOfBounds, SolveError, Sudoku};
