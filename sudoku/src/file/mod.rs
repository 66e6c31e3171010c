//! Reading and saving files.
//!
//! Reading has six stages, each with one rule. `REFERENCE.md` has them in the same order.
//!
//! | Stage | File | Rule |
//! |---|---|---|
//! | 1 | `lines.rs` | Encodings and line ends make no difference. |
//! | 2 | `brackets.rs` | Inside brackets, line breaks and names are ignored. |
//! | 3 | `meaning.rs`, with `cells.rs` and `row.rs` | Nine cells are a row, and 81 are a puzzle. |
//! | 4 | `text.rs` | Any other line is skipped, unless it may be a mistyped row or puzzle. |
//! | 5 | `records.rs` | In a list, a line that has lost its puzzle is refused. |
//! | 6 | `grids.rs` | Nine rows with the same layout are a puzzle. |
//!
//! `reader.rs` and `stages.rs` join the stages. `fault.rs` finds out why a line is refused, and
//! `error.rs` has the error type. `replace.rs` saves a file.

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
mod stages;
mod text;

pub use error::ReadError;
pub(crate) use reader::only_puzzle;
pub use reader::{Puzzle, Puzzles};
pub use replace::{Replacement, is_stdout};
