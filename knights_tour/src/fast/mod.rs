//! The fast layer.

pub(crate) mod count;
pub(crate) mod graph;
pub(crate) mod memory;
pub(crate) mod pruned;
