//! Parts of a board that can be solved apart.
//!
//! Open cells that are twins or neighbours, or are joined by a chain of such, form a *group*. What
//! is erased in one group forces nothing in another, except that the board must stay connected. So
//! the fewest erasures of each group alone add up to a bound for the whole board.
//!
//! That matters when many groups each need one erasure more than `bound.rs` can see. Proving that
//! for all together takes the product of their searches, and one by one only the sum.

use super::cells::Cells;
use super::twins::Twins;

/// The groups among the `open` cells.
pub(crate) fn groups(twins: &Twins, mut open: Cells) -> Vec<Cells> {
    let mut groups = Vec::new();
    while let Some(seed) = open.first() {
        let mut group: Cells = [seed].into_iter().collect();
        let mut fresh = group;
        while let Some(cell) = fresh.next() {
            let more = ((twins.of(cell) | cell.neighbours().into_iter().collect()) & open) - group;
            (group, fresh) = (group | more, fresh | more);
        }
        open = open - group;
        groups.push(group);
    }
    groups
}
