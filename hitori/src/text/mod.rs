//! Reading the other ways in which people and programs write a puzzle.
//!
//! `entries.rs` splits a line, `rows.rs` rewrites rows in the hand-out's format, and `game_id.rs`
//! reads a whole board from one word. `size.rs` reads the first line of the dialogue, and
//! `error.rs` has the error messages.

mod entries;
mod error;
mod game_id;
mod rows;
mod size;

pub use entries::{is_drawn, is_separator};
pub(crate) use error::Problem;
pub use error::{ParseError, quote};
pub use game_id::is_game_id;
pub use rows::RowReader;
pub(crate) use rows::handout_lines;
pub use size::read_size;
