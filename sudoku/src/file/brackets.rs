//! Joining the lines of a list in brackets, as JSON, numpy and source code write it.
//!
//! In a list, line breaks mean nothing. So its lines are joined until the last bracket is closed,
//! and then `list.rs` reads it.

use super::block::{Blocks, too_many_grids};
use super::cells::{NULLS, one_cell, words};
use super::error::{Done, ReadError};
use super::list::{CLOSING, Lists, OPENING};
use super::meaning::{Line, is_comment, meaning, starts_with_a_comment_mark};
use super::row::Row;

/// How JavaScript and Python write a blank in a list.
const BLANKS: [&str; 6] = ["\"\"", "\" \"", "''", "' '", "null", "None"];

/// The text of a list is kept until it is closed. This is enough for a million grids, without the
/// spaces around each line.
const LONGEST_LIST: usize = 500_000_000;

#[derive(Debug, Default)]
pub(super) struct Brackets {
    /// The lines that are joined so far, and the number of the first.
    text: String,
    first_line: u64,
    /// How many brackets are open.
    depth: usize,
    lists: Lists,
}

impl Brackets {
    /// Whether the line `text` continues or starts a list.
    pub(super) fn takes(&self, text: &str) -> bool {
        self.depth > 0 || starts_a_list(text)
    }

    /// Adds a line, and reads the list if that line closes it.
    pub(super) fn add(&mut self, line: u64, text: &str, blocks: &mut Blocks) -> Done {
        let text = if self.depth == 0 {
            self.first_line = line;
            first_line_without_its_comment(text)
        } else {
            without_its_comment(text)
        };
        self.depth += text.matches(OPENING).count();
        self.depth = self.depth.saturating_sub(text.matches(CLOSING).count());
        self.append(text.trim_matches(' '))?;
        if self.depth > 0 {
            return Ok(());
        }
        let list = std::mem::take(&mut self.text);
        match as_one_row(line, &list) {
            Some(row) => blocks.add_row(row),
            None => self.lists.read(self.first_line, &list, blocks),
        }
    }

    /// Adds a line to the list, with `["4", *, *]` for `["4", "", null]`.
    fn append(&mut self, text: &str) -> Done {
        let length = self.text.len() + text.len() + 1;
        if length > LONGEST_LIST {
            (self.text, self.depth) = (String::new(), 0);
            return Err(too_many_grids(self.first_line));
        }
        // Left to itself, a `String` may take twice the limit.
        self.text.reserve_exact(length.next_power_of_two() - self.text.len());
        if BLANKS.iter().any(|blank| text.contains(blank)) {
            self.text += &blanks_as_stars(text);
        } else {
            self.text += text;
        }
        self.text.push('\n');
        Ok(())
    }

    /// Fails if a list is still open at the end of the input.
    pub(super) fn finish(&self) -> Done {
        let problem = "opens a bracket that is never closed, so its list may be cut off";
        if self.depth == 0 { Ok(()) } else { Err(ReadError::at(self.first_line, problem)) }
    }
}

fn starts_a_list(text: &str) -> bool {
    if !has_an_opening_bracket(text) || is_comment(text) {
        return false;
    }
    text.split(OPENING).skip(1).any(|after_bracket| !is_part_of_a_title(after_bracket))
}

/// Every line comes through here. The loop has no early exit, which lets the compiler test 16 bytes
/// at a time.
fn has_an_opening_bracket(text: &str) -> bool {
    text.bytes().fold(false, |any, symbol| any | (symbol == b'[') | (symbol == b'{'))
}

/// Like the `set A` in `Easy [set A`. Neither `{id: 7` nor `[x, x, 3` nor `[null, 3` is a title.
fn is_part_of_a_title(after_bracket: &str) -> bool {
    let starts_with_a_letter = after_bracket.trim_start().starts_with(char::is_alphabetic);
    let is_a_cell = |word: &str| one_cell(word).is_some() || NULLS.contains(&word);
    let starts_with_a_cell = words(after_bracket).next().is_some_and(is_a_cell);
    starts_with_a_letter && !starts_with_a_cell && !after_bracket.contains(':')
}

/// The line `text` that starts a list, without its comment. In two places a `#` or `//` does not
/// start a comment: before the list, as in `Puzzle #1 [0, 3, …]`, and inside a list that ends in
/// this line, as in `Puzzle [#1]`.
fn first_line_without_its_comment(text: &str) -> &str {
    let list_start = text.find(OPENING).unwrap_or(0);
    let cut = &text[..list_start + without_its_comment(&text[list_start..]).len()];
    if cut.len() < text.len() && is_closed(text) && !is_closed(cut) { text } else { cut }
}

fn is_closed(list: &str) -> bool {
    list.matches(OPENING).count() <= list.matches(CLOSING).count()
}

/// `[0, 3, …],` for `[0, 3, …], // row 1`. Between quotes, a `#` or `//` is part of a name or a web
/// address, and starts no comment.
fn without_its_comment(text: &str) -> &str {
    if !text.contains('#') && !text.contains("//") {
        return text; // The quick way for most lines.
    }
    let mut open_quote = None;
    let mut symbols = text.char_indices();
    while let Some((at, symbol)) = symbols.next() {
        match (symbol, open_quote) {
            ('\\', _) => _ = symbols.next(), // The quote in `\"` ends nothing.
            ('"' | '\'', None) => open_quote = Some(symbol),
            (_, Some(quote)) if symbol == quote => open_quote = None,
            (_, None) if starts_with_a_comment_mark(&text[at..]) => {
                // Like a whole line, it is no comment if it may be a mistyped puzzle.
                return if is_comment(&text[at..]) { &text[..at] } else { text };
            }
            _ => {}
        }
    }
    text
}

/// The row in a `list` like `[0][0][3]…`, whose brackets are only spacing.
fn as_one_row(line: u64, list: &str) -> Option<Row> {
    if list.contains(':') || words(list).nth(9).is_some() {
        return None;
    }
    match meaning(line, list) {
        Ok(Line::Row(row)) => Some(row),
        _ => None,
    }
}

/// The line `text`, with a `*` for each item that is one of the `BLANKS`.
fn blanks_as_stars(text: &str) -> String {
    let (mut result, mut rest) = (String::new(), text);
    while let Some(symbol) = rest.chars().next() {
        let starts_an_item = result.chars().last().is_none_or(is_between_items);
        if let Some(after) = after_a_blank(rest).filter(|_| starts_an_item) {
            result.push('*');
            rest = after;
        } else {
            result.push(symbol);
            rest = &rest[symbol.len_utf8()..];
        }
    }
    result
}

/// What follows, if `text` starts with a whole item that is one of the `BLANKS`.
fn after_a_blank(text: &str) -> Option<&str> {
    let after = BLANKS.iter().find_map(|blank| text.strip_prefix(blank))?;
    after.chars().next().is_none_or(is_between_items).then_some(after)
}

fn is_between_items(symbol: char) -> bool {
    symbol.is_whitespace() || ",[]{}".contains(symbol)
}
