//! The fast layer: each digit's possible cells as bits, narrowed by small tables.
//!
//! `bands.rs` has the picture of the grid and the tables, `places.rs` the deductions, and
//! `search.rs` the guesses.

mod bands;
mod places;
mod search;
