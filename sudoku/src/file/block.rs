//! Collecting a block of rows, and turning it into whole grids or into an error.
//!
//! A *block* is the rows between two lines of text. None of its grids is handed out before all its
//! rows are accounted for, because one lost row would shift all the grids below it. A *gap* is an
//! empty line, a comment or a piece of a frame.

use std::collections::VecDeque;

use super::cells::Cells;
use super::columns::keep_nine_columns;
use super::error::{Done, ReadError, quote};
use super::grids::grid_starts;
use super::row::Row;

/// A box is three rows high, and people leave gaps between the boxes.
const BOX_HEIGHT: usize = 3;

/// How many grids a block or a list in brackets may hold, since all of it is kept in memory.
pub(super) const MOST_GRIDS: usize = 1_000_000;

/// Their rows, with room for headers and empty rows.
const MOST_ROWS: usize = 16 * MOST_GRIDS;

#[derive(Debug, Default)]
pub(super) struct Blocks {
    /// The rows of the block that has not ended yet.
    pub(super) open: Vec<Row>,
    /// The rows of whole grids, nine for each, that are not handed out yet.
    pub(super) whole: VecDeque<Row>,
    /// Whether the open block has a *doubtful* row, which may be no row of a grid. Then its number
    /// of rows does not show whether a grid has ended.
    is_doubtful: bool,
}

impl Blocks {
    pub(super) fn add_row(&mut self, row: Row) -> Done {
        if self.open.len() == MOST_ROWS {
            return Err(too_many_grids(self.open[0].line));
        }
        self.is_doubtful |= row.is_spare() || (row.counts_up && self.open.len() % 9 == 0);
        self.open.push(row);
        Ok(())
    }

    /// Handles a gap. It ends the block, unless a grid may go on below it.
    pub(super) fn add_gap(&mut self) -> Done {
        if self.is_doubtful || goes_on_after_a_gap(&self.open) { Ok(()) } else { self.end() }
    }

    /// Handles the rule of a Markdown table, which starts at the row above it. That row is dropped
    /// if it may be a header. In the middle of a grid, a rule is only a piece of a frame.
    pub(super) fn add_rule(&mut self) -> Done {
        let Some(top) = self.open.pop() else { return Ok(()) };
        if top.may_be_a_header() {
            return self.end();
        }
        if self.open.len() % 9 == 0 {
            self.end()?;
        }
        self.add_row(top)
    }

    /// Whether `|-|-|-|…` would be a rule here. It is a row if the rows above write blanks as `-`.
    pub(super) fn may_have_a_rule_of_dashes(&self) -> bool {
        self.open.last().is_some_and(|above| !above.cells.contains(&b'-'))
    }

    /// Ends the block, and adds a puzzle that stands on one line.
    pub(super) fn add_puzzle(&mut self, line: u64, cells: &Cells) -> Done {
        self.end()?;
        self.whole.extend(cells.chunks_exact(9).map(|nine| Row::of(line, nine)));
        Ok(())
    }

    /// Ends the block at a line of `text`. If a grid still needs rows, the error names that line,
    /// because it may be a mistyped row.
    pub(super) fn end_at_text(&mut self, line: u64, text: &str) -> Done {
        let result = self.end();
        let rows = &self.open;
        if result.is_err() && rows.len() < 9 && !rows.iter().any(Row::is_empty) {
            let (text, first, next) = (quote(text.trim()), rows[0].line, rows.len() + 1);
            let needs = format!("the grid from line {first} needs its row {next}, of 9 cells");
            return Err(ReadError::at(line, format!("is {text}, but {needs}")));
        }
        result
    }

    /// Ends the block, and moves its grids to `whole`.
    pub(super) fn end(&mut self) -> Done {
        self.is_doubtful = false;
        if self.open.is_empty() {
            return Ok(());
        }
        keep_only_grids(&mut self.open)?;
        if self.whole.is_empty() {
            // A move, so that a large block is not in memory twice.
            self.whole = std::mem::take(&mut self.open).into();
        } else {
            self.whole.extend(self.open.drain(..));
        }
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

/// Drops the frames, headers, empty rows and indexes from a block, or fails if the rest is not
/// whole grids.
fn keep_only_grids(rows: &mut Vec<Row>) -> Done {
    if !uses_dashes_for_blanks(rows) {
        rows.retain(|row| !row.is_dashes());
    }
    if uses_symbols_for_blanks(rows) || has_an_empty_row_between_all_rows(rows) {
        rows.retain(|row| !row.is_empty());
    }
    if rows.is_empty() {
        return Ok(());
    }
    let Some(starts) = grid_starts(rows).or_else(|| starts_after_gaps(rows)) else {
        return Err(not_whole(rows));
    };
    if starts.len() > MOST_GRIDS {
        return Err(too_many_grids(rows[0].line));
    }
    for (number, &start) in starts.iter().enumerate() {
        let grid = &mut rows[start..start + 9];
        if starts.len() > 1 && may_be_parts_of_two_grids(grid) {
            return Err(not_whole(grid));
        }
        keep_nine_columns(grid)?;
        rows.copy_within(start..start + 9, 9 * number);
    }
    rows.truncate(9 * starts.len());
    Ok(())
}

/// Whether a row is like `-----329-`. Only then is `---------` a row, and not part of a frame.
fn uses_dashes_for_blanks(rows: &[Row]) -> bool {
    rows.iter().any(|row| row.cells.contains(&b'-') && !row.is_dashes())
}

/// Whether the blanks are like `0` or `*`, and none is an empty field. Then `,,,,,,,,` is no row.
fn uses_symbols_for_blanks(rows: &[Row]) -> bool {
    rows.iter().any(Row::has_a_blank_symbol)
        && rows.iter().all(|row| row.is_empty() || !row.has_an_empty_field())
}

/// The place of each grid's first row, if gaps cut the block into sets of exactly nine rows.
/// `grid_starts` refuses most long sheets with many rows of blanks, since it finds several ways to
/// cut them. The gaps show which way is meant.
fn starts_after_gaps(rows: &[Row]) -> Option<Vec<usize>> {
    let is_cut_evenly = (1..rows.len()).all(|at| has_a_gap_above(rows, at) == (at % 9 == 0));
    let may_have_a_header = rows.iter().any(|row| row.counts_up);
    let is_a_grid = |nine: &[Row]| nine.len() == 9 && !nine.iter().all(Row::is_spare);
    if is_cut_evenly && !may_have_a_header && rows.chunks(9).all(is_a_grid) {
        Some((0..rows.len()).step_by(9).collect())
    } else {
        None
    }
}

/// Some sheets have `,,,,,,,,` between each two rows of their grids.
fn has_an_empty_row_between_all_rows(rows: &[Row]) -> bool {
    let filled = rows.iter().filter(|row| !row.is_empty()).count();
    filled % 9 == 0 && rows.windows(2).all(|pair| pair[0].is_empty() || pair[1].is_empty())
}

/// The first grid of a block may have a gap anywhere. A later one may have gaps after rows 3 and 6,
/// or between all its rows.
fn goes_on_after_a_gap(rows: &[Row]) -> bool {
    let count = rows.len();
    count < 9 || is_between_boxes(count) || is_spread(&rows[count - 9..])
}

/// Whether `count` rows end after row 3 or row 6 of a grid.
fn is_between_boxes(count: usize) -> bool {
    count % BOX_HEIGHT == 0 && count % 9 != 0
}

/// Whether there are gaps between most of these rows.
fn is_spread(rows: &[Row]) -> bool {
    let gaps = (1..rows.len()).filter(|&at| has_a_gap_above(rows, at)).count();
    2 * gaps > rows.len()
}

fn has_a_gap_above(rows: &[Row], at: usize) -> bool {
    rows[at].line > rows[at - 1].line + 1
}

/// Like eight rows, an empty line, and a row that belongs to the ten rows of the next grid.
fn may_be_parts_of_two_grids(grid: &[Row]) -> bool {
    odd_gap(grid).is_some()
}

/// The number of rows above the first *odd* gap, which is one that cuts through a box. If there are
/// gaps between most rows, none of them is odd.
fn odd_gap(rows: &[Row]) -> Option<usize> {
    let first = (1..rows.len()).find(|&at| at % BOX_HEIGHT != 0 && has_a_gap_above(rows, at))?;
    if is_spread(rows) { None } else { Some(first) }
}

/// The error for `rows` that are not whole grids.
fn not_whole(rows: &[Row]) -> ReadError {
    if let Some(row) = rows.iter().find(|row| row.is_empty()) {
        let problem = "is an empty row, and it is not clear which 9 rows are the grid";
        return ReadError::at(row.line, format!("{problem}; delete it, or write * for its blanks"));
    }
    let first = rows[0].line;
    match odd_gap(rows).unwrap_or(rows.len()) {
        1 => ReadError::at(first, "is a row on its own, but a grid needs 9 rows"),
        count => {
            let problem = format!("ends the {count} rows from line {first}, but each grid needs 9");
            ReadError::at(rows[count - 1].line, problem)
        }
    }
}

/// The error for a block or a list that starts in line number `line`, and is over the limit.
pub(super) fn too_many_grids(line: u64) -> ReadError {
    let problem = "starts a block or a list that is larger than a million grids";
    ReadError::at(line, format!("{problem}; split it, or give each puzzle on one line"))
}
