//! A *lower bound*: how many of the undecided, or *open*, cells must at least be erased.
//!
//! Open cells that are twins, or twins of twins, form a *family*. A family can keep at most one
//! cell in each row and one in each column, like rooks that must not attack each other:
//!
//! ```text
//! 7 . 7     These three can keep two cells, the ends. So one at least is erased.
//! . . .
//! 7 . .
//! ```
//!
//! Placing as many rooks as possible is a *maximum bipartite matching* of rows to columns.

use super::cells::{Cells, STRIDE};
use super::twins::Twins;

/// The fewest cells of `open` that must be erased, counting only families with a cell in `seeds`.
pub(crate) fn fewest_to_erase(twins: &Twins, open: Cells, mut seeds: Cells) -> usize {
    let mut fewest = 0;
    while let Some(seed) = (seeds & open).first() {
        let family = family_of(twins, open, [seed].into_iter().collect());
        seeds = seeds - family;
        fewest += match family.len() {
            1 => 0,
            2 => 1,
            size => size - most_kept(family),
        };
    }
    fewest
}

/// `seeds`, and the cells of `open` that a chain of twins joins to them.
pub(crate) fn family_of(twins: &Twins, open: Cells, seeds: Cells) -> Cells {
    let (mut family, mut fresh) = (seeds, seeds);
    while let Some(cell) = fresh.next() {
        let more = (twins.of(cell) & open) - family;
        (family, fresh) = (family | more, fresh | more);
    }
    family
}

/// The size of a largest matching.
fn most_kept(family: Cells) -> usize {
    let mut matching = Matching { columns_in: [0; STRIDE], row_of: [None; STRIDE] };
    let mut rows = 0_u16;
    for cell in family {
        matching.columns_in[cell.row()] |= 1 << cell.col();
        rows |= 1 << cell.row();
    }
    let mut kept = 0;
    while rows != 0 {
        kept += usize::from(matching.place(rows.trailing_zeros() as u8, &mut 0));
        rows &= rows - 1;
    }
    kept
}

struct Matching {
    /// For each row, the columns in which it has a cell, as bits.
    columns_in: [u16; STRIDE],
    /// For each column, the row that keeps a cell in it.
    row_of: [Option<u8>; STRIDE],
}

impl Matching {
    /// Finds a column for `row` that is not in `tried`. It may be free, or its row may move to
    /// another column. This is the search for an *augmenting path*.
    fn place(&mut self, row: u8, tried: &mut u16) -> bool {
        while let untried @ 1.. = self.columns_in[usize::from(row)] & !*tried {
            let col = untried.trailing_zeros() as usize;
            *tried |= 1 << col;
            if self.row_of[col].is_none_or(|other| self.place(other, tried)) {
                self.row_of[col] = Some(row);
                return true;
            }
        }
        false
    }
}
