//! What kind of line one line is, judged by itself.

use super::brackets::rows;
use super::entries::{counts_from, counts_up, entries, whole_number};
use crate::grid::Grid;

/// What stands between the two numbers of a size such as `4x4`.
pub(super) const TIMES: [char; 3] = ['x', 'X', '×'];

/// Up to this size, a row may be *packed*: digits with nothing between them, like `1253`.
pub(super) const LARGEST_PACKED: usize = 9;

/// A title such as `Week 2 of 2026` has fewer numbers than this.
const FEWEST_NUMBERS_IN_A_ROW: usize = 3;

/// Like `# the last row`. A comment is skipped wherever it stands.
pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    (line.starts_with("# ") || line.starts_with("// ")) && line.contains(char::is_alphabetic)
}

/// `text` without the lines that are comments.
pub(super) fn without_comments(text: &str) -> String {
    text.split_inclusive(['\n', '\r']).filter(|line| !is_comment(line)).collect()
}

/// Whether `line` is a title, a sentence or a header with letters. A row with a typo is not.
pub fn is_text(line: &str) -> bool {
    let entries = entries(rows(line)[0]);
    let numbers = entries.iter().filter_map(|entry| whole_number(entry)).count();
    if numbers == 0 {
        return !entries.is_empty();
    }
    let has_a_word = entries.iter().any(|entry| is_word(entry));
    let is_a_title = has_a_word && numbers < FEWEST_NUMBERS_IN_A_ROW;
    is_a_title || is_a_sentence(&entries) || (has_a_word && is_a_header_with_a_name(&entries))
}

/// Like `Erase 3 of the 16 cells in 5 minutes.` But `1 2 5 3 very easy` is a row with a note.
fn is_a_sentence(entries: &[&str]) -> bool {
    let words = entries.iter().filter(|entry| is_word(entry)).count();
    let numbers_at_the_start = entries.iter().take_while(|entry| !is_word(entry)).count();
    words > 1 && numbers_at_the_start < FEWEST_NUMBERS_IN_A_ROW
}

/// Like `0,1,2,3`. A board has no 0, so at the top that can only be a header.
pub fn is_a_header_from_0(line: &str) -> bool {
    let labels = entries(line);
    counts_up(&labels) && counts_from(0, &labels)
}

/// Like `Week` or `#`. An entry like `4.06.0` is a mistyped number instead.
fn is_word(entry: &str) -> bool {
    whole_number(entry).is_none() && (entry.starts_with('#') || entry.contains(char::is_alphabetic))
}

/// Like `row,0,1,2,3`.
fn is_a_header_with_a_name(entries: &[&str]) -> bool {
    counts_up(&entries[1..])
}

/// Whether `line` may be a row, and so is neither text nor a size such as `4` or `4 4`.
pub fn is_row(line: &str) -> bool {
    let entries = entries(rows(line)[0]);
    match entries[..] {
        [word] => is_a_packed_row(word),
        [] | [_, _] => false,
        _ => !has_a_times_sign(&entries) && !is_text(line),
    }
}

/// Like `1253`.
fn is_a_packed_row(word: &str) -> bool {
    (*Grid::SIZES.start()..=LARGEST_PACKED).contains(&word.len()) && is_all_digits(word)
}

pub(super) fn is_all_digits(word: &str) -> bool {
    word.bytes().all(|symbol| symbol.is_ascii_digit())
}

/// Like `4 x 4`, or `4x4 1 2 5 3` with a row after the size.
fn has_a_times_sign(entries: &[&str]) -> bool {
    entries[0].contains(TIMES) || matches!(entries[1], "x" | "X" | "×")
}
