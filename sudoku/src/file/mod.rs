//! Reading and saving files.
//!
//! One line cannot show whether `1,2,3,4,5,6,7,8,9` is a header or a row. So the rows are collected
//! until their *block* ends, and only then is it decided which of them are grids.
//!
//! | File | Job |
//! |---|---|
//! | `reader.rs` | Takes each line through the steps below, and hands out the puzzles. |
//! | `lines.rs` | Reads a line. |
//! | `brackets.rs`, with `list.rs` | Joins the lines of a list, and cuts it into rows. |
//! | `meaning.rs`, with `cells.rs` and `row.rs` | Tells what any other line is, by itself. |
//! | `damage.rs`, with `causes.rs` | Tells a mistyped row from a title, and says what is wrong. |
//! | `records.rs` | Notices a line of a list that has lost its puzzle. |
//! | `block.rs` | Collects a block of rows, and turns it into whole grids or into an error. |
//! | `grids.rs` | Finds the rows of a block that are grids, and not headers or gaps. |
//! | `columns.rs` | Finds the nine columns of a grid that are cells. |
//!
//! `error.rs` has the error type, and `replace.rs` saves a file.

mod block;
mod brackets;
mod causes;
mod cells;
mod columns;
mod damage;
mod error;
mod grids;
mod lines;
mod list;
mod meaning;
mod reader;
mod records;
mod replace;
mod row;

pub use error::ReadError;
pub(crate) use reader::only_puzzle;
pub use reader::{Puzzle, Puzzles};
pub use replace::{Replacement, is_stdout};
