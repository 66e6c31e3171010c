//! A square as people and programs write it, and the words for what is wrong with it.
//!
//! `entries.rs` splits a line, `rows.rs` puts rows together, `size.rs` reads the first line of the
//! dialogue, and `error.rs` says why a text is no square. `rules.rs` says why a square is not
//! magic.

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
