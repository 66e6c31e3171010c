//! What one line is, judged by itself: nine cells are a row, and 81 a puzzle.

use super::cells::{
    Cells, is_plain_cell, odd_blank, plain_cells, solves, spaced_cells, tables, words,
};
use super::damage::{damage, fault, is_long_run};
use super::error::Problem;
use super::row::{Row, counts_up};

pub(super) enum Line {
    /// An empty line, a comment or a piece of a frame. These may stand anywhere.
    Gap,
    /// The line `|---|---|…` below the header of a Markdown table.
    Rule,
    /// A title or a header, which may stand between grids.
    Text,
    Row(Row),
    /// With the place in the line where the puzzle starts, if it is one word.
    Puzzle(Cells, Option<usize>),
}

/// What kind of line `text` is, or what is wrong with it. `line` is its line number.
pub(super) fn meaning(line: u64, text: &str) -> Result<Line, Problem> {
    if let Some(cells) = plain_cells(text) {
        return Ok(Line::Puzzle(cells, Some(0)));
    } else if let Some(row) = Row::plain(line, text) {
        return Ok(Line::Row(row));
    } else if is_comment(text) {
        return Ok(Line::Gap);
    }
    let words: Vec<&str> = words(text).collect();
    let has_empty_corner = || tables(text).any(|fields| fields.len() > 9 && fields[0].is_empty());
    if let Some((word, cells)) = puzzle_among(&words)? {
        Ok(Line::Puzzle(cells, Some(word.as_ptr().addr() - text.as_ptr().addr())))
    } else if counts_up(&words) && has_empty_corner() {
        Ok(Line::Text)
    } else if let Some(row) = Row::read(line, text, &words) {
        Ok(Line::Row(row))
    } else if let Some(cells) = puzzle(text) {
        Ok(Line::Puzzle(cells, None))
    } else if is_frame(text) {
        Ok(if text.matches('|').count() >= 8 && text.contains("--") {
            Line::Rule
        } else {
            Line::Gap
        })
    } else {
        damage(text, &words).map_or(Ok(Line::Text), Err)
    }
}

/// The 81 cells of `text`, if their blanks agree. A line of 81 dashes is a frame, and not a puzzle.
fn puzzle(text: &str) -> Option<Cells> {
    let cells: Cells = spaced_cells(text)?.try_into().ok()?;
    (odd_blank(&cells).is_none() && cells != [b'-'; 81]).then_some(cells)
}

/// The word that is a puzzle, if there is one. The other words are an id, a rating or the solution.
fn puzzle_among<'a>(words: &[&'a str]) -> Result<Option<(&'a str, Cells)>, Problem> {
    let grid_in = |word: &str| plain_cells(word).or_else(|| puzzle(word));
    let mut long = words.iter().filter(|word| word.len() > 70);
    let grids = long.clone().filter_map(|&word| Some((word, grid_in(word)?)));
    // The solution may come first. It is the grid that is full, and so solves itself.
    let Some((word, grid)) = grids.min_by_key(|(_, it)| solves(it, it)) else { return Ok(None) };
    let solves_it = |other: &str| grid_in(other).is_some_and(|other| solves(&other, &grid));
    match long.find(|&&other| !std::ptr::eq(other, word) && !solves_it(other) && is_long_run(other))
    {
        Some(other) if grid_in(other).is_none() => Err(fault(other, &[other])),
        Some(_) => Err("has more than one puzzle; give each its own line".into()),
        None => Ok(Some((word, grid))),
    }
}

/// Whether `text` is a comment. `# PUZZLE` is one. `#PUZZLE` and `# wordPUZZLE` are not, because
/// they may be a puzzle with a typo, or two lines that have lost their line break.
pub(super) fn is_comment(text: &str) -> bool {
    let start = text.trim_start().trim_start_matches('"');
    let rest = start.trim_start_matches(['#', '/']);
    let longest = if rest.starts_with(char::is_whitespace) { 81 } else { 70 };
    // In `#####329#`, the blanks of a row are written as `#`.
    let is_a_row =
        || start.len() == 9 && start.replace('#', "").parse().is_ok_and(|it: u16| it > 99);
    (start.starts_with('#') || start.starts_with("//"))
        && !is_a_row()
        && !words(rest).any(|word| word.len() > longest && is_long_run(word))
}

/// Whether `text` has no letter or digit, and is not a mistyped row or puzzle of blanks either.
fn is_frame(text: &str) -> bool {
    let blanks = text.bytes().filter(|&symbol| is_plain_cell(symbol)).count();
    !text.contains(char::is_alphanumeric)
        && (matches!(blanks, 0 | 11..=60)
            || text.contains(['-', '=', '~', '–', '—', '─', '━', '═']))
}
