//! Stage 5: a line of text is not skipped if it is a record that has lost its puzzle.
//!
//! A *record* is a line that holds all 81 cells as one word, perhaps beside an id or a level.
//! `2,,26,easy` could pass for a title, but below `1,<81 cells>,26,easy` its puzzle is missing.
//! What stands above a record is a heading, unless it clearly is a record too. What stands below
//! one is refused if it resembles that record, unless it repeats a heading of the first record.

use super::cells::{fields, is_cell, is_plain_cell, tables, words};
use super::error::{ReadError, quote, wrong_count};
use super::text::Text;

/// How many lines of text are kept, to be compared with the next record.
const MOST_WAITING: usize = 32;

#[derive(Debug, Default)]
pub(super) struct Records {
    /// The last puzzle, if it was a record.
    last: Option<Record>,
    /// The lines of text since the last puzzle, with their line numbers.
    waiting: Vec<(u64, String, Text)>,
    /// The outlines of the lines above the first record.
    headings: Vec<String>,
}

#[derive(Debug, Default)]
struct Record {
    line: u64,
    text: String,
    /// Where in `text` the puzzle starts.
    at: usize,
}

impl Records {
    pub(super) fn add_text(&mut self, line: u64, text: &str, kind: Text) -> Result<(), ReadError> {
        if let Some(record) = &self.last {
            if (record.starts_like(text) || record.has_row(text, false)) && !self.is_heading(text) {
                return Err(record.error_for(line, text));
            }
        }
        self.waiting.drain(..self.waiting.len() / MOST_WAITING);
        self.waiting.push((line, text.to_owned(), kind));

        // One line with nine cells in it may be a title. Nine such lines are a grid.
        let rows = self.waiting.iter().rev().filter(|(_, _, kind)| *kind == Text::Words);
        let mut rows = rows.take_while(|(_, text, _)| self.waiting.len() >= 9 && holds_a_row(text));
        let problem = "starts nine rows that have text beside their cells; remove the text";
        rows.nth(8).map_or(Ok(()), |first| Err(ReadError::at(first.0, problem)))
    }

    /// Handles a record whose puzzle starts at index `at` of its `text`.
    pub(super) fn add_record(&mut self, line: u64, text: &str, at: usize) -> Result<(), ReadError> {
        if self.last.is_none() {
            self.headings = self.waiting.iter().map(|(_, text, _)| outline(text.trim())).collect();
        }
        let (record, count) = (self.last.get_or_insert_default(), self.waiting.len());
        (record.line, record.at) = (line, at);
        text.clone_into(&mut record.text);
        for (i, (line, text, kind)) in self.waiting.drain(..).enumerate() {
            // Only the nearest line can be a row of the table, and a lone `My list,` is a title.
            let is_title = count == 1 && text.matches([',', ';', '\t']).count() == 1;
            if i + 1 == count && !is_title && record.has_row(&text, true)
                || kind != Text::Label && is_data(&text) && record.starts_like(&text)
            {
                return Err(record.error_for(line, &text));
            }
        }
        Ok(())
    }

    /// Handles a row of a grid, or a puzzle whose cells are spaced out.
    pub(super) fn add_other_cells(&mut self) {
        self.last = None;
        self.waiting.clear();
    }

    /// At the end of the input, a number cannot be a label, so it may be a row that was cut off.
    pub(super) fn finish(&self) -> Result<(), ReadError> {
        match self.waiting.last() {
            Some((line, text, Text::Label)) if text.trim().parse::<u16>().is_ok() => {
                Err(ReadError::at(*line, wrong_count("has", text.trim().len())))
            }
            _ => Ok(()),
        }
    }

    /// Whether `text` repeats a heading, and is the first line since the last puzzle to do so.
    fn is_heading(&self, text: &str) -> bool {
        let own = outline(text.trim());
        self.headings.contains(&own) && self.waiting.iter().all(|it| outline(it.1.trim()) != own)
    }
}

impl Record {
    fn error_for(&self, line: u64, text: &str) -> ReadError {
        let like = format!("looks like line {} with its puzzle cut or missing", self.line);
        let text = quote(text.trim());
        ReadError::at(line, format!("is {text}, which {like}; start a comment with #"))
    }

    /// Whether `line` is this record, apart from its numbers, with the puzzle cut short or removed.
    fn starts_like(&self, line: &str) -> bool {
        let (start, line) = (outline(self.text[..self.at].trim_start()), line.trim());
        let (puzzle, end) = self.text[self.at..].split_at(81);
        let is_other = |symbol: &char| !symbol.is_ascii_digit() && !puzzle.contains(*symbol);
        let other = if start.is_empty() { line.to_owned() } else { outline(line) };
        match other.strip_prefix(&start).map(|rest| rest.chars().find(is_other)) {
            // A line of only blanks is a frame.
            _ if line.chars().all(|symbol| "*._,| ".contains(symbol)) => false,
            Some(next) => next.is_none() || !start.is_empty() && next == end.chars().next(),
            None => start.starts_with(&other),
        }
    }

    /// Whether `line` is another row of this record's table, with no puzzle in the puzzle's column.
    fn has_row(&self, line: &str, is_above: bool) -> bool {
        let is_prose = line.matches(' ').count() > self.text.matches(' ').count();
        tables(&self.text).any(|(separator, ours)| {
            let theirs = fields(line, separator);
            let at = ours.iter().position(|field| field.len() == 81);
            let Some(at) = at.filter(|_| ours.len() == theirs.len()) else { return false };
            // The columns to compare: those that are not empty, and hold no puzzle or solution.
            let others: Vec<usize> = (0..ours.len()).filter(|&i| ours[i].len() % 81 > 0).collect();
            let is_number = |i: usize| ours[i].contains(char::is_numeric);
            let is_alike = |&i: &usize| match is_number(i) || theirs[i].contains(char::is_numeric) {
                true => outline(ours[i]) == outline(theirs[i]),
                false => theirs[i].contains(char::is_alphabetic),
            };
            let is_id = |&i: &usize| is_number(i) && is_alike(&i) && (i < at || !is_above);
            let has_id = others.iter().any(is_id) && !is_prose;
            let has_gap = !others.is_empty() && !theirs[at].contains(char::is_alphabetic);
            has_id && !is_above || (has_id || has_gap) && others.iter().all(is_alike)
        })
    }
}

/// Whether `line` has something that titles lack: quotes or tags, a long id, or cells at its end.
fn is_data(line: &str) -> bool {
    let is_cells =
        |word: &str| word.bytes().all(is_cell) && (word.len() > 4 || outline(word) != "9");
    let is_id = |word: &&str| word.len() > 5 && outline(word) == "9";
    line.contains(['"', '<'])
        || words(line).iter().any(is_id)
        || words(line).pop().is_some_and(is_cells)
}

/// The *outline* of `text`: each number and each id is replaced by a 9, so `p17` becomes `p9`.
fn outline(text: &str) -> String {
    let mut outline = String::new();
    for piece in text.split_inclusive(|symbol: char| !symbol.is_alphanumeric()) {
        let word = piece.trim_end_matches(|symbol: char| !symbol.is_alphanumeric());
        let name = word.trim_end_matches(char::is_numeric);
        let is_hex = word.chars().all(|symbol| matches!(symbol, '0'..='9' | 'a'..='f'));
        let is_id = is_hex && (word == text || word.contains(char::is_numeric))
            || word.len() > 5 && name.contains(char::is_numeric);
        outline += if is_id { "" } else { name };
        outline += if is_id || name != word { "9" } else { "" };
        outline += &piece[word.len()..];
    }
    outline
}

/// Whether neighbouring words of `line` make nine cells, as in `row1: 000 003 290`.
fn holds_a_row(line: &str) -> bool {
    let is_cells = |word: &&str| word.bytes().all(is_cell) && word.bytes().any(is_plain_cell);
    let is_row = |run: &[&str]| run.concat().len() == 9 || run.iter().any(|word| word.len() == 9);
    words(line).split(|word| !is_cells(word)).any(is_row)
}
