//! Lists in brackets, as JSON, numpy and source code write them.

use super::entries::{CLOSING, OPENING, entries};

/// The rows of `text`: its innermost lists in brackets if it has such, and otherwise its lines.
///
/// In JSON the lists must all be under one name, because lists with a name each may be columns.
pub(super) fn rows(text: &str) -> Vec<&str> {
    let mut lists_per_name: Vec<Vec<&str>> = text.split(':').map(innermost_lists).collect();
    lists_per_name.retain(|lists| !lists.is_empty());
    match lists_per_name.len() {
        1 => lists_per_name.remove(0),
        _ => text.split(['\n', '\r']).collect(),
    }
}

/// `4, 9` and `3, 5` for `int a[2][2] = {{4, 9}, {3, 5}}`.
fn innermost_lists(text: &str) -> Vec<&str> {
    let mut lists = Vec::new();
    for after_bracket in text.split(OPENING).skip(1) {
        match after_bracket.split_once(CLOSING) {
            Some((list, _)) if is_a_list_of_cells(list) => lists.push(list),
            _ => {}
        }
    }
    lists
}

/// Like `1, 2, 5, 3`, but not the size in `a[4]` or the words in `[set A]`.
fn is_a_list_of_cells(list: &str) -> bool {
    entries(list).len() > 1 && list.contains(char::is_numeric)
}

/// Whether `text` opens a list that goes on in the next line, unlike the title `Easy [set A`.
pub fn opens_a_list(text: &str) -> bool {
    let Some((_, after_bracket)) = text.split_once(OPENING) else { return false };
    let is_still_open = text.matches(OPENING).count() > text.matches(CLOSING).count();
    is_still_open && !after_bracket.starts_with(char::is_alphabetic)
}
