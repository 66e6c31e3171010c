//! Reading the other ways in which people and programs write a puzzle.
//!
//! | File | Job |
//! |---|---|
//! | `entries.rs` | Splits a line into its entries. |
//! | `brackets.rs` | Finds the rows in a list in brackets. |
//! | `kinds.rs` | Tells whether a line is a row, a size or text. |
//! | `rows.rs` | Reads rows one by one, if the size is known. |
//! | `whole.rs` | Finds the grid in a whole text. |
//! | `game_id.rs` | Reads a whole board from one word. |
//! | `size.rs` | Reads the answer to the first question. |
//! | `waiting.rs` | Tells whether the lines so far call for more. |
//!
//! `error.rs` has the error messages.

mod brackets;
mod entries;
mod error;
mod game_id;
mod kinds;
mod rows;
mod size;
mod waiting;
mod whole;

pub use brackets::opens_a_list;
pub use entries::{has_entries, is_separator};
pub(crate) use error::Problem;
pub use error::{ParseError, quote};
pub use game_id::is_game_id;
pub use kinds::{is_a_header_from_0, is_comment, is_row, is_text};
pub use rows::RowReader;
pub use size::read_size;
pub use waiting::{count_rows, ends_a_grid, is_doubtful};
pub(crate) use whole::handout_lines;
