//! The fast layer: the textbook's squares, without trying what cannot work.
//!
//! The line sums are equations, so most slots can be computed and need not be tried. Read the files
//! in this order:
//!
//! | File | Job |
//! |---|---|
//! | `bits.rs`, `pattern.rs` | Sets of slots and of numbers, and a pattern made of them |
//! | `equations.rs` | Which slots can be computed |
//! | `plan.rs`, `planner.rs` | A good order for the others |
//! | `fill.rs` | The recursion that follows a plan |
//! | `weights.rs`, `gaps.rs` | Proving from the sums that a branch has no square |
//! | `complete.rs`, `cores.rs` | Running that recursion on all cores, a round at a time |
//! | `in_order.rs` | Restoring the hand-out's order, a batch at a time |
//! | `repair.rs`, `guess.rs` | Guessing a whole square, and letting it guide the recursion |
//! | `any_order.rs` | Letting guessing and the complete search take turns |
//! | `count.rs`, `order_five/` | Counting, with a shortcut for the blank 5 × 5 |

mod any_order;
mod bits;
mod complete;
mod cores;
mod count;
mod equations;
mod fill;
mod gaps;
mod guess;
mod in_order;
mod order_five;
mod pattern;
mod plan;
mod planner;
mod repair;
mod weights;

pub use any_order::solve_any_order;
pub use count::count_squares;
pub use in_order::{solve_promptly, solve_pruned};
