//! What kind of line one line is, judged by itself.

use super::brackets::rows;
use super::entries::{
    OPENING, cells, counts_from, counts_up, entries, fields, has_entries, is_a_blank_symbol,
    whole_number,
};

/// What stands between the two numbers of a size such as `4x4`.
pub(super) const TIMES: [char; 3] = ['x', 'X', '×'];

/// A title such as `Week 2 of 2026` has fewer numbers than this.
const FEWEST_CELLS_IN_A_ROW: usize = 3;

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
    let cells = entries.iter().filter(|entry| is_cell(entry)).count();
    if cells == 0 {
        return !entries.is_empty() && !is_a_mistyped_given(line);
    }
    let has_a_word = entries.iter().any(|entry| is_word(entry));
    let is_a_title = has_a_word && cells < FEWEST_CELLS_IN_A_ROW;
    is_a_title || is_a_sentence(&entries) || (has_a_word && is_a_header_with_a_name(&entries))
}

fn is_cell(entry: &str) -> bool {
    is_a_blank_symbol(entry) || whole_number(entry).is_some()
}

/// Like `,O,`: a row of a table that has only one entry, which is not a word.
fn is_a_mistyped_given(line: &str) -> bool {
    fields(line).is_some() && matches!(entries(line)[..], [entry] if !is_word(entry))
}

/// Like `Fill each * with 1 to 9.` But `4 9 2 very easy` is a row with a note.
fn is_a_sentence(entries: &[&str]) -> bool {
    let words = entries.iter().filter(|entry| is_word(entry)).count();
    let cells_at_the_start = entries.iter().take_while(|entry| !is_word(entry)).count();
    words > 1 && cells_at_the_start < FEWEST_CELLS_IN_A_ROW
}

/// Like `Week` or `#`. A single letter is more likely a typo, such as `O` for `0`.
fn is_word(entry: &str) -> bool {
    entry.starts_with('#') || entry.matches(char::is_alphabetic).count() > 1
}

/// Like `row,0,1,2`.
fn is_a_header_with_a_name(entries: &[&str]) -> bool {
    counts_up(&entries[1..])
}

/// Whether `line` may be a row, and so is neither text nor a size.
pub fn is_row(line: &str) -> bool {
    !is_text(line) && cells(line).len() > 1 && !is_two_numbers(line) && !has_a_times_sign(line)
}

/// Like `4 4` or `4,`.
fn is_two_numbers(line: &str) -> bool {
    cells(line).len() == 2 && entries(line).iter().all(|entry| whole_number(entry).is_some())
}

/// Like `4 x 4`, or `3x3 4 9 *` with a row after the size. A name before a list may have an x too,
/// as in `matrix = [[4, 9, 2], …`.
fn has_a_times_sign(line: &str) -> bool {
    match cells(line)[..] {
        [_, "x" | "X" | "×", ..] => true,
        [first, _, _, ..] => first.contains(TIMES) && !line.contains(OPENING),
        _ => false,
    }
}

/// Like `,,`, a row of a table that has only empty fields.
pub(super) fn is_empty_row(line: &str) -> bool {
    !has_entries(line) && !cells(line).is_empty()
}

/// Whether `line` may be a header, like `0,1,2`, or a gap, like `,,`.
pub(super) fn may_be_extra(line: &str) -> bool {
    counts_up(&entries(line)) || is_empty_row(line)
}

/// Like `0,1,2`. At the top of a table with `width` columns, that is always a header. It may lack
/// one label, because the first column may be an index or the last may be empty.
pub(super) fn is_a_header_from_0(line: &str, width: usize) -> bool {
    let labels = entries(line);
    let is_wide_enough = labels.len() > 1 && labels.len() + 1 >= width;
    fields(line).is_some() && is_wide_enough && counts_from(0, &labels)
}
