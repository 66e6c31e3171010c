//! Stage 2: inside brackets, line breaks and names do not matter.
//!
//! A line that can be understood by itself is passed on as it is. Any other line is cut at its
//! brackets, and the cells of each list are grouped into rows of nine, over any number of lines.

use super::cells::{EMPTY_FIELD, is_cell, one_cell, words};
use super::error::{ReadError, wrong_count};
use super::meaning::{Line, meaning};
use super::row::{Layout, Row};
use super::stages::LaterStages;
use super::text::Text;

const OPENING: [char; 2] = ['[', '{'];
const CLOSING: [char; 2] = [']', '}'];

/// XML's `<` and `>` also separate the puzzles on a line, but they hold no lists.
const BRACKETS: [char; 6] = ['[', '{', ']', '}', '<', '>'];

/// A list with at most this many cells may be a size or an index, as in `grid[9][9]`.
const LONGEST_NAME: usize = 3;

#[derive(Debug, Default)]
pub(super) struct Brackets {
    /// How many brackets are open.
    depth: usize,
    last_was_closing: bool,
    /// The line with the last opening bracket.
    opened_at: Place,
    /// How many cells the open list has, and the line of the first one.
    in_list: usize,
    list_line: u64,
    /// How many cells it had before those, on lines that were whole rows.
    in_rows: usize,
    /// The cells that are not passed on yet, each with its line.
    cells: Vec<(u8, u64)>,
}

/// The number of a line, and its indentation.
type Place = (u64, usize);
type Done = Result<(), ReadError>;

impl Brackets {
    pub(super) fn add(&mut self, number: u64, text: &str, next: &mut LaterStages) -> Done {
        let line = meaning(text);
        let place = (number, text.len() - text.trim_start().len());
        let is_puzzle = matches!(line, Ok(Line::Puzzle(..)));
        let is_bare =
            is_puzzle && text.len() == 81 || matches!(line, Ok(Line::Row(_))) && text.len() == 9;
        if is_puzzle || is_bare {
            self.end_list(Some(place), next)?;
        }
        let is_bracket = |byte: u8| BRACKETS.contains(&byte.into());
        if is_bare || self.depth == 0 && !text.bytes().fold(false, |any, it| any | is_bracket(it)) {
            return next.add(number, text, line.map_err(|problem| ReadError::at(number, problem))?);
        }
        let whole = line.ok().filter(|line| self.stands_alone(text, line));
        let is_cut = whole.is_none();
        match whole {
            Some(Line::Skipped(Text::Comment) | Line::Empty) if self.in_list > 0 => return Ok(()),
            Some(line @ Line::Skipped(Text::Comment)) => return next.add(number, text, line),
            Some(line) => {
                next.start_objects(text.matches('{').count());
                self.in_rows += if matches!(line, Line::Row(_)) { 9 } else { 0 };
                next.add(number, text, line)?;
            }
            None => {}
        }
        for piece in text.split_inclusive(BRACKETS) {
            let inside = piece.strip_suffix(BRACKETS);
            if is_cut {
                self.add_piece(number, inside.unwrap_or(piece), next)?;
                next.start_objects(usize::from(piece.ends_with('{')));
            }
            if inside.is_some() {
                self.end_list(Some(place), next)?;
                self.bracket(piece, place, is_cut, next)?;
            } else if !is_cut && starts_with_words(piece) {
                // The open bracket belongs to a title, as in `Easy [set A`.
                (self.depth, self.in_rows) = (0, 0);
            }
        }
        if self.depth == 0 { self.end_list(Some(place), next) } else { Ok(()) }
    }

    /// Handles the bracket at the end of `piece`.
    fn bracket(&mut self, piece: &str, at: Place, is_cut: bool, next: &mut LaterStages) -> Done {
        let (opens, closes) = (piece.ends_with(OPENING), piece.ends_with(CLOSING));
        // `[[` and `]]` separate a grid from the next one, as an empty line does.
        if is_cut && opens && !self.last_was_closing || closes && self.last_was_closing {
            next.add(at.0, "", Line::Empty)?;
        }
        if opens {
            (self.depth, self.last_was_closing, self.opened_at) = (self.depth + 1, false, at);
        } else if closes {
            (self.depth, self.last_was_closing) = (self.depth.saturating_sub(1), true);
        }
        if piece.ends_with('}') {
            next.end_object();
        }
        Ok(())
    }

    fn stands_alone(&self, text: &str, line: &Line) -> bool {
        let last_list = text.rsplit(OPENING).next().filter(|_| text.contains(OPENING));
        match line {
            Line::Empty | Line::Skipped(Text::Comment | Text::Drawn) => true,
            _ if self.in_list > 0 => false,
            Line::Row(_) => self.is_whole_row(line),
            Line::Puzzle(..) => text.matches('{').count() <= 1 || !text.contains(':'),
            Line::Skipped(Text::Label) if self.depth > 0 => false,
            Line::Skipped(_) => {
                last_list.is_none_or(|list| list.contains(CLOSING) || cells_in(list).is_none())
            }
        }
    }

    /// Whether `line` is a row by itself. In brackets, a comma at its end is never a blank.
    fn is_whole_row(&self, line: &Line) -> bool {
        let is_nine = |cells: [u8; 9]| cells.iter().position(|&it| it == EMPTY_FIELD) != Some(8);
        self.in_list == 0
            && matches!(line, Line::Row(row) if row.cells(Layout::Plain).is_some_and(is_nine))
    }

    fn add_piece(&mut self, number: u64, piece: &str, next: &mut LaterStages) -> Done {
        let line = meaning(piece);
        let is_row = line.as_ref().is_ok_and(|line| self.is_whole_row(line));
        let Some(cells) = cells_in(piece).filter(|_| !is_row) else {
            return match line.map_err(|problem| ReadError::at(number, problem))? {
                Line::Empty => Ok(()),
                // A name may stand anywhere, as a frame may.
                Line::Skipped(_) => next.add(number, piece, Line::Skipped(Text::Drawn)),
                line => next.add(number, piece, line),
            };
        };
        if self.in_list == 0 {
            self.list_line = number;
        }
        self.in_list += cells.len();
        self.cells.extend(cells.into_iter().map(|cell| (cell, number)));
        // The last row waits for the end of the list, in case the list has a cell too many.
        self.pass_on_rows(9, next)
    }

    /// Passes on whole rows, as long as `kept` cells remain.
    fn pass_on_rows(&mut self, kept: usize, next: &mut LaterStages) -> Done {
        while self.cells.len() >= 9 + kept {
            let row = Row::of(std::array::from_fn(|col| self.cells[col].0));
            next.add(self.cells[0].1, "", Line::Row(row))?;
            self.cells.drain(..9);
        }
        Ok(())
    }

    /// Ends the open list at `place`, which is `None` for the end of the input.
    pub(super) fn end_list(&mut self, place: Option<Place>, next: &mut LaterStages) -> Done {
        // A line such as `[[0, 0, 0` was cut off, unless the next line is indented to continue it.
        let (opened, indent) = self.opened_at;
        let is_closed =
            place.is_some_and(|it| it.0 == opened || it.1 > indent || self.list_line > opened);
        match std::mem::take(&mut self.in_rows) + std::mem::take(&mut self.in_list) {
            count if count % 9 == 0 => self.pass_on_rows(0, next),
            ..=LONGEST_NAME if is_closed => {
                self.cells.clear();
                Ok(())
            }
            count => Err(ReadError::at(self.list_line, wrong_count("is in a list of", count))),
        }
    }
}

fn starts_with_words(piece: &str) -> bool {
    piece.trim_start().starts_with(char::is_alphanumeric) && cells_in(piece).is_none()
}

/// The cells of `piece`, if it is a list of cells, of rows or of puzzles.
fn cells_in(piece: &str) -> Option<Vec<u8>> {
    let words = words(piece);
    let singles: Option<Vec<u8>> = words.iter().map(|word| one_cell(word)).collect();
    let is_group = |word: &&str| {
        matches!(word.len(), 9 | 81) && word.len() == words[0].len() && word.bytes().all(is_cell)
    };
    let groups = || words.iter().all(is_group).then(|| words.concat().into_bytes());
    singles.or_else(groups).filter(|cells| !cells.is_empty())
}
