//! Stage 5: a line is not skipped if it looks like the puzzle lines around it.
//!
//! A *record* is a line with a whole puzzle in one word. `2,,26,easy` would pass for a title, but
//! beside `1,<81 cells>,26,easy` it is a record that has lost its puzzle. So each line of text is
//! held against the record before it and the one after it.

use std::collections::VecDeque;

use super::cells::{is_cell, is_plain_cell, tables, words};
use super::error::{Problem, ReadError};
use super::text::Text;

/// So many lines of text wait for the next record. Earlier ones are too far from it.
const MOST_WAITING: usize = 32;

#[derive(Debug, Default)]
pub(super) struct Records {
    /// The last puzzle, if it was a record.
    last: Option<Record>,
    /// The lines of text since the last puzzle.
    waiting: VecDeque<(u64, String, Text)>,
}

#[derive(Debug, Default)]
struct Record {
    number: u64,
    text: String,
    /// Where its puzzle starts.
    at: usize,
    /// Whether a label stood before it. Then one may stand before the next.
    has_label: bool,
}

impl Records {
    pub(super) fn add_text(
        &mut self,
        number: u64,
        text: &str,
        kind: Text,
    ) -> Result<(), ReadError> {
        if kind == Text::Comment {
            return Ok(());
        }
        if let Some(record) = &self.last {
            if !(kind == Text::Label && record.has_label && !self.has_label()) {
                record.check(number, text)?;
            }
        }
        if self.waiting.len() == MOST_WAITING {
            self.waiting.pop_front();
        }
        self.waiting.push_back((number, text.to_owned(), kind));

        if self.waiting.len() < 9 {
            return Ok(());
        }
        // One line with nine cells in it may be a title. Nine are a grid that would be lost.
        let rows = self.waiting.iter().rev().filter(|(_, _, kind)| *kind == Text::Words);
        let first_of_nine = rows.take_while(|(_, text, _)| holds_a_row(text)).nth(8);
        first_of_nine.map_or(Ok(()), |&(first, ..)| Err(ReadError::at(first, Problem::RowsInText)))
    }

    /// Takes a line with a puzzle or a row. If it is a record, the puzzle starts `at` there.
    pub(super) fn add_cells(
        &mut self,
        number: u64,
        text: &str,
        at: Option<usize>,
    ) -> Result<(), ReadError> {
        let Some(at) = at else {
            self.last = None;
            self.waiting.clear();
            return Ok(());
        };
        let has_label = self.has_label();
        let record = self.last.get_or_insert_default();
        (record.number, record.at, record.has_label) = (number, at, has_label);
        text.clone_into(&mut record.text);
        // A label may be the count or the first number, unless it shows blanks.
        let has_blanks =
            |text: &str| text.contains("..") || text.len() > 1 && text.trim_matches('0').is_empty();
        self.waiting.drain(..).try_for_each(|(number, text, kind)| match kind {
            Text::Label if !has_blanks(&text) => Ok(()),
            _ => record.check(number, &text),
        })
    }

    /// Takes the end of the input. A number there labels nothing, and so may be a row that is cut.
    pub(super) fn finish(&self) -> Result<(), ReadError> {
        match self.waiting.back() {
            Some((number, text, Text::Label)) if text.trim().parse::<u16>().is_ok() => {
                Err(ReadError::at(*number, Problem::CellCount(text.trim().len())))
            }
            _ => Ok(()),
        }
    }

    fn has_label(&self) -> bool {
        self.waiting.iter().any(|(_, _, kind)| *kind == Text::Label)
    }
}

impl Record {
    fn check(&self, number: u64, line: &str) -> Result<(), ReadError> {
        if self.starts_like(line.trim()) || self.has_the_fields_of(line) {
            let text = line.trim().to_owned();
            return Err(ReadError::at(number, Problem::LikeRecord { text, record: self.number }));
        }
        Ok(())
    }

    fn puzzle(&self) -> &str {
        &self.text[self.at..][..81]
    }

    /// Whether `line` is the same as this record as far as it goes, or up to the puzzle, but for
    /// its numbers.
    fn starts_like(&self, line: &str) -> bool {
        let (start, other) = (outline(self.text[..self.at].trim_start()), outline(line));
        if start.is_empty() {
            let is_used = |symbol: char| symbol.is_ascii_digit() || self.puzzle().contains(symbol);
            return !line.is_empty() && line.chars().all(is_used);
        }
        let says_something = line
            .contains(|symbol: char| symbol.is_alphanumeric() || symbol == '"')
            || matches!(line, "{" | "<");
        let goes_on_without_a_word =
            other.strip_prefix(&start).is_some_and(|rest| !rest.starts_with(char::is_alphabetic));
        says_something && (start.starts_with(&other) || goes_on_without_a_word)
    }

    /// Whether `line` has as many fields as this record, with one that is like the record's, and is
    /// no header.
    fn has_the_fields_of(&self, line: &str) -> bool {
        tables(&self.text).any(|(separator, ours)| {
            let at = ours.iter().position(|&field| field == self.puzzle());
            let theirs = tables(line)
                .find(|(other, fields)| *other == separator && fields.len() == ours.len());
            let (Some(at), Some((_, theirs))) = (at, theirs) else { return false };
            let is_name = |field: &&str| field.is_empty() || field.starts_with(char::is_alphabetic);
            let is_header = !theirs[at].is_empty() && theirs.iter().all(is_name);
            let kind = |field: &str| (field.is_empty(), field.contains(char::is_numeric));
            let is_alike =
                |i: usize| i != at && !ours[i].is_empty() && kind(ours[i]) == kind(theirs[i]);
            !is_header && (0..ours.len()).any(is_alike)
        })
    }
}

/// `text` with a 9 for each number and each id. A name before a number stays: `p17` is `p9`.
fn outline(text: &str) -> String {
    let mut outline = String::new();
    for piece in text.split_inclusive(|symbol: char| !symbol.is_alphanumeric()) {
        let word = piece.trim_end_matches(|symbol: char| !symbol.is_alphanumeric());
        let name = word.trim_end_matches(char::is_numeric);
        let is_hex =
            word.bytes().all(|it| it.is_ascii_hexdigit()) && (name != word || word == text);
        let is_id = !word.is_empty() && (is_hex || name.contains(char::is_numeric));
        outline += if is_id { "" } else { name };
        outline += if is_id || name != word { "9" } else { "" };
        outline += &piece[word.len()..];
    }
    outline
}

/// Whether neighbouring words of `line` make nine cells, as in `row1: 000 003 290`.
fn holds_a_row(line: &str) -> bool {
    let is_cells = |word: &&str| word.bytes().all(is_cell) && word.bytes().any(is_plain_cell);
    let words = words(line);
    let is_row = |run: &[&str]| run.concat().len() == 9 || run.iter().any(|word| word.len() == 9);
    words.split(|word| !is_cells(word)).any(is_row)
}
