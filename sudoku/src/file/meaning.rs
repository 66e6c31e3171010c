//! Stage 3: nine cells are a row, and 81 a puzzle.
//!
//! The cells may be separated in any way, if it is the same between all cells or groups of cells.
//! If 81 cells are one word, the other words of the line are an id, a rating or the solution.

use super::cells::{Cells, check_blanks, is_long_run, plain_cells, solves, spaced_cells, words};
use super::error::Problem;
use super::fault::fault;
use super::row::Row;
use super::text::{self, Text};

/// The meaning of a line.
pub(super) enum Line {
    Empty,
    Skipped(Text),
    Row(Row),
    /// With the place in the line where the puzzle starts, if it is one word.
    Puzzle(Cells, Option<usize>),
}

/// Tells what `line` is, or what is wrong with it.
pub(super) fn meaning(line: &str) -> Result<Line, Problem> {
    if let Some(cells) = plain_cells(line) {
        return Ok(Line::Puzzle(cells, Some(0)));
    } else if let Some(row) = Row::plain(line) {
        return Ok(Line::Row(row));
    } else if text::is_comment(line) {
        return Ok(Line::Skipped(Text::Comment));
    }
    let words = words(line);
    if let Some((word, grid)) = puzzle_among(&words)? {
        return Ok(Line::Puzzle(grid, Some(word.as_ptr().addr() - line.as_ptr().addr())));
    } else if let Some(row) = Row::read(line, &words) {
        return Ok(Line::Row(row));
    } else if line.trim().is_empty() {
        return Ok(Line::Empty);
    }
    match spaced_cells(&words).as_ref().and_then(puzzle) {
        Some(grid) => Ok(Line::Puzzle(grid, None)),
        None => text::skip(line, &words).map(Line::Skipped),
    }
}

/// `cells`, if their blanks agree. A line of 81 dashes is a frame, and not a puzzle.
fn puzzle(cells: &[u8; 81]) -> Option<Cells> {
    (check_blanks(cells).is_ok() && cells != &[b'-'; 81]).then_some(*cells)
}

/// The word that is a puzzle, if there is one.
fn puzzle_among<'a>(words: &[&'a str]) -> Result<Option<(&'a str, Cells)>, Problem> {
    let grid_in = |word: &str| plain_cells(word).or_else(|| puzzle(&spaced_cells(&[word])?));
    let mut long = words.iter().filter(|word| word.len() > 70);
    let grids = long.clone().filter_map(|&word| Some((word, grid_in(word)?)));
    // The solution may come first. It is the grid that is full, and so solves itself.
    let Some((word, grid)) = grids.min_by_key(|(_, it)| solves(it, it)) else { return Ok(None) };
    let solves_it = |other: &str| grid_in(other).is_some_and(|other| solves(&other, &grid));
    match long.find(|&&other| !std::ptr::eq(other, word) && is_long_run(other) && !solves_it(other))
    {
        Some(other) if grid_in(other).is_none() => Err(fault(other, &[other])),
        Some(_) => Err("has more than one puzzle; give each its own line".into()),
        None => Ok(Some((word, grid))),
    }
}
