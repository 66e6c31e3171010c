//! Stage 6: nine rows with the same layout are a puzzle.
//!
//! A column of row numbers (an *index*), an empty last column and a header that counts up are
//! dropped, if that leaves nine rows of nine cells. Most grids are returned at their ninth row. If
//! a grid may have a header, starts with an empty row, or has an empty line at an unusual place,
//! the next lines show where it ends.

use super::cells::{Cells, EMPTY_FIELD, check_blanks, is_stand_in, words};
use super::error::{Problem, ReadError, quote, wrong_count};
use super::fault::fault;
use super::row::{Layout, Row};

/// The usual places for empty lines in a grid: nowhere, after rows 3 and 6, or between all rows.
/// Bit r stands for an empty line after row r.
const USUAL_GAPS: [u16; 3] = [0, 1 << 3 | 1 << 6, 0b1_1111_1110];

/// A line such as `---------` may be an empty row or part of a frame. A puzzle with one solution
/// has at most three empty rows, so a grid with more of these lines is refused.
const MOST_DRAWN_ROWS: usize = 3;

/// At most this many rows are read ahead, to see whether the empty rows above them are a gap.
const MOST_AHEAD: usize = 100;

/// What has come after the rows so far.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum After {
    Nothing,
    /// An empty line, a comment or a piece of a frame.
    Space,
    /// Text, a puzzle on one line, or the end of the input.
    End,
}

#[derive(Debug)]
struct Placed {
    row: Row,
    line: u64,
    /// How many empty lines the input had before it.
    gaps: u64,
    /// What is wrong with the line if it has to be nine cells and no more.
    fault: Option<Problem>,
}

#[derive(Debug, Default)]
pub(super) struct Grids {
    /// The rows that are in no grid yet.
    rows: Vec<Placed>,
    /// Lines such as `---------`. They become rows if another row uses the same blank.
    drawn: Vec<Placed>,
    gaps: u64,
    /// The line on which the last grid ended.
    last_line: Option<u64>,
    /// Whether that grid had empty fields for its blanks.
    had_empty_fields: bool,
    /// The line of an empty row that counts as a row of blanks, and may be to blame for an error.
    empty_line: Option<u64>,
}

impl Grids {
    pub(super) fn add_gap(&mut self) {
        self.gaps += 1;
        self.empty_line.take_if(|_| self.rows.is_empty()); // All grids so far were whole.
    }

    pub(super) fn add_row(&mut self, line: u64, text: &str, row: Row) {
        let is_doubtful = row.drawn_with.is_some();
        let fault = row.cells(Layout::Plain).is_none().then(|| fault(text, &words(text)));
        let placed = Placed { row, line, gaps: self.gaps, fault };
        if is_doubtful { &mut self.drawn } else { &mut self.rows }.push(placed);
        if self.drawn.len() > 20 {
            self.drawn.remove(0);
        }
        let is_row =
            |own: &Row, all: &[Placed]| all.iter().any(|it| own.is_vouched_for_by(&it.row));
        while let Some(at) = self.drawn.iter().position(|drawn| is_row(&drawn.row, &self.rows)) {
            self.rows.push(self.drawn.remove(at));
            self.rows.sort_by_key(|placed| placed.line);
        }
    }

    /// Whether the unfinished grid has nine rows, none of which may be a header or a gap.
    pub(super) fn is_whole(&self) -> bool {
        let has_nine = self.rows.len() == 9 && !self.rows[0].row.is_empty;
        has_nine && self.has_header(After::Space) == Some(false)
    }

    /// Forgets the rows from `line` on, and returns the number of the row that comes next.
    pub(super) fn forget_from(&mut self, line: u64) -> usize {
        self.rows.retain(|placed| placed.line < line);
        self.rows.len() % 9 + 1
    }

    /// The next grid and the line numbers of its rows, if it is known to be complete.
    pub(super) fn take(&mut self, after: After) -> Result<Option<(Cells, [u64; 9])>, ReadError> {
        let start = usize::from(self.rows.first().is_some_and(|it| it.row.counts_from.is_some()));
        let Some(gap) = self.gap_at(start, after) else { return Ok(None) };
        self.rows.drain(start..start + gap);
        let empty = self.rows.iter().take(9).find(|it| it.row.is_empty);
        self.empty_line = self.empty_line.or(empty.map(|it| it.line));
        if after == After::End {
            self.drawn.clear();
            if let Some(line) = self.empty_line.take().filter(|_| !are_grids(&self.rows, false)) {
                let problem = "is an empty row, which is probably why the grids do not have 9 rows";
                return Err(ReadError::at(line, problem));
            }
        }
        // Nearly always, a few plain rows are all there is, and nothing is to be decided.
        let is_plain = self.rows.iter().all(|placed| placed.row.is_only_plain());
        if is_plain && self.rows.len() < 9 {
            return Ok(None);
        }
        match self.has_header(after) {
            Some(true) => drop(self.rows.remove(0)),
            Some(false) => {}
            None => return self.layout(1).map(|_| None),
        }
        let layout = if is_plain { Layout::Plain } else { self.layout(0)? };
        if self.rows.len() < 9 || !self.stands_apart(after)? {
            return Ok(None);
        }
        let (grid, last_line) = (Self::grid_of(&self.rows[..9], layout), self.rows[8].line);
        self.rows.drain(..9);
        self.drawn.retain(|drawn| drawn.line > last_line);
        self.last_line = Some(last_line);
        self.had_empty_fields = grid.as_ref().is_ok_and(|it| it.0.contains(&EMPTY_FIELD));
        grid.map(Some)
    }

    /// How many rows from `start` on are a gap, or `None` if that is not known yet. A gap is empty
    /// rows above or below whole grids that write their blanks with a symbol.
    fn gap_at(&self, start: usize, after: After) -> Option<usize> {
        let count = self.rows[start..].iter().take_while(|it| it.row.is_empty).count();
        let rest = &self.rows[start + count..];
        let follows_a_grid = self.last_line.is_some() || start > 9;
        // Empty rows divide the rest into runs. More rows may still be added to the last run.
        let runs = rest.rsplit(|it| it.row.is_empty);
        let mut cells = runs.clone().flatten().filter_map(|it| it.row.cells(Layout::Plain));
        let is_gap = match rest {
            _ if count == 0 => false,
            _ if after != After::End && count.max(rest.len()) < MOST_AHEAD => return None,
            [] => !self.had_empty_fields && (follows_a_grid || count % 9 != 0),
            _ if cells.any(|row| row.contains(&EMPTY_FIELD)) => false,
            _ => runs.skip(usize::from(after != After::End)).all(|it| are_grids(it, start > 0)),
        };
        Some(if is_gap { count } else { 0 })
    }

    fn grid_of(rows: &[Placed], layout: Layout) -> Result<(Cells, [u64; 9]), ReadError> {
        if rows.iter().filter(|placed| placed.row.drawn_with.is_some()).count() > MOST_DRAWN_ROWS {
            let problem =
                "starts a grid whose empty rows may be pieces of its frame; write * for a blank";
            return Err(ReadError::at(rows[0].line, problem));
        }
        let mut cells = [0; 81];
        for (row, placed) in cells.chunks_exact_mut(9).zip(rows) {
            row.copy_from_slice(&placed.row.cells(layout).unwrap_or_default());
        }
        // A separator that ends every row is not a blank, so a row that uses it as one is short.
        let has_spare = rows.iter().any(|placed| placed.row.has_spare_field)
            || cells.chunks(9).all(|row| row[8] == EMPTY_FIELD)
                && cells.iter().any(|it| b"0*._".contains(it));
        let is_missing = |&cell: &u8| has_spare && cell == EMPTY_FIELD && layout == Layout::Plain;
        if let Some(at) = cells.iter().position(is_missing) {
            let count = cells[at / 9 * 9..][..9].iter().filter(|&&it| it != EMPTY_FIELD).count();
            return Err(ReadError::at(rows[at / 9].line, wrong_count("has", count)));
        } else if let Err(problem) = check_blanks(&cells) {
            let at = cells.iter().position(|&cell| is_stand_in(cell)).unwrap_or(0);
            return Err(ReadError::at(rows[at / 9].line, problem));
        }
        Ok((cells, std::array::from_fn(|row| rows[row].line)))
    }

    /// Whether the first row is a header, or `None` if that is not known yet. A header counts up or
    /// is the empty header of a Markdown table, and exactly nine rows follow it.
    fn has_header(&self, after: After) -> Option<bool> {
        let first = &self.rows[0].row;
        if first.counts_from.is_none()
            && !(first.drawn_with == Some(EMPTY_FIELD) && first.cells(Layout::Plain).is_some())
        {
            return Some(false);
        }
        let starts_a_grid = |row: usize| self.has_gap_before(row) && !self.has_gap_before(row - 1);
        let is_typed_row = first.counts_from == Some(1) && !first.is_table;
        match self.rows.len() {
            count @ ..=10 if after == After::End => Some(count == 10),
            9 if is_typed_row && self.layouts(0).contains(&Layout::Plain) => Some(false),
            10 if starts_a_grid(9) => Some(false),
            ..=10 => None,
            _ => Some(
                starts_a_grid(10)
                    || self.rows[10].row.counts_from.is_some()
                    || first.counts_from == Some(0)
                    || self.layouts(0).is_empty()
                    || self.gap_at(10, after)? > 0,
            ),
        }
    }

    /// The layouts that fit all rows of the grid that starts at row number `first`.
    fn layouts(&self, first: usize) -> Vec<Layout> {
        let rows = &self.rows[first..self.rows.len().min(first + 9)];
        let next_index = |placed: &Placed| placed.row.index?.checked_add(1);
        let counts_up = rows.windows(2).all(|pair| next_index(&pair[0]) == pair[1].row.index);
        let all = [Layout::Index, Layout::IndexAndEmptyEnd, Layout::Plain, Layout::EmptyEnd];
        let fits = |&layout: &Layout| rows.iter().all(|placed| placed.row.cells(layout).is_some());
        all[if counts_up { 0 } else { 2 }..].iter().copied().filter(fits).collect()
    }

    /// The layout to read those rows in. If none fits, the error blames the newest row, unless that
    /// is the second row and has nothing wrong with it.
    fn layout(&self, first: usize) -> Result<Layout, ReadError> {
        let (layouts, count) = (self.layouts(first), self.rows.len());
        let is_both = count >= first + 9
            && layouts.contains(&Layout::Index)
            && layouts.contains(&Layout::EmptyEnd);
        match layouts.first() {
            Some(_) if is_both && layouts.contains(&Layout::Plain) => Ok(Layout::Plain),
            Some(_) if is_both => {
                let problem = "starts a table with a column too many; remove its first or its last";
                Err(ReadError::at(self.rows[first].line, problem))
            }
            Some(&layout) => Ok(layout),
            None => {
                let is_second = count == first + 2 && self.rows[first + 1].fault.is_none();
                let at = if is_second { first } else { (first + 8).min(count - 1) };
                let other = "has different columns from the rows above it; give every row the same";
                let Placed { line, fault, .. } = &self.rows[at];
                Err(ReadError::at(*line, fault.as_deref().unwrap_or(other)))
            }
        }
    }

    /// Whether the nine rows are known to belong together. With an empty line at an unusual place,
    /// they may be parts of two grids. Then they must not touch the rows before or after them.
    fn stands_apart(&self, after: After) -> Result<bool, ReadError> {
        let gaps: u16 = (1..9).map(|row| u16::from(self.has_gap_before(row)) << row).sum();
        let touches = |next: &Placed| next.line <= self.rows[8].line + 1 && !self.has_gap_before(9);
        if USUAL_GAPS.contains(&gaps) {
            Ok(true)
        } else if self.last_line.is_some_and(|last| last + 1 == self.rows[0].line) {
            Err(self.short_grid(gaps.trailing_zeros() as usize))
        } else if self.rows.get(9).is_some_and(touches) {
            Err(self.short_grid(gaps.ilog2() as usize))
        } else {
            Ok(after != After::Nothing || self.rows.len() > 9)
        }
    }

    fn has_gap_before(&self, row: usize) -> bool {
        self.rows[row].gaps > self.rows[row - 1].gaps
    }

    /// The error for a grid that ends after so many `rows`.
    fn short_grid(&self, rows: usize) -> ReadError {
        let problem = match self.rows[0].line {
            _ if rows == 1 => "is a row on its own, but a grid needs 9 rows".into(),
            first => format!("ends the grid from line {first} after {rows} rows, but it needs 9"),
        };
        ReadError::at(self.rows[rows - 1].line, problem)
    }

    /// Fails if a grid is unfinished at a line of text, or with `None` at the end of the input.
    pub(super) fn finish(&self, text: Option<(u64, &str)>) -> Result<(), ReadError> {
        match (&self.rows[..], text) {
            ([], _) => Ok(()),
            ([first, ..], Some((line, text))) => {
                let (text, first, row) = (quote(text.trim()), first.line, self.rows.len() + 1);
                let needs = format!("the grid from line {first} needs its row {row}, of 9 cells");
                Err(ReadError::at(line, format!("is {text}, but {needs}")))
            }
            ([Placed { fault: Some(fault), line, .. }], _) => Err(ReadError::at(*line, fault)),
            _ => Err(self.short_grid(self.rows.len())),
        }
    }
}

/// Whether `rows` make whole grids. A row that counts up may be a header. If `has_headers`, it is.
fn are_grids(rows: &[Placed], has_headers: bool) -> bool {
    let others = rows.iter().filter(|it| it.row.counts_from.is_none());
    !has_headers && rows.len() % 9 == 0 || others.count() % 9 == 0
}
