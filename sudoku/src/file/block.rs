//! Turning a block of rows into whole grids, or into an error.
//!
//! A *block* is the rows between two lines of text. None of its grids is handed out before all its
//! rows are accounted for, because one lost row would shift all the grids below it.

use std::collections::VecDeque;

use super::cells::{Cells, EMPTY_FIELD, odd_blank};
use super::error::{Done, ReadError, mixed_blanks, quote, wrong_count};
use super::row::{ONLY_AN_INDEX, Row};

#[derive(Debug, Default)]
pub(super) struct Blocks {
    /// The rows of the block that has not ended yet.
    pub(super) open: Vec<Row>,
    /// The rows of whole grids, nine for each, that are not handed out yet.
    pub(super) whole: VecDeque<Row>,
}

impl Blocks {
    /// Handles a *gap*: an empty line, a comment or a piece of a frame. It ends the block, unless
    /// the grid goes on below it. A grid may have gaps after rows 3 and 6, or between all its rows.
    pub(super) fn add_gap(&mut self) -> Done {
        let count = self.open.len();
        let goes_on = count < 9 || matches!(count % 9, 3 | 6) || is_spread(&self.open[count - 9..]);
        if goes_on { Ok(()) } else { self.end(None) }
    }

    /// Ends the block, and adds a puzzle that stands on one line.
    pub(super) fn add_puzzle(&mut self, line: u64, cells: &Cells) -> Done {
        self.end(None)?;
        self.whole.extend(cells.chunks_exact(9).map(|nine| Row::of(line, nine)));
        Ok(())
    }

    /// Ends the block, either at a line of `text` with its number, or without one.
    pub(super) fn end(&mut self, text: Option<(u64, &str)>) -> Done {
        let rows = &mut self.open;
        if !rows.iter().any(|row| row.cells.contains(&b'-') && !row.is_dashes()) {
            rows.retain(|row| !row.is_dashes());
        }
        // Some sheets have an empty row between each two rows of a grid.
        let filled = rows.iter().filter(|row| !row.is_empty()).count();
        if filled % 9 == 0 && rows.windows(2).all(|two| two[0].is_empty() || two[1].is_empty()) {
            rows.retain(|row| !row.is_empty());
        }
        if rows.is_empty() {
            return Ok(());
        }
        let starts = grid_starts(rows).ok_or_else(|| not_whole(rows, text))?;
        for (grid, &start) in starts.iter().enumerate() {
            // With a gap at an odd place, the nine rows may be parts of two grids.
            if starts.len() > 1 && odd_gap(&rows[start..start + 9]).is_some() {
                return Err(not_whole(&rows[start..start + 9], None));
            }
            keep_nine_columns(&mut rows[start..start + 9])?;
            rows.copy_within(start..start + 9, 9 * grid);
        }
        rows.truncate(9 * starts.len());
        if self.whole.is_empty() {
            self.whole = std::mem::take(rows).into(); // So a large block is not in memory twice.
        }
        self.whole.extend(rows.drain(..));
        Ok(())
    }

    /// The cells of the whole grid that starts at row number `first`.
    pub(super) fn cells(&self, first: usize) -> Cells {
        let mut cells = [0; 81];
        for (nine, row) in cells.chunks_exact_mut(9).zip(self.whole.range(first..)) {
            nine.copy_from_slice(&row.cells[..9]);
        }
        cells
    }
}

/// Whether there are gaps between most of these rows.
fn is_spread(rows: &[Row]) -> bool {
    2 * rows.windows(2).filter(|two| two[1].line > two[0].line + 1).count() > rows.len()
}

/// The number of rows above the first gap at an odd place, which is not after row 3, 6, 9 and so
/// on. If there are gaps between most rows, none of them is odd.
fn odd_gap(rows: &[Row]) -> Option<usize> {
    let is_odd = |&row: &usize| row % 3 != 0 && rows[row].line > rows[row - 1].line + 1;
    (1..rows.len()).find(is_odd).filter(|_| !is_spread(rows))
}

/// The place of each grid's first row, if there is just one way to make whole grids of `rows`.
/// Empty rows are used as rows of blanks only if there is no way without them.
fn grid_starts(rows: &[Row]) -> Option<Vec<usize>> {
    let is_spare = |row: &Row| row.is_empty() || row.is_dashes();
    let top = rows.iter().find(|row| !is_spare(row)).filter(|row| row.counts_up);
    let is_like_top = |at: usize| top.is_some_and(|top| top.cells == rows[at].cells);
    let mut ways = Vec::new();
    for most_spare in [0, 8] {
        // If the top row counts up, either all rows like it are headers, or they all start grids.
        for has_headers in [false, true].into_iter().filter(|&it| !it || top.is_some()) {
            let is_header = |at: usize| has_headers && is_like_top(at);
            let is_grid = |at: usize| {
                rows[at..at + 9].iter().filter(|row| is_spare(row)).count() <= most_spare
                    && !(at + 1..at + 9).any(is_like_top)
                    && (!is_header(at) || at > 0 && is_header(at - 1))
            };
            let (count, starts) =
                cut(rows.len(), |at| is_spare(&rows[at]) || is_header(at), is_grid);
            ways.extend(std::iter::repeat_n(starts, count.into()));
        }
        if !ways.is_empty() {
            break;
        }
    }
    ways.pop().filter(|_| ways.is_empty())
}

/// The number of ways to cut `count` rows into grids and skipped rows, up to 2, and the starts of
/// the grids in one of them. It uses *dynamic programming*: the ways from one row on are those that
/// skip it, plus those that start a grid with it.
fn cut(
    count: usize,
    may_skip: impl Fn(usize) -> bool,
    is_grid: impl Fn(usize) -> bool,
) -> (u8, Vec<usize>) {
    let (mut ways, mut is_start) = (vec![0; count + 9], vec![false; count]);
    ways[count] = 1;
    for at in (0..count).rev() {
        is_start[at] = ways[at + 9] > 0 && is_grid(at);
        let by_skipping = if may_skip(at) { ways[at + 1] } else { 0 };
        ways[at] = 2.min(by_skipping + if is_start[at] { ways[at + 9] } else { 0 });
    }
    let first_from = |from: usize| (from..count).find(|&at| is_start[at]);
    (ways[0], std::iter::successors(first_from(0), |start| first_from(start + 9)).collect())
}

/// The error for `rows` that are not whole grids. They end at the line `text`, if there is one.
fn not_whole(rows: &[Row], text: Option<(u64, &str)>) -> ReadError {
    let (first, count) = (rows[0].line, odd_gap(rows).unwrap_or(rows.len()));
    match (rows.iter().find(|row| row.is_empty()), text) {
        (Some(row), _) => {
            let problem = "is an empty row, and it is not clear which 9 rows are the grid";
            ReadError::at(row.line, format!("{problem}; delete it, or write * for its blanks"))
        }
        (_, Some((line, text))) if rows.len() < 9 => {
            let needs = format!("the grid from line {first} needs its row {}", rows.len() + 1);
            ReadError::at(line, format!("is {}, but {needs}, of 9 cells", quote(text.trim())))
        }
        _ if count == 1 => ReadError::at(first, "is a row on its own, but a grid needs 9 rows"),
        _ => {
            let problem = format!("ends the {count} rows from line {first}, but each grid needs 9");
            ReadError::at(rows[count - 1].line, problem)
        }
    }
}

/// Drops an index from the nine `rows` of a grid, and checks that nine columns of cells remain.
fn keep_nine_columns(rows: &mut [Row]) -> Done {
    let mut filled = rows.iter().filter(|row| !row.is_empty());
    let mut widths: Vec<u16> = filled.clone().map(|row| row.width).collect();
    widths.sort_unstable();
    let usual = widths[widths.len() / 2];
    // A row whose nine cells are all written out is clear, however many separators follow.
    let is_clear = |row: &Row| row.cells.iter().position(|&it| it == EMPTY_FIELD) == Some(9);
    if let Some(row) = filled.find(|row| row.width != usual && !is_clear(row)) {
        let problem = format!("has {} fields, but the other rows have {usual}", row.width);
        return Err(ReadError::at(row.line, problem));
    }
    let follows =
        |two: &[Row]| two[0].index.is_some_and(|it| two[1].index == Some(it.wrapping_add(1)));
    let has_index = rows.iter().all(|row| row.width > 9) && rows.windows(2).all(follows);
    let too_wide =
        rows.iter().find(|it| it.cells[9] != EMPTY_FIELD || it.cells[0] == ONLY_AN_INDEX);
    match (has_index, too_wide) {
        (true, Some(_)) => rows.iter_mut().for_each(|row| row.cells.rotate_left(1)),
        (false, None) => {}
        (true, None) => {
            let problem = "starts a table with a column too many; remove its first or its last";
            return Err(ReadError::at(rows[0].line, problem));
        }
        (false, Some(row)) => return Err(ReadError::at(row.line, wrong_count("has", 10))),
    }
    let cells: Cells = std::array::from_fn(|at| rows[at / 9].cells[at % 9]);
    // If blanks have a symbol, a separator that ends every row is not a blank.
    let is_short = usual == 9 && rows.iter().all(|row| row.cells[8] == EMPTY_FIELD);
    match odd_blank(&cells) {
        Some(at) => Err(ReadError::at(rows[at / 9].line, mixed_blanks(cells[at]))),
        None if is_short && cells.iter().any(|cell| b"0*._".contains(cell)) => {
            Err(ReadError::at(rows[0].line, wrong_count("has", 8)))
        }
        None => Ok(()),
    }
}
