//! Finding the rows of a block that are grids, and not headers or gaps.
//!
//! Two things may still be open: whether empty rows are rows of blanks, and whether a row that
//! counts up from 1 is a header. Each pair of answers is a *reading*. The block is accepted if
//! there is just one way to make whole grids of it.

use super::row::Row;

/// What a row like `,,,,,,,,` may be.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SpareRows {
    AreGaps,
    MayBeBlanks,
}

/// What a top row like `1,2,3,4,5,6,7,8,9` is, together with all rows that are equal to it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum CountingRows {
    StartGrids,
    AreHeaders,
}

/// The place of each grid's first row, if there is just one way to make whole grids of `rows`.
/// Empty rows are used as rows of blanks only if there is no way without them.
pub(super) fn grid_starts(rows: &[Row]) -> Option<Vec<usize>> {
    let top = rows.iter().find(|row| !row.is_spare()).filter(|row| row.counts_up);
    for spare_rows in [SpareRows::AreGaps, SpareRows::MayBeBlanks] {
        let reading = Reading { rows, top, spare_rows, counting_rows: CountingRows::StartGrids };
        let as_headers = match top {
            Some(_) => Reading { counting_rows: CountingRows::AreHeaders, ..reading }.ways(),
            None => Ways::None,
        };
        let as_rows = if top.is_some_and(Row::counts_from_0) { Ways::None } else { reading.ways() };
        match (as_rows, as_headers) {
            (Ways::None, Ways::None) => {}
            (Ways::One(_), Ways::None) if may_be_a_header_above_blanks(reading) => return None,
            (Ways::One(starts), Ways::None) | (Ways::None, Ways::One(starts)) => {
                return Some(starts);
            }
            _ => return None,
        }
    }
    None
}

/// Like `1,2,3,4,5,6,7,8,9` above nine rows of which one is `,,,,,,,,`. Either of those two rows
/// may be the one to drop.
fn may_be_a_header_above_blanks(reading: Reading<'_>) -> bool {
    let other = Reading {
        spare_rows: SpareRows::MayBeBlanks,
        counting_rows: CountingRows::AreHeaders,
        ..reading
    };
    reading.top.is_some() && !matches!(other.ways(), Ways::None)
}

/// In how many ways the rows can be cut into grids and skipped rows.
enum Ways {
    None,
    /// With the place of each grid's first row.
    One(Vec<usize>),
    Several,
}

#[derive(Clone, Copy)]
struct Reading<'a> {
    rows: &'a [Row],
    /// The top row, if it counts up.
    top: Option<&'a Row>,
    spare_rows: SpareRows,
    counting_rows: CountingRows,
}

impl Reading<'_> {
    /// This is *dynamic programming*, from the last row up: the ways from one row on are those that
    /// skip it, plus those that start a grid with it.
    fn ways(&self) -> Ways {
        if self.may_have_gaps_inside_its_grids() {
            return Ways::Several;
        }
        let count = self.rows.len();
        let mut ways_from: Vec<u8> = vec![0; count + 9];
        let mut starts_a_grid = vec![false; count];
        ways_from[count] = 1;
        for at in (0..count).rev() {
            let mut ways = 0;
            if self.may_skip(at) {
                ways += ways_from[at + 1];
            }
            if ways_from[at + 9] > 0 && self.may_start_a_grid(at) {
                ways += ways_from[at + 9];
                starts_a_grid[at] = true;
            }
            ways_from[at] = ways.min(2); // It does not matter how many more than one.
        }
        match ways_from[0] {
            0 => Ways::None,
            1 => Ways::One(first_rows(&starts_a_grid)),
            _ => Ways::Several,
        }
    }

    /// Like three grids with `,,,,,,,,` between their boxes, which may also be four grids with rows
    /// of blanks.
    fn may_have_gaps_inside_its_grids(&self) -> bool {
        if self.spare_rows == SpareRows::AreGaps {
            return false;
        }
        let kept = (0..self.rows.len()).filter(|&at| !self.may_skip(at)).count();
        kept > 0 && kept % 9 == 0
    }

    fn may_skip(&self, at: usize) -> bool {
        self.rows[at].is_spare() || self.is_header(at)
    }

    fn may_start_a_grid(&self, at: usize) -> bool {
        let grid = &self.rows[at..at + 9];
        self.has_enough_filled_rows(grid)
            && !self.has_a_counting_row_inside(grid)
            && (!self.is_header(at) || self.is_below_a_header(at))
    }

    /// Empty rows alone are never a puzzle.
    fn has_enough_filled_rows(&self, grid: &[Row]) -> bool {
        match self.spare_rows {
            SpareRows::AreGaps => !grid.iter().any(Row::is_spare),
            SpareRows::MayBeBlanks => !grid.iter().all(Row::is_spare),
        }
    }

    /// A row like the top row belongs above a grid or at its start. Lower down, it shows that the
    /// grid above it has lost a row.
    fn has_a_counting_row_inside(&self, grid: &[Row]) -> bool {
        grid[1..].iter().any(|row| self.is_like_the_top(row))
    }

    /// Below a header, a second `1,2,3,4,5,6,7,8,9` may be the grid's own first row.
    fn is_below_a_header(&self, at: usize) -> bool {
        at > 0 && self.is_header(at - 1)
    }

    fn is_header(&self, at: usize) -> bool {
        self.counting_rows == CountingRows::AreHeaders && self.is_like_the_top(&self.rows[at])
    }

    fn is_like_the_top(&self, row: &Row) -> bool {
        self.top.is_some_and(|top| top.cells == row.cells)
    }
}

/// Follows the one way from the top, and notes where each of its grids starts.
fn first_rows(starts_a_grid: &[bool]) -> Vec<usize> {
    let (mut starts, mut at) = (Vec::new(), 0);
    while at < starts_a_grid.len() {
        if starts_a_grid[at] {
            starts.push(at);
            at += 9;
        } else {
            at += 1;
        }
    }
    starts
}
