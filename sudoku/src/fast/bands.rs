//! The fast solver's picture of the grid, and the tables that go with it.
//!
//! A *band* is three rows of the grid: 27 cells, which fit in a `u32`. A *triad* is the three cells
//! that a row has in one box.
//!
//! ```text
//!  0  1  2 |  3  4  5 |  6  7  8     Octal digits match triads, so 0o777 is the top row,
//!  9 10 11 | 12 13 14 | 15 16 17     and 0o007_007_007 the left box.
//! 18 19 20 | 21 22 23 | 24 25 26
//! ```
//!
//! A digit appears three times in a band, once in each row and once in each box. So there are only
//! six ways to choose its three triads. Nine bits say in which triads the digit may still be, and a
//! *lookup table* of 512 entries says which ways are then possible. That one lookup finds the
//! digit's hidden singles and locked candidates in three rows and three boxes.

/// A set of the cells of one band.
pub(crate) type Band = u32;

pub(crate) const WHOLE_BAND: Band = 0o777_777_777;
const TOP_ROW: Band = 0o777;
const LEFT_COLUMN: Band = 0o001_001_001;
const FIRST_OF_EACH_TRIAD: Band = 0o111_111_111;

/// The bits of `set`, from the lowest up.
pub(crate) fn members(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1; // Subtracting 1 clears the lowest 1 and changes nothing above it.
        Some(lowest)
    })
}

/// The columns in which `cells` has a cell, as nine bits.
pub(crate) fn columns(cells: Band) -> usize {
    ((cells | cells >> 9 | cells >> 18) & TOP_ROW) as usize
}

/// The triads in which `cells` has a cell, as nine bits.
pub(crate) const fn triads(cells: Band) -> usize {
    let firsts = (cells | cells >> 1 | cells >> 2) & FIRST_OF_EACH_TRIAD;
    // The multiplication adds copies shifted by 8 and 16, which packs the nine bits together.
    (firsts.wrapping_mul(1 | 1 << 8 | 1 << 16) >> 16 & TOP_ROW) as usize
}

/// The whole rows in which `cells` has a cell.
pub(crate) fn rows(cells: Band) -> Band {
    const LAST: Band = LEFT_COLUMN << 8;
    const OTHERS: Band = WHOLE_BAND ^ LAST;
    // The addition carries any of a row's first eight bits into its last bit. The subtraction then
    // sets all nine bits of that row.
    let lasts = (((cells & OTHERS) + OTHERS) | cells) & LAST;
    (lasts << 1) - (lasts >> 8)
}

/// What follows for a digit from the triads in which it may stand.
#[derive(Clone, Copy)]
pub(crate) struct Ways {
    /// The triads that some way to place the digit uses. None, if there is no way.
    pub(crate) possible: Band,
    /// The triads that every way uses.
    pub(crate) certain: Band,
}

/// Indexed by [`triads`].
pub(crate) static WAYS: [Ways; 512] = {
    const BOX_OF_EACH_ROW: [[u32; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let mut table = [Ways { possible: 0, certain: WHOLE_BAND }; 512];
    let mut i = 0;
    while i < 512 * 6 {
        let (allowed, [top, middle, bottom]) = (i / 6, BOX_OF_EACH_ROW[i % 6]);
        let way: Band = 0o7 << (3 * top) | 0o7_000 << (3 * middle) | 0o7_000_000 << (3 * bottom);
        if triads(way) & !allowed == 0 {
            table[allowed].possible |= way;
            table[allowed].certain &= way;
        }
        i += 1;
    }
    table
};

/// Indexed by [`columns`]: those of them that are alone in their box, as whole columns.
pub(crate) static LONE_COLUMNS: [Band; 512] = by_box(0);

/// Indexed by the columns in which a digit must be in this band: the cells where it may still be. A
/// box with one such column keeps only that column, and a box with two keeps nothing.
pub(crate) static ROOM_BESIDE: [Band; 512] = by_box(0o7);

/// Builds such a table. A box with exactly one of the columns keeps it, and a box with none of them
/// gets the columns `if_none`.
const fn by_box(if_none: Band) -> [Band; 512] {
    let mut table = [0; 512];
    let mut i = 0;
    while i < 512 * 3 {
        let (columns, shift) = (i / 3, 3 * (i % 3));
        let kept = match (columns >> shift & 0o7) as Band {
            0 => if_none,
            one @ (1 | 2 | 4) => one,
            _ => 0,
        };
        table[columns] |= (kept << shift) * LEFT_COLUMN;
        i += 1;
    }
    table
}

/// For each cell of the grid, the cells of each band that share a row, a column or a box with it.
pub(crate) static PEERS: [[Band; 3]; 81] = {
    let mut table = [[0; 3]; 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, col) = (cell % 27 / 9, cell % 9);
        table[cell] = [LEFT_COLUMN << col; 3];
        table[cell][cell / 27] |= TOP_ROW << (9 * row) | (0o7 * LEFT_COLUMN) << (col / 3 * 3);
        cell += 1;
    }
    table
};
