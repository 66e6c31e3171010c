//! Reading the other ways in which people and programs write a square.
//!
//! `entries.rs` splits a line, `rows.rs` rewrites rows in the hand-out's format, and `size.rs`
//! reads the first line of the dialogue. `error.rs` says why a text cannot be read, and `rules.rs`
//! why a square is not magic.

mod entries;
mod error;
mod rows;
mod rules;
mod size;

pub use entries::has_entries;
pub(crate) use error::Problem;
pub use error::{ParseError, quote};
pub use rows::RowReader;
pub(crate) use rows::handout_lines;
pub use rules::broken_rule;
pub use size::read_size;
