//! From text to a puzzle.

pub(crate) mod error;
pub(crate) mod rows;
