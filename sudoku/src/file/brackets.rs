//! Joining the lines of a list in brackets, as JSON, numpy and source code write it.
//!
//! In a list, line breaks mean nothing. So its lines are joined until the last bracket is closed,
//! and then `list.rs` reads it.

use super::block::Blocks;
use super::cells::{one_cell, words};
use super::error::{Done, ReadError};
use super::list::{CLOSING, Lists, OPENING};
use super::meaning::{Line, is_comment, meaning};
use super::row::Row;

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
    pub(super) fn add(&mut self, line: u64, mut text: &str, blocks: &mut Blocks) -> Done {
        if self.depth == 0 {
            self.first_line = line;
        } else {
            text = without_its_comment(text);
        }
        self.depth += text.matches(OPENING).count();
        self.depth = self.depth.saturating_sub(text.matches(CLOSING).count());
        self.text.extend([text, "\n"]);
        if self.depth > 0 {
            return Ok(());
        }
        let list = std::mem::take(&mut self.text);
        match as_one_row(line, &list) {
            Some(row) => blocks.add_row(row),
            None => self.lists.read(self.first_line, &list, blocks),
        }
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

/// Like the `set A` in `Easy [set A`. Neither `{id: 7` nor `[x, x, 3` is a title.
fn is_part_of_a_title(after_bracket: &str) -> bool {
    let starts_with_a_letter = after_bracket.trim_start().starts_with(char::is_alphabetic);
    let starts_with_a_cell = words(after_bracket).next().and_then(one_cell).is_some();
    starts_with_a_letter && !starts_with_a_cell && !after_bracket.contains(':')
}

/// `[0, 3, …],` for `[0, 3, …], // row 1`. In a line with quotes, a `#` or `//` may be part of a
/// name or a web address, so it starts a comment only at the start of the line.
fn without_its_comment(text: &str) -> &str {
    if text.contains('"') && !is_comment(text) {
        return text;
    }
    let marks = [text.find('#'), text.find("//")];
    &text[..marks.into_iter().flatten().min().unwrap_or(text.len())]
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
