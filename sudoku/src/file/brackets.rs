//! Stage 2: in brackets, line breaks and names mean nothing.
//!
//! A line that makes sense by itself is left as it is. Any other is cut at its brackets instead,
//! and the cells of a list are counted off in rows of nine, however many lines they take.

use super::cells::{is_cell, one_cell, words};
use super::error::{Problem, ReadError};
use super::meaning::{Line, meaning};
use super::row::{Layout, Row};
use super::text::Text;

const OPENING: [char; 2] = ['[', '{'];
const CLOSING: [char; 2] = [']', '}'];

/// XML's tags part the puzzles of a line too, but hold no lists.
const BRACKETS: [char; 6] = ['[', '{', ']', '}', '<', '>'];

/// A list of no more cells than this is a size or a subscript, as in `grid[9][9]`.
const LONGEST_NAME: usize = 3;

/// The next stage. It takes the number of a line, a text from it, and what that means.
pub(super) trait Next: FnMut(u64, &str, Line) -> Result<(), ReadError> {}
impl<F: FnMut(u64, &str, Line) -> Result<(), ReadError>> Next for F {}

#[derive(Debug, Default)]
pub(super) struct Brackets {
    depth: usize,
    last_was_closing: bool,
    /// How many cells the open list has, and the line of its first.
    in_list: usize,
    list_line: u64,
    /// Those that make no whole row yet, and the line of the first of them.
    cells: Vec<u8>,
    row_line: u64,
}

impl Brackets {
    pub(super) fn add(
        &mut self,
        number: u64,
        text: &str,
        next: &mut impl Next,
    ) -> Result<(), ReadError> {
        let line = meaning(text);
        let is_bare =
            matches!((&line, text.len()), (Ok(Line::Puzzle(..)), 81) | (Ok(Line::Row(_)), 9));
        let is_bracket = |byte: u8| BRACKETS.contains(&byte.into());
        if is_bare && self.in_list == 0
            || self.depth == 0 && !text.bytes().fold(false, |any, it| any | is_bracket(it))
        {
            return next(number, text, line.map_err(|problem| ReadError::at(number, problem))?);
        }
        let whole = line.ok().filter(|line| self.stands_alone(text, line));
        let is_cut = whole.is_none();
        match whole {
            Some(line @ Line::Skipped(Text::Comment)) => return next(number, text, line),
            Some(line) => next(number, text, line)?,
            None => {}
        }
        for piece in text.split_inclusive(BRACKETS) {
            let inside = piece.strip_suffix(BRACKETS);
            if is_cut {
                self.add_piece(number, inside.unwrap_or(piece), next)?;
            }
            if inside.is_some() {
                self.end_list()?;
            }
            if piece.ends_with(OPENING) {
                (self.depth, self.last_was_closing) = (self.depth + 1, false);
            } else if piece.ends_with(CLOSING) {
                self.depth = self.depth.saturating_sub(1);
                // The end of a list of lists sets a grid apart, as an empty line does.
                if std::mem::replace(&mut self.last_was_closing, true) {
                    next(number, "", Line::Empty)?;
                }
            }
        }
        if self.depth == 0 { self.end_list() } else { Ok(()) }
    }

    fn stands_alone(&self, text: &str, line: &Line) -> bool {
        let last_list = text.rsplit(OPENING).next().filter(|_| text.contains(OPENING));
        match line {
            Line::Empty | Line::Skipped(Text::Comment | Text::Drawn) => true,
            _ if self.in_list > 0 => false,
            Line::Row(row) => row.cells(Layout::Plain).is_some(),
            Line::Puzzle(..) => text.matches('{').count() <= 1 || !text.contains(':'),
            Line::Skipped(Text::Label) if self.depth > 0 => false,
            Line::Skipped(_) => {
                last_list.is_none_or(|list| list.contains(CLOSING) || cells_in(list).is_none())
            }
        }
    }

    fn add_piece(
        &mut self,
        number: u64,
        piece: &str,
        next: &mut impl Next,
    ) -> Result<(), ReadError> {
        let line = match (meaning(piece), cells_in(piece)) {
            (Ok(line), cells) if cells.is_none() || self.is_whole(&line) => line,
            (Err(problem), None) => return Err(ReadError::at(number, problem)),
            (_, cells) => {
                return cells
                    .into_iter()
                    .flatten()
                    .try_for_each(|cell| self.add_cell(number, cell, next));
            }
        };
        match line {
            Line::Empty => Ok(()),
            // A name may stand anywhere, as a frame may.
            Line::Skipped(_) => next(number, piece, Line::Skipped(Text::Drawn)),
            line => next(number, piece, line),
        }
    }

    fn is_whole(&self, line: &Line) -> bool {
        self.in_list == 0 && matches!(line, Line::Row(row) if row.cells(Layout::Plain).is_some())
    }

    fn add_cell(&mut self, number: u64, cell: u8, next: &mut impl Next) -> Result<(), ReadError> {
        if self.in_list == 0 {
            self.list_line = number;
        }
        if self.cells.is_empty() {
            self.row_line = number;
        }
        self.in_list += 1;
        self.cells.push(cell);
        let Ok(cells) = self.cells[..].try_into() else { return Ok(()) };
        self.cells.clear();
        next(self.row_line, "", Line::Row(Row::of(cells)))
    }

    /// Takes a bracket or the end of the input, where no row may be half done.
    pub(super) fn end_list(&mut self) -> Result<(), ReadError> {
        self.cells.clear();
        match std::mem::take(&mut self.in_list) {
            count if count % 9 == 0 || count <= LONGEST_NAME => Ok(()),
            count => Err(ReadError::at(self.list_line, Problem::ListLength(count))),
        }
    }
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
