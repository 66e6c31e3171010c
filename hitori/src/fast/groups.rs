//! Parts of a board that can be solved separately.
//!
//! Open cells that are twins or neighbours, or are joined by a chain of such, form a *group*.
//! Erasing a cell in one group forces nothing in another, except that the board must stay
//! connected. So solve each group alone, and add up the erased cells: no answer can erase fewer.
//!
//! That matters when many groups each need one more erased cell than `bound.rs` computes. To search
//! them together takes the product of their search times, and one by one only the sum.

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
