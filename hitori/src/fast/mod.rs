//! The fast layer.

pub(crate) mod bound;
pub(crate) mod cells;
pub(crate) mod deduce;
pub(crate) mod search;
pub(crate) mod step;
pub(crate) mod twins;
pub(crate) mod walls;
