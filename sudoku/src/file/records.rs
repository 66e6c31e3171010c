//! A line of text is not skipped if it is a record that has lost its puzzle.
//!
//! A *record* is a line that holds all 81 cells as one word, perhaps beside an id or a level.
//! `2,,26,easy` could pass for a title, but next to `1,<81 cells>,26,easy` its puzzle is missing.
//! To see that, the *shapes* of the two lines are compared, which are `9,,9,a` and `9,9,9,a`.

use super::cells::{is_spacing, plain_cells, words};
use super::damage::NULLS;
use super::error::{Done, ReadError, quote, wrong_count};

/// How many lines above the first record are remembered, since joined files repeat them.
const MOST_HEADINGS: usize = 32;

#[derive(Debug, Default)]
pub(super) struct Records {
    /// The text of the last record, and the place in it where the puzzle starts.
    record: Option<(String, usize)>,
    /// The last line of text since then, and its number.
    text: Option<(u64, String)>,
    /// The shapes of the lines above the first record.
    headings: Vec<String>,
}

impl Records {
    pub(super) fn add_text(&mut self, line: u64, text: &str) -> Done {
        let own = shape(text.trim_matches(' '));
        let (above_line, above) = self.text.replace((line, text.to_owned())).unwrap_or_default();
        let is_like_above = shape(above.trim()) == own;
        // One line with a word of nine cells may be a title, but two are rows: `row1: 000003290`.
        let has_row = |text: &str| words(text).any(|word| plain_cells::<9>(word).is_some());
        if has_row(text) && has_row(&above) && is_like_above {
            return Err(ReadError::at(above_line, "has text beside the cells of a row; remove it"));
        }
        let Some((record, at)) = &self.record else {
            self.headings.extend((self.headings.len() < MOST_HEADINGS).then_some(own));
            return Ok(());
        };
        let start = shape(&record[..*at]);
        let has_an_id = start.contains('9') && start.contains([',', ';', '\t', '|']);
        let is_like_it = own == shape_without_puzzle(record, *at)
            || shape(record).starts_with(&own) && own != "a"
            || has_an_id && own.starts_with(&start);
        let repeats = self.headings.iter().filter(|&heading| *heading == own).count();
        let is_heading = repeats > usize::from(is_like_above);
        if is_like_it && !is_heading { Err(lost_puzzle(line, text)) } else { Ok(()) }
    }

    /// Handles a record whose puzzle starts at index `at` of its `text`.
    pub(super) fn add_record(&mut self, text: &str, at: usize) -> Done {
        let indent = text.len() - text.trim_start_matches(' ').len();
        let (text, at) = (text.trim_matches(' '), at - indent);
        // The line above the first record is a heading, unless it is a record without its puzzle.
        if let (None, Some((line, above))) = (&self.record, self.text.take()) {
            let own = shape(above.trim_matches(' '));
            let is_cut = own == shape(&text[..at + 81]) && own.contains([',', ';', '"']);
            let is_title = self.headings.len() == 1 && !own.contains('9');
            if own == shape_without_puzzle(text, at) && !is_title
                || is_cut && self.headings.len() > 1
            {
                return Err(lost_puzzle(line, &above));
            }
        }
        let record = self.record.get_or_insert_default();
        text.clone_into(&mut record.0);
        record.1 = at;
        Ok(())
    }

    /// At the end of the input, a number cannot be a label, so it may be a row that was cut off.
    pub(super) fn finish(&self) -> Done {
        match &self.text {
            Some((line, text)) if text.trim().parse::<u16>().is_ok() => {
                Err(ReadError::at(*line, wrong_count("has", text.trim().len())))
            }
            _ => Ok(()),
        }
    }
}

fn lost_puzzle(line: u64, text: &str) -> ReadError {
    let problem = "looks like the line next to it with its puzzle cut or missing";
    ReadError::at(
        line,
        format!("is {}, which {problem}; start a comment with #", quote(text.trim())),
    )
}

fn shape_without_puzzle(record: &str, at: usize) -> String {
    shape(&[&record[..at], &record[at + 81..]].concat())
}

/// `text` with `9` for each word that has a digit or is a puzzle, `a` for each run of other words,
/// and one space for each run of spaces.
fn shape(text: &str) -> String {
    let mut shape = String::new();
    for piece in text.split_inclusive(is_spacing) {
        match words(piece).find(|word| !NULLS.contains(word)) {
            Some(word) if word.len() == 81 || word.contains(char::is_numeric) => shape.push('9'),
            Some(_) if shape.ends_with("a ") => drop(shape.pop()),
            Some(_) => shape.push('a'),
            None => {}
        }
        let spacing = piece.chars().last().filter(|&symbol| is_spacing(symbol));
        shape.extend(spacing.filter(|&symbol| symbol != ' ' || !shape.ends_with(' ')));
    }
    shape
}
