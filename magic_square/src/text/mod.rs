//! From text to a square.

pub(crate) mod error;
pub(crate) mod rows;
