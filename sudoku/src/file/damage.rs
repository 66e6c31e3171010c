//! Telling a mistyped row or puzzle from a title.
//!
//! Titles can have digits too, so the shape of the line decides. A mistyped row that passes for a
//! title is still noticed, because its grid is then a row short.

use std::ops::RangeInclusive;

use super::cells::{is_cell, is_long_run, is_spacing, letters, one_cell, plain_cells, tables};
use super::row::counts_up;

/// A mistyped row has its nine symbols, give or take two.
const NEARLY_NINE: RangeInclusive<usize> = 7..=11;

/// No title has as many separate cells as a row that has lost only one.
const MANY_WORDS: usize = 8;

/// No title has as many cells as four rows.
const MANY_CELLS: usize = 4 * 9;

/// Whether `line`, which has these `words` and is not a good row or puzzle, was meant to be one.
/// Skipping such a line would lose a puzzle.
pub(super) fn is_damaged(line: &str, words: &[&str]) -> bool {
    let is_heading = is_label(line) || counts_up(words);
    !is_heading && is_meant_as_cells(line, words)
}

/// A title without words, like `17.`, `2026-12-25` or `9x9`.
fn is_label(line: &str) -> bool {
    let label = line.trim_matches(is_spacing);
    is_a_lone_x(line) || is_a_short_number(label) || is_a_date(label) || is_the_size(label)
}

/// `X` by itself is a letter, as in a list of puzzles from A to Z, and not a blank.
fn is_a_lone_x(line: &str) -> bool {
    line == "X"
}

/// Like `17` or `17.`, with up to four digits.
fn is_a_short_number(label: &str) -> bool {
    matches!(digits_per_part(label)[..], [1..=4])
}

/// Like `2026-12-25`, `25.12.2026` or `12/25/2026 10:30`.
fn is_a_date(label: &str) -> bool {
    matches!(digits_per_part(label)[..], [4, 1..=2, 1..=2] | [1..=2, 1..=2, 4])
}

/// The length of each number in `label`, apart from a time at its end: 4, 2 and 2 for
/// `2026-12-25 10:30`. A part that is not a number has the length 0.
fn digits_per_part(label: &str) -> Vec<usize> {
    let date = match label.split_once(' ') {
        Some((date, time)) if time.contains(':') => date,
        _ => label,
    };
    let parts = date.strip_suffix('.').unwrap_or(date).split(['-', '/', '.']);
    parts.map(|part| if part.parse::<u16>().is_ok() { part.len() } else { 0 }).collect()
}

/// Like `9x9` or `9 9`.
fn is_the_size(label: &str) -> bool {
    let size = label.to_lowercase().replace(is_spacing, "");
    ["99", "9x9", "9×9"].contains(&size.as_str())
}

fn is_meant_as_cells(line: &str, words: &[&str]) -> bool {
    has_no_letters(line)
        || is_a_row_with_a_typo(line, words)
        || has_a_long_run(words)
        || has_a_row_among_its_words(words)
        || is_mostly_cells(words)
}

/// Like `*****329`. An `x` may be a blank, so it does not count as a letter.
fn has_no_letters(line: &str) -> bool {
    letters(line).iter().all(|letter| matches!(letter, 'x' | 'X'))
}

/// Like `****l329*` or `,,,,,NaN,2,9,`.
fn is_a_row_with_a_typo(line: &str, words: &[&str]) -> bool {
    let is_nearly_a_row = has_nearly_nine_symbols(words) || has_nearly_nine_fields(line);
    is_nearly_a_row && !has_real_words(line, words)
}

/// Like `****l329*`.
fn has_nearly_nine_symbols(words: &[&str]) -> bool {
    NEARLY_NINE.contains(&words.concat().chars().count())
}

/// Like `,,,,,O,2,9,`: a row of a table, in which at least seven fields are good cells.
fn has_nearly_nine_fields(line: &str) -> bool {
    for fields in tables(line) {
        let cells = fields.into_iter().filter_map(one_cell);
        if cells.count() >= *NEARLY_NINE.start() {
            return true;
        }
    }
    false
}

/// Like `Puzzle001`, with three different letters, or `No. 123456`, with two that make a word.
fn has_real_words(line: &str, words: &[&str]) -> bool {
    let is_real_word = |word: &&str| letters(word).len() > 1 && !word.contains(char::is_numeric);
    letters(line).len() > 2 || words.iter().any(is_real_word)
}

/// Like `first,000003290086500000020001000003`, which is a puzzle that was cut off.
fn has_a_long_run(words: &[&str]) -> bool {
    words.iter().any(|word| is_long_run(word))
}

/// Like `*****329* easy`.
fn has_a_row_among_its_words(words: &[&str]) -> bool {
    words.iter().any(|word| is_clearly_a_row(word))
}

/// Nine cells with both digits and blanks. `123456789` may be an id, and `*********` an ornament.
fn is_clearly_a_row(word: &str) -> bool {
    let has_blanks = word.contains(['*', '_']) || word.contains("..");
    plain_cells::<9>(word).is_some() && has_blanks && word.contains(char::is_numeric)
}

/// Like `0 0 0 0 0 3 2 9 0 easy`: more than half of the words are cells, and there are many.
fn is_mostly_cells(words: &[&str]) -> bool {
    let mut groups = words.to_vec();
    groups.retain(|word| word.bytes().all(is_cell));
    let has_many = groups.len() >= MANY_WORDS || groups.concat().len() >= MANY_CELLS;
    2 * groups.len() > words.len() && has_many
}
