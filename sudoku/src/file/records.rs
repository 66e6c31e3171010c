//! A line of text is not skipped if it is a record that has lost its puzzle.
//!
//! A *record* is a line that holds all 81 cells as one word, perhaps beside an id or a level.
//! `2,,26,easy` could pass for a title, but next to `1,<81 cells>,26,easy` its puzzle is missing.
//! To see that, the *shapes* of the two lines are compared, which are `9,,9,a` and `9,9,9,a`.

use super::cells::{Cells, NULLS, TABLE_SEPARATORS, is_spacing, plain_cells, words};
use super::damage::is_a_count;
use super::error::{Done, ReadError, wrong_count};

/// How many lines above the first record are remembered, since joined files repeat them.
const MOST_HEADINGS: usize = 32;

/// In a shape, this stands for a word that has a digit or is a puzzle.
const NUMBER: char = '9';

/// In a shape, this stands for one or more other words.
const WORDS: &str = "a";

#[derive(Debug, Default)]
pub(super) struct Records {
    /// The last record.
    record: Option<Record>,
    /// The last line of text since then, and its number.
    text: Option<(u64, String)>,
    /// The shapes of the lines above the first record.
    headings: Vec<String>,
}

impl Records {
    /// Handles a line of text, and fails if it has lost its puzzle.
    pub(super) fn add_text(&mut self, line: u64, text: &str) -> Done {
        let own = shape(text.trim_matches(' '));
        let (above_line, above) = self.text.replace((line, text.to_owned())).unwrap_or_default();
        let is_like_above = shape(above.trim()) == own;
        // One line with a word of nine cells may be a title, but two are rows: `row1: 000003290`.
        if is_like_above && has_nine_cells_as_a_word(text) && has_nine_cells_as_a_word(&above) {
            let problem = "has text beside the cells of a row; remove it";
            return Err(ReadError::quoting(above_line, &above, problem));
        }
        match &self.record {
            None if self.headings.len() < MOST_HEADINGS => self.headings.push(own),
            None => {}
            Some(record) => {
                let times_in_a_row = if is_like_above { 2 } else { 1 };
                if record.could_become(&own) && !self.is_a_heading(&own, times_in_a_row) {
                    return Err(lost_puzzle(line, text));
                }
            }
        }
        Ok(())
    }

    /// Whether lines of this `shape` stood above the first record, at least so many `times`.
    fn is_a_heading(&self, shape: &str, times: usize) -> bool {
        self.headings.iter().filter(|&heading| heading == shape).count() >= times
    }

    /// Handles the line `text`, which holds this `puzzle`. If it is the first record, the line
    /// above it may turn out to be a record too.
    pub(super) fn add_record(&mut self, text: &str, puzzle: &Cells) -> Done {
        let above = self.text.take();
        if let Some(record) = &mut self.record {
            // Using the old record's memory again is quicker than making a new one.
            text.trim_matches(' ').clone_into(&mut record.text);
            record.puzzle = *puzzle;
            return Ok(());
        }
        let first = Record { text: text.trim_matches(' ').to_owned(), puzzle: *puzzle };
        if let Some((line, above)) = above {
            if self.is_a_damaged_first_record(&shape(above.trim_matches(' ')), &first) {
                return Err(lost_puzzle(line, &above));
            }
        }
        self.record = Some(first);
        Ok(())
    }

    /// Whether the line above the first good `record` is a record too. It has the shape `own`.
    fn is_a_damaged_first_record(&self, own: &str, record: &Record) -> bool {
        let is_the_top_line = self.headings.len() == 1;
        if is_the_top_line {
            // A top line without a number, like `Sudoku list,,`, is a title.
            own.contains(NUMBER) && record.without_its_puzzle_is(own)
        } else {
            record.without_its_puzzle_is(own) || record.cut_in_its_puzzle_is(own)
        }
    }

    /// At the end of the input, a number cannot be a label, so it may be a row that was cut off.
    pub(super) fn finish(&self) -> Done {
        match &self.text {
            Some((line, text)) if is_a_count(text.trim()) => {
                let digits = text.matches(char::is_numeric).count();
                Err(ReadError::quoting(*line, text, &wrong_count("has", digits)))
            }
            _ => Ok(()),
        }
    }
}

/// A good record. The examples below are for `1,<81 cells>,26,easy`.
#[derive(Debug)]
struct Record {
    text: String,
    puzzle: Cells,
}

impl Record {
    /// The text before the puzzle, and the text after it.
    fn around_the_puzzle(&self) -> (&str, &str) {
        self.text.split_once(&*String::from_utf8_lossy(&self.puzzle)).unwrap_or_default()
    }

    /// Whether damage could give a record like this one the shape `other`.
    fn could_become(&self, other: &str) -> bool {
        self.without_its_puzzle_is(other) || self.cut_off_is(other) || self.has_the_id_of(other)
    }

    /// Like `2,,26,easy`.
    fn without_its_puzzle_is(&self, other: &str) -> bool {
        let (before, after) = self.around_the_puzzle();
        other == shape(&[before, after].concat())
    }

    /// Like `2,0041`, or just `2`. Mere words are a title, even if the record starts with words.
    fn cut_off_is(&self, other: &str) -> bool {
        shape(&self.text).starts_with(other) && other != WORDS
    }

    /// Like `2,0041`. Without a separator or a quote, as in `2 0041`, that may be a title.
    fn cut_in_its_puzzle_is(&self, other: &str) -> bool {
        let (before, _) = self.around_the_puzzle();
        other == shape(&format!("{before}{NUMBER}")) && other.contains([',', ';', '"'])
    }

    /// Like `2,missing`: it starts with a number and a separator, as the record does.
    fn has_the_id_of(&self, other: &str) -> bool {
        let id = shape(self.around_the_puzzle().0);
        id.contains(NUMBER) && id.contains(TABLE_SEPARATORS) && other.starts_with(&id)
    }
}

/// Like `row1: 000003290`.
fn has_nine_cells_as_a_word(text: &str) -> bool {
    words(text).any(|word| plain_cells::<9>(word).is_some())
}

fn lost_puzzle(line: u64, text: &str) -> ReadError {
    let problem = "looks like the line next to it with its puzzle cut or missing";
    ReadError::quoting(line, text, &format!("{problem}; start a comment with #"))
}

/// The shape of `text`. It keeps the separators, but has only one space for each run of spaces.
fn shape(text: &str) -> String {
    let mut shape = String::new();
    // Each piece is a word, if there is one, and the symbol of spacing that follows it.
    for piece in text.split_inclusive(is_spacing) {
        if let Some(word) = words(piece).find(|word| !NULLS.contains(word)) {
            add_word(&mut shape, word);
        }
        match piece.chars().last() {
            Some(' ') if shape.ends_with(' ') => {}
            Some(symbol) if is_spacing(symbol) => shape.push(symbol),
            _ => {}
        }
    }
    shape
}

fn add_word(shape: &mut String, word: &str) {
    if word.len() == 81 || word.contains(char::is_numeric) {
        shape.push(NUMBER);
    } else if shape.strip_suffix(' ').is_some_and(|before| before.ends_with(WORDS)) {
        shape.pop(); // The word joins the words before it, so the space goes.
    } else {
        shape.push_str(WORDS);
    }
}
