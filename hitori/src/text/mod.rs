//! Reading the other ways in which people and programs write a puzzle.
//!
//! `entries.rs` splits a text, `rows.rs` rewrites rows in the hand-out's format, and `game_id.rs`
//! reads a whole board from one word. `size.rs` reads the answer to the first question, and
//! `error.rs` has the error messages.

mod entries;
mod error;
mod game_id;
mod rows;
mod size;

pub use entries::{has_entries, is_row, is_separator, opens_a_list};
pub(crate) use error::Problem;
pub use error::{ParseError, quote};
pub use game_id::is_game_id;
pub use rows::RowReader;
pub(crate) use rows::handout_lines;
pub use size::read_size;
