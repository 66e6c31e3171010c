//! A puzzle as people and programs write it.
//!
//! `entries.rs` splits a line, `rows.rs` puts rows together, and `game_id.rs` reads a whole board
//! from one word. `start.rs` reads the first line of the dialogue, and `error.rs` says why a text
//! is no puzzle.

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
