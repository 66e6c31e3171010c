//! Reading the other ways in which people and programs write a square.
//!
//! `entries.rs` splits a text into rows and entries. `rows.rs` reads rows one by one if the size is
//! known, and `whole.rs` finds the square in a text without a size. `size.rs` reads the answer to
//! the first question. `error.rs` says why a text cannot be read, and `broken_rule.rs` why a square
//! is not magic.

mod broken_rule;
mod entries;
mod error;
mod rows;
mod size;
mod whole;

pub use broken_rule::broken_rule;
pub use entries::{has_entries, is_row, is_text, opens_a_list};
pub use error::ParseError;
pub(crate) use error::Problem;
pub use rows::RowReader;
pub use size::read_size;
pub(crate) use whole::handout_lines;
pub use whole::may_be_extra;
