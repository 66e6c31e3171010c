//! What one line is, judged by itself: nine cells are a row, and 81 a puzzle.

use std::ops::RangeInclusive;

use super::causes::{cause, unreadable_form};
use super::cells::{
    Cells, is_long_run, is_plain_cell, odd_blank, plain_cells, solves, spaced_cells, tables, words,
};
use super::damage::is_damaged;
use super::error::Problem;
use super::row::{Row, counts_up};

/// A word of this length may be a puzzle that has lost up to ten cells.
const NEARLY_A_PUZZLE: usize = 81 - 10;

/// So many stars or dots are too many for a mistyped row, and too few for a mistyped puzzle.
const BLANKS_IN_A_FRAME: RangeInclusive<usize> = 11..=60;

/// The symbols that draw a line.
const STROKES: [char; 8] = ['-', '=', '~', '–', '—', '─', '━', '═'];

/// A title such as `####12###` has a small number. With three digits, it is taken for a row.
const SMALLEST_OF_THREE_DIGITS: u16 = 100;

pub(super) enum Line {
    /// An empty line, a comment or a piece of a frame. These may stand anywhere.
    Gap,
    /// The line `|---|---|…` below the header of a Markdown table.
    Rule,
    /// A title or a header, which may stand between grids.
    Text,
    Row(Row),
    /// A puzzle as one word, perhaps beside an id, a rating or its solution.
    Record(Cells),
    /// A puzzle with spacing between its cells.
    SpacedPuzzle(Cells),
}

/// What kind of line `text` is, or what is wrong with it. `line` is its line number.
pub(super) fn meaning(line: u64, text: &str) -> Result<Line, Problem> {
    if let Some(cells) = plain_cells(text) {
        return Ok(Line::Record(cells));
    } else if let Some(row) = Row::plain(line, text) {
        return Ok(Line::Row(row));
    } else if is_comment(text) {
        return Ok(Line::Gap);
    }
    let words: Vec<&str> = words(text).collect();
    if let Some(cells) = puzzle_among(&words)? {
        Ok(Line::Record(cells))
    } else if is_a_header_with_an_empty_corner(text, &words) {
        Ok(Line::Text)
    } else if is_markdown_rule(text) && (text.contains("--") || text.contains(':')) {
        Ok(Line::Rule) // Without those, as in `|-|-|…`, it may be a row of blanks.
    } else if let Some(row) = Row::read(line, text, &words) {
        Ok(Line::Row(row))
    } else if let Some(cells) = puzzle(text) {
        Ok(Line::SpacedPuzzle(cells))
    } else if is_frame(text) {
        Ok(Line::Gap)
    } else if let Some(problem) = unreadable_form(text, &words) {
        Err(problem)
    } else if is_damaged(text, &words) {
        Err(cause(text, &words))
    } else {
        Ok(Line::Text)
    }
}

/// Like `,0,1,2,3,4,5,6,7,8`, which stands above an index.
fn is_a_header_with_an_empty_corner(text: &str, words: &[&str]) -> bool {
    counts_up(words) && tables(text).any(|fields| fields.len() > 9 && fields[0].is_empty())
}

/// The 81 cells of `text`, if their blanks agree. A line of 81 dashes is a frame, and not a puzzle.
fn puzzle(text: &str) -> Option<Cells> {
    if let Some(cells) = plain_cells(text) {
        return Some(cells);
    }
    let cells: Cells = spaced_cells(text)?.try_into().ok()?;
    (odd_blank(&cells).is_none() && cells != [b'-'; 81]).then_some(cells)
}

/// The word that is a puzzle, if there is one. The other words are an id, a rating or the solution.
fn puzzle_among(words: &[&str]) -> Result<Option<Cells>, Problem> {
    let mut long_words = words.to_vec();
    long_words.retain(|word| word.len() >= NEARLY_A_PUZZLE);
    let grids = long_words.iter().enumerate().filter_map(|(at, word)| Some((at, puzzle(word)?)));
    // The solution may come first, so a grid with blanks is preferred to a full one.
    let Some((at, cells)) = grids.min_by_key(|(_, grid)| is_full(grid)) else { return Ok(None) };
    long_words.remove(at);
    for word in long_words {
        match puzzle(word) {
            Some(other) if solves(&other, &cells) => {}
            _ if !is_long_run(word) => {}
            Some(_) => return Err("has more than one puzzle; give each its own line".into()),
            None => return Err(cause(word, &[word])),
        }
    }
    Ok(Some(cells))
}

fn is_full(grid: &Cells) -> bool {
    solves(grid, grid)
}

/// Whether `text` is a comment: it starts with `#` or `//`, and that is not likely to be a typo.
pub(super) fn is_comment(text: &str) -> bool {
    let text = text.trim_start().trim_start_matches('"');
    starts_with_a_comment_mark(text) && !is_a_row_with_hashes(text) && !hides_a_puzzle(text)
}

pub(super) fn starts_with_a_comment_mark(text: &str) -> bool {
    text.starts_with('#') || text.starts_with("//")
}

/// Like `#####329#`, where the blanks are written as `#`.
fn is_a_row_with_hashes(text: &str) -> bool {
    let is_givens = |number: u16| number >= SMALLEST_OF_THREE_DIGITS;
    text.len() == 9 && text.replace('#', "").parse().is_ok_and(is_givens)
}

/// `# PUZZLE` is a comment. But `#PUZZLE` may be a puzzle with a typo, and `# wordPUZZLE` two lines
/// that have lost their line break.
fn hides_a_puzzle(comment: &str) -> bool {
    let rest = comment.trim_start_matches(['#', '/']);
    let shortest = if rest.starts_with(char::is_whitespace) { 81 + 1 } else { NEARLY_A_PUZZLE };
    words(rest).any(|word| word.len() >= shortest && is_long_run(word))
}

/// Like `+---+---+---+`, a row of eleven stars, or an empty line.
fn is_frame(text: &str) -> bool {
    !text.contains(char::is_alphanumeric) && (has_strokes(text) || !may_be_mistyped_blanks(text))
}

/// Like `*---*---*---*`.
fn has_strokes(text: &str) -> bool {
    text.contains(STROKES)
}

/// Like `********`, which may be a row of blanks that has lost one.
fn may_be_mistyped_blanks(text: &str) -> bool {
    let blanks = text.bytes().filter(|&symbol| is_plain_cell(symbol)).count();
    blanks > 0 && !BLANKS_IN_A_FRAME.contains(&blanks)
}

/// Like `|---|---|…` or `|:-:|:-:|…`, with a bar between each two of nine columns.
pub(super) fn is_markdown_rule(text: &str) -> bool {
    let has_only_its_symbols = text.trim().chars().all(|symbol| "|-: ".contains(symbol));
    has_only_its_symbols && text.contains('-') && text.matches('|').count() >= 9 - 1
}
