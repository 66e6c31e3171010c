//! The fast layer: the textbook's tours, without the dead ends.
//!
//! `graph.rs` turns the board into sets of bits. `pruned.rs` lists the tours in the hand-out's
//! order, with the help of `memory.rs`. `count/` counts them without visiting each one.

mod count;
mod graph;
mod memory;
mod pruned;

pub use count::count_tours;
pub use pruned::solve_pruned;
