//! The fast layer.

pub(crate) mod bands;
pub(crate) mod places;
pub(crate) mod search;
