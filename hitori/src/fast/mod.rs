//! The fast layer: mark what the rules force, and guess only when nothing is forced.
//!
//! | File | Job |
//! |---|---|
//! | `cells.rs`, `twins.rs`, `walls.rs` | The board as the search sees it |
//! | `event.rs`, `deduce.rs` | The deductions, each with its reason |
//! | `bound.rs`, `groups.rs` | How many cells must at least be erased |
//! | `search.rs` | The recursion |
//! | `explain.rs` | Its events, in words and boards |

mod bound;
mod cells;
mod deduce;
mod event;
mod explain;
mod groups;
mod search;
mod twins;
mod walls;

pub use explain::{Step, explain};
pub use search::solve;
