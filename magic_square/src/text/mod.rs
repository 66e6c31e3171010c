//! Reading the other ways in which people and programs write a square.
//!
//! | File | Job |
//! |---|---|
//! | `entries.rs` | Splits a line into its entries. |
//! | `brackets.rs` | Finds the rows in a list in brackets. |
//! | `kinds.rs` | Tells whether a line is a row, a size or text. |
//! | `rows.rs` | Reads rows one by one, if the size is known. |
//! | `whole.rs`, with `margin.rs` and `readings.rs` | Finds the square in a whole text. |
//! | `size.rs` | Reads the answer to the first question. |
//! | `waiting.rs` | Tells whether the lines so far call for more. |
//!
//! `error.rs` says why a text cannot be read, and `broken_rule.rs` why a square is not magic.

mod brackets;
mod broken_rule;
mod entries;
mod error;
mod kinds;
mod margin;
mod readings;
mod rows;
mod size;
mod waiting;
mod whole;

pub use brackets::{blanks_as_stars, opens_a_list};
pub use broken_rule::broken_rule;
pub use entries::has_entries;
pub(crate) use error::Problem;
pub use error::{ParseError, quote};
pub use kinds::{is_comment, is_row, is_text};
pub use rows::RowReader;
pub use size::read_size;
pub use waiting::{ends_a_grid, is_doubtful};
pub(crate) use whole::handout_lines;
pub use whole::read_table;
