//! Lists in brackets, as JSON, numpy and source code write them.

use super::entries::{CLOSING, OPENING, entries};

/// How JavaScript and Python write a blank in a list.
const BLANKS: [&str; 6] = ["\"\"", "\" \"", "''", "' '", "null", "None"];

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
            Some((list, _)) if is_a_list_of_cells(list) => lists.push(without_a_last_comma(list)),
            _ => {}
        }
    }
    lists
}

/// In source code, a comma at the end of a list adds no item, so it is no blank either.
fn without_a_last_comma(list: &str) -> &str {
    list.trim_end().strip_suffix(',').unwrap_or(list)
}

/// Like `4, 9, *`, but not the size in `a[3]` or the words in `[set A]`.
fn is_a_list_of_cells(list: &str) -> bool {
    let is_part_of_a_cell = |symbol: char| matches!(symbol, '0'..='9' | '*' | '.' | '_');
    entries(list).len() > 1 && list.contains(is_part_of_a_cell)
}

/// Whether `text` opens a list that goes on in the next line, unlike the title `Easy [set A`.
pub fn opens_a_list(text: &str) -> bool {
    let Some((_, after_bracket)) = text.split_once(OPENING) else { return false };
    let is_still_open = text.matches(OPENING).count() > text.matches(CLOSING).count();
    is_still_open && !after_bracket.starts_with(char::is_alphabetic)
}

/// Rewrites `["4", "", null]` as `["4", *, *]`.
pub fn blanks_as_stars(text: &str) -> String {
    let (Some(start), Some(end)) = (text.find(OPENING), text.rfind(CLOSING)) else {
        return text.to_owned();
    };
    let (mut result, mut rest) = (text[..start].to_owned(), &text[start..]);
    let after_the_list = text.len() - end;
    while rest.len() > after_the_list {
        let symbol = rest.chars().next().unwrap_or_default();
        result.push(symbol);
        rest = &rest[symbol.len_utf8()..];
        if let Some(after) = after_a_blank(rest).filter(|_| is_between_items(symbol)) {
            result.push('*');
            rest = after;
        }
    }
    result + rest
}

/// What follows, if `text` starts with a whole item that is one of the `BLANKS`.
fn after_a_blank(text: &str) -> Option<&str> {
    let after = BLANKS.iter().find_map(|blank| text.strip_prefix(blank))?;
    after.starts_with(is_between_items).then_some(after)
}

fn is_between_items(symbol: char) -> bool {
    symbol.is_whitespace() || ",[]{}".contains(symbol)
}
