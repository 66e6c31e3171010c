//! Reading a whole list in brackets.
//!
//! The text is cut after each bracket and colon. Each *piece* is a row, whole puzzles or a name:
//! `{"grid": [[0, 3], [1, 0]]}` is cut into `{`, `"grid":`, ` [`, `[`, `0, 3]` and so on.

use std::collections::HashMap;
use std::iter::repeat_n;

use super::block::{Blocks, MOST_GRIDS, too_many_grids};
use super::cells::{
    Cells, is_long_run, is_only_cells, one_cell, plain_cells, solves, spaced_cells, words,
};
use super::damage::has_many_cells;
use super::error::{Done, ReadError, quote, wrong_count};
use super::meaning::{Line, meaning};
use super::row::Row;

pub(super) const OPENING: [char; 2] = ['[', '{'];
pub(super) const CLOSING: [char; 2] = [']', '}'];
const CUTS: [char; 5] = ['[', '{', ']', '}', ':'];

/// A shorter list, like `[9, 9]` or a date, is not meant as a row.
const FEWEST_WORDS: usize = 4;

/// Judging a piece as a line takes about 20 times its length in memory.
const LONGEST_TO_JUDGE: usize = 1 << 20;

/// What is remembered from one list to the next, since each line of a file may be a JSON object.
#[derive(Debug, Default)]
pub(super) struct Lists {
    /// The last JSON object at each depth of brackets.
    objects: HashMap<usize, Object>,
}

/// A JSON object, like `{"id": 7, "puzzle": "…"}`.
#[derive(Debug)]
struct Object {
    line: u64,
    /// Like `"id":`. An object that is the value of a name is no record of a list, and has `None`.
    first_name: Option<String>,
    has_a_puzzle: bool,
}

/// A bracket that is not closed yet.
struct Open<'a> {
    line: u64,
    /// The text after it, unless it is the value of a name.
    inside: Option<&'a str>,
    /// How many rows of whole grids came before it.
    rows_before: usize,
}

impl Lists {
    /// Adds the grids of `list`, which starts in line number `line`: either all of them, or none.
    pub(super) fn read(&mut self, line: u64, list: &str, blocks: &mut Blocks) -> Done {
        let rows_before = blocks.whole.len();
        let result = self.read_pieces(line, list, blocks);
        if result.is_err() {
            blocks.whole.truncate(rows_before);
        }
        result
    }

    fn read_pieces(&mut self, first_line: u64, list: &str, blocks: &mut Blocks) -> Done {
        let mut line = first_line;
        let mut open: Vec<Open<'_>> = Vec::new();
        let (mut previous, mut rest) = ("", list);
        for piece in list.split_inclusive(CUTS) {
            if may_be_a_row(piece, &open) || holds_cells(piece) {
                add_piece(line, piece, blocks)?;
            }
            line += piece.matches('\n').count() as u64;
            rest = &rest[piece.len()..];

            if is_a_double_bracket(previous, piece) || (!open.is_empty() && is_a_name(piece)) {
                blocks.end()?; // A grid cannot go on after these.
            }
            if piece.ends_with(OPENING) {
                let inside = if is_a_name(previous) { None } else { Some(rest) };
                open.push(Open { line, inside, rows_before: blocks.whole.len() });
            } else if piece.ends_with(CLOSING) {
                match open.pop() {
                    Some(brace) if piece.ends_with('}') => {
                        self.close_object(&brace, open.len(), blocks)?;
                    }
                    _ => {}
                }
            }
            // An object that is still open may hold a solution, which will be dropped.
            let most_grids = if open.is_empty() { MOST_GRIDS } else { MOST_GRIDS + 1 };
            if blocks.whole.len() > 9 * most_grids {
                return Err(too_many_grids(first_line));
            }
            previous = piece;
        }
        Ok(())
    }

    /// Ends the object that `brace` has opened. If it holds a puzzle and its solution, the solution
    /// is dropped, so that it is not answered as a second puzzle. Fails if the object starts with
    /// the same name as the object before it, but only one of the two has a puzzle.
    fn close_object(&mut self, brace: &Open<'_>, depth: usize, blocks: &mut Blocks) -> Done {
        drop_the_solution(blocks, brace.rows_before);
        let object = Object {
            line: brace.line,
            first_name: brace.inside.and_then(first_name),
            has_a_puzzle: blocks.whole.len() > brace.rows_before,
        };
        let damaged_line = match self.objects.get(&depth) {
            Some(last) if has_lost_its_puzzle(last, &object) => Some(last.line),
            Some(last) if has_lost_its_puzzle(&object, last) => Some(object.line),
            _ => None,
        };
        self.objects.insert(depth, object);
        match damaged_line {
            Some(line) => Err(ReadError::at(line, "has an object whose puzzle is cut or missing")),
            None => Ok(()),
        }
    }
}

/// Like `{"id": 2, "puzzle": ""}`, next to an `other` object that starts with `"id"` too.
fn has_lost_its_puzzle(object: &Object, other: &Object) -> bool {
    let is_alike = object.first_name.is_some() && object.first_name == other.first_name;
    is_alike && other.has_a_puzzle && !object.has_a_puzzle
}

/// The name at the start of the text `inside` an object.
fn first_name(inside: &str) -> Option<String> {
    let piece = inside.split_inclusive(CUTS).next()?;
    is_a_name(piece).then(|| piece.trim().to_owned())
}

/// Like `"grid":`.
fn is_a_name(piece: &str) -> bool {
    piece.ends_with(':')
}

/// Whether two pieces end in `[` and `[`, or in `]` and `]`.
fn is_a_double_bracket(previous: &str, piece: &str) -> bool {
    let both_end_in =
        |brackets: [char; 2]| previous.ends_with(brackets) && piece.ends_with(brackets);
    both_end_in(OPENING) || both_end_in(CLOSING)
}

/// Whether a `piece` inside these `open` brackets is like `0, 3, 0, 0]`, and is not a name or the
/// size in `grid[9]`. One word of nine cells is a row only in a list of lists, as in
/// `[["000003290"], …`. In `"ids": [123456789]` it is not.
fn may_be_a_row(piece: &str, open: &[Open<'_>]) -> bool {
    let has_enough_words = words(piece).nth(FEWEST_WORDS - 1).is_some();
    let has_nine_cells = |word: &str| plain_cells::<9>(word).is_some();
    let is_a_packed_row = piece.ends_with(']') && words(piece).next().is_some_and(has_nine_cells);
    match open {
        [] => false,
        [_, .., list] if list.inside.is_some() => has_enough_words || is_a_packed_row,
        _ => has_enough_words,
    }
}

/// Whether `text` has so many cells that skipping it could lose a puzzle.
fn holds_cells(text: &str) -> bool {
    puzzle_in_quotes(text).is_some() || has_many_cells(text)
}

/// The quick way for the most common piece in a large file: a puzzle and nothing else.
fn puzzle_in_quotes(piece: &str) -> Option<Cells> {
    plain_cells(piece.trim_matches([' ', '"', ':', '}']))
}

/// Adds the rows of a `piece` that starts in line number `line`.
fn add_piece(line: u64, piece: &str, blocks: &mut Blocks) -> Done {
    if let Some(cells) = puzzle_in_quotes(piece) {
        return blocks.add_puzzle(line, &cells);
    }
    if piece.len() > 81 * MOST_GRIDS && has_too_many_cells(piece) {
        return Err(too_many_grids(line));
    }
    if let Some(cells) = spaced_cells(piece) {
        return add_cells(line, piece, &cells, blocks);
    }
    if piece.len() > LONGEST_TO_JUDGE {
        return if holds_cells(piece) { Err(odd_word(line, piece)) } else { Ok(()) };
    }
    // The piece has other words too, so it is judged as a line outside brackets would be.
    let problem = match meaning(line, piece) {
        Ok(Line::Record(cells) | Line::SpacedPuzzle(cells)) => {
            return blocks.add_puzzle(line + first_line_with_cells(piece).0, &cells);
        }
        Ok(Line::Text | Line::Gap | Line::Rule) if !holds_cells(piece) => return Ok(()),
        Ok(_) => "has other words among the cells of a list; remove them".to_owned(),
        Err(problem) => problem,
    };
    Err(error_in(line, piece, &problem))
}

/// Whether `piece` has more cells than a list may hold. They are counted before they are copied.
fn has_too_many_cells(piece: &str) -> bool {
    let cells_in = |word: &str| if one_cell(word).is_some() { 1 } else { word.len() };
    words(piece).map(cells_in).sum::<usize>() > 81 * MOST_GRIDS
}

/// Adds the `cells` of a `piece` that holds nothing else. They must be one row, or whole puzzles.
fn add_cells(line: u64, piece: &str, cells: &[u8], blocks: &mut Blocks) -> Done {
    if cells.len() != 9 && cells.len() % 81 != 0 {
        return Err(error_in(line, piece, &wrong_count("starts a list of", cells.len())));
    }
    let cells_per_word = cells.len() / words(piece).count();
    let line_of_each_cell = (line..)
        .zip(piece.split('\n'))
        .flat_map(|(line, text)| repeat_n(line, cells_per_word * words(text).count()));
    let line_of_each_row = line_of_each_cell.step_by(9);
    for (at, (line, nine)) in line_of_each_row.zip(cells.chunks(9)).enumerate() {
        blocks.add_row(Row::of(line, nine))?;
        if (at + 1) % 9 == 0 {
            blocks.end()?;
        }
    }
    Ok(())
}

/// The error for the first word that does not fit among the cells of a long `piece`, which starts
/// in line number `line`.
fn odd_word(line: u64, piece: &str) -> ReadError {
    let first = words(piece).next().unwrap_or_default();
    let is_odd = |word: &&str| {
        one_cell(word).is_none() && (word.len() != first.len() || !is_only_cells(word))
    };
    let mut lines = (line..).zip(piece.split('\n'));
    let odd = lines.find_map(|(line, text)| Some((line, words(text).find(is_odd)?)));
    let (line, word) = odd.unwrap_or((line, first));
    ReadError::at(line, format!("has {} among the cells of a list; correct it", quote(word)))
}

/// The error for a `piece` that starts in line number `line`.
fn error_in(line: u64, piece: &str, problem: &str) -> ReadError {
    let (above, text) = first_line_with_cells(piece);
    ReadError::quoting(line + above, text, problem)
}

/// How many lines of `piece` stand above its cells, and the text of the line in which they start.
fn first_line_with_cells(piece: &str) -> (u64, &str) {
    let has_cells = |word: &str| is_only_cells(word) || is_long_run(word);
    let mut lines = (0..).zip(piece.split('\n'));
    lines.find(|(_, text)| words(text).any(has_cells)).unwrap_or((0, piece))
}

/// If the rows from number `first` on are a puzzle and its solution, in either order, drops the
/// solution.
fn drop_the_solution(blocks: &mut Blocks, first: usize) {
    let second = first + 9;
    if blocks.whole.len() != second + 9 {
        return;
    }
    let (upper, lower) = (blocks.cells(first), blocks.cells(second));
    if upper == lower {
        return;
    }
    if solves(&upper, &lower) {
        blocks.whole.drain(first..second);
    } else if solves(&lower, &upper) {
        blocks.whole.truncate(second);
    }
}
