//! Telling a mistyped row or puzzle from a title.
//!
//! Titles can have digits too, so the shape of the line decides. A mistyped row that passes for a
//! title is still noticed, because its grid is then a row short.

use std::ops::RangeInclusive;

use super::causes::has_spaces_for_blanks;
use super::cells::{
    is_long_run, is_only_cells, is_spacing, letters, one_cell, plain_cells, tables, words,
};
use super::row::counts_up;

/// A mistyped row has its nine symbols, give or take two.
const NEARLY_NINE: RangeInclusive<usize> = 7..=11;

/// No title has as many separate cells as a row that has lost only one.
const MANY_WORDS: usize = 8;

/// No title has as many cells as four rows.
const MANY_CELLS: usize = 4 * 9;

/// A line of so few digits is a title. If it was a row that was cut short, its grid is a row short.
const MOST_DIGITS_IN_A_TITLE: usize = 4;

/// Above the first puzzle there may be their number, up to `9999999`.
const MOST_DIGITS_IN_A_COUNT: usize = 7;

/// Whether `line`, which has these `words` and is not a good row or puzzle, was meant to be one.
/// Skipping such a line would lose a puzzle.
pub(super) fn is_damaged(line: &str, words: &[&str]) -> bool {
    let is_heading = (is_label(line) && !is_a_short_row_of_a_sheet(line)) || counts_up(words);
    !is_heading && is_meant_as_cells(line, words)
}

/// Like `,,,,,,4,`, which has lost a separator, and is not the title `4`.
fn is_a_short_row_of_a_sheet(line: &str) -> bool {
    let are_cells = |fields: &[&str]| fields.iter().all(|field| one_cell(field).is_some());
    tables(line).any(|fields| NEARLY_NINE.contains(&fields.len()) && are_cells(&fields))
}

/// A title without words, like `17.`, `3 3`, `2026-12-25` or `9x9`.
fn is_label(line: &str) -> bool {
    let label = line.trim_matches(is_spacing);
    is_a_lone_x(line) || is_a_short_number(label) || is_a_date(label) || is_the_size(label)
}

/// `X` by itself is a letter, as in a list of puzzles from A to Z, and not a blank.
fn is_a_lone_x(line: &str) -> bool {
    line == "X"
}

/// Like `17`, `17.` or `9 3 3`.
fn is_a_short_number(label: &str) -> bool {
    has_only_digits(label.strip_suffix('.').unwrap_or(label), MOST_DIGITS_IN_A_TITLE)
}

/// Like `49151`, which is a title only above the first puzzle.
pub(super) fn is_a_count(line: &str) -> bool {
    has_only_digits(line, MOST_DIGITS_IN_A_COUNT) && !has_spaces_for_blanks(line)
}

/// Whether `text` is one to `most` digits, with or without spaces.
fn has_only_digits(text: &str, most: usize) -> bool {
    let digits = text.replace(' ', "");
    (1..=most).contains(&digits.len()) && digits.bytes().all(|symbol| symbol.is_ascii_digit())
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

/// Like `9x9` or `9,9`.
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
    groups.retain(|word| is_only_cells(word));
    let has_many = groups.len() >= MANY_WORDS || groups.concat().len() >= MANY_CELLS;
    2 * groups.len() > words.len() && has_many
}

/// Whether the cells in `text` are too many for a title, however many other words there are.
pub(super) fn has_many_cells(text: &str) -> bool {
    let mut groups = words(text).filter(|word| is_only_cells(word));
    groups.nth(MANY_WORDS - 1).is_some() || words(text).any(is_long_run)
}
