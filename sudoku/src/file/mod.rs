//! Reading and saving files.
//!
//! Reading is a row of stages, each with one rule. The README has the same rules in the same order.
//!
//! | Stage | File | Rule |
//! |---|---|---|
//! | 1 | `lines.rs` | Encodings and line ends make no difference. |
//! | 2 | `brackets.rs` | In brackets, line breaks and names mean nothing. |
//! | 3 | `meaning.rs`, with `cells.rs` and `row.rs` | Nine cells are a row, and 81 a puzzle. |
//! | 4 | `text.rs` | Another line is skipped, unless it could be damaged cells. |
//! | 5 | `records.rs` | Nor is it skipped if it looks like the puzzle lines around it. |
//! | 6 | `grids.rs` | Nine rows that are laid out alike are a puzzle. |
//!
//! `reader.rs` joins the stages, `fault.rs` finds why a line is refused, and `error.rs` says it.
//! `replace.rs` saves.

mod brackets;
mod cells;
mod error;
mod fault;
mod grids;
mod lines;
mod meaning;
mod reader;
mod records;
mod replace;
mod row;
mod text;

pub use error::ReadError;
pub(crate) use reader::only_puzzle;
pub use reader::{Puzzle, Puzzles};
pub use replace::{Replacement, is_stdout};
