//! The fast layer.

pub(crate) mod bits;
pub(crate) mod count;
pub(crate) mod equations;
pub(crate) mod fill;
pub(crate) mod in_order;
pub(crate) mod order_five;
pub(crate) mod plan;
pub(crate) mod planner;
