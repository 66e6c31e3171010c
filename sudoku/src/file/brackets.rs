//! Lists in brackets, as JSON, numpy and source code write them.
//!
//! In a list, line breaks mean nothing. So its lines are joined until the last bracket is closed.
//! Then the text is cut at each bracket and colon. Each piece is a row, whole puzzles or a name.

use std::collections::HashMap;
use std::iter::repeat_n;

use super::block::Blocks;
use super::cells::{one_cell, plain_cells, solves, spaced_cells, words};
use super::damage::is_long_run;
use super::error::{Done, ReadError, wrong_count};
use super::meaning::{Line, is_comment, meaning};
use super::row::Row;

const OPENING: [char; 2] = ['[', '{'];
const CLOSING: [char; 2] = [']', '}'];
const CUTS: [char; 5] = ['[', '{', ']', '}', ':'];

#[derive(Debug, Default)]
pub(super) struct Brackets {
    /// The lines that are joined so far, and the number of the first.
    text: String,
    first_line: u64,
    /// How many brackets are open.
    depth: usize,
    /// The last JSON object at each depth: its first name, and its line if it has no puzzle.
    objects: HashMap<usize, (String, Option<u64>)>,
}

impl Brackets {
    /// Whether `text` continues or starts a list. The bracket in `Easy [set A` starts none.
    pub(super) fn takes(&self, text: &str) -> bool {
        let is_title = |rest: &str| {
            rest.trim_start().starts_with(char::is_alphabetic)
                && !rest.contains(':')
                && words(rest).next().and_then(one_cell).is_none()
        };
        self.depth > 0
            || text.bytes().fold(false, |any, symbol| any | (symbol == b'[') | (symbol == b'{'))
                && !text.split(OPENING).skip(1).all(is_title)
                && !is_comment(text)
    }

    /// Adds a line, and reads the list if that line closes it.
    pub(super) fn add(&mut self, line: u64, mut text: &str, to: &mut Blocks) -> Done {
        if self.depth == 0 {
            self.first_line = line;
        } else if is_comment(text) || !text.contains('"') {
            text = text.split('#').flat_map(|it| it.split("//")).next().unwrap_or_default();
        }
        self.depth = (self.depth + text.matches(OPENING).count())
            .saturating_sub(text.matches(CLOSING).count());
        self.text.extend([text, "\n"]);
        if self.depth > 0 {
            return Ok(());
        }
        let (text, known) = (std::mem::take(&mut self.text), to.whole.len());
        // The brackets in a row such as `[0][0][3]…` are only spacing.
        let is_short = !text.contains(':') && words(&text).nth(9).is_none();
        if let Some(Ok(Line::Row(row))) = is_short.then(|| meaning(line, &text)) {
            to.open.push(row);
            return Ok(());
        }
        self.read(&text, to).inspect_err(|_| to.whole.truncate(known))
    }

    /// Fails if a list is still open at the end of the input.
    pub(super) fn finish(&self) -> Done {
        let problem = "opens a bracket that is never closed, so its list may be cut off";
        if self.depth == 0 { Ok(()) } else { Err(ReadError::at(self.first_line, problem)) }
    }

    fn read(&mut self, text: &str, to: &mut Blocks) -> Done {
        // For each open bracket: the text after it, its line, and how many whole rows came before.
        let mut open: Vec<(&str, u64, usize)> = Vec::new();
        let (mut line, mut rest, mut before) = (self.first_line, text, "");
        for piece in text.split_inclusive(CUTS) {
            add_piece(line, piece, !open.is_empty(), to)?;
            line += piece.matches('\n').count() as u64;
            rest = &rest[piece.len()..];
            // A grid cannot go on after `[[`, `]]` or a name in an object.
            let is_double = |pair: [char; 2]| piece.ends_with(pair) && before.ends_with(pair);
            if is_double(OPENING) || is_double(CLOSING) || piece.ends_with(':') && !open.is_empty()
            {
                to.end(None)?;
            }
            if piece.ends_with(OPENING) {
                open.push((if before.ends_with(':') { "" } else { rest }, line, to.whole.len()));
            } else if piece.ends_with(CLOSING) {
                if let Some((inside, line, known)) = open.pop().filter(|_| piece.ends_with('}')) {
                    drop_solution(to, known);
                    self.compare(open.len(), inside, (to.whole.len() == known).then_some(line))?;
                }
            }
            before = piece;
        }
        Ok(())
    }

    /// Fails if two objects in a list start with the same name, but only one has a puzzle.
    fn compare(&mut self, depth: usize, inside: &str, empty_at: Option<u64>) -> Done {
        let first = inside.split_inclusive(CUTS).next().unwrap_or_default().trim();
        let last = self.objects.insert(depth, (first.to_owned(), empty_at));
        let last = last.filter(|(name, _)| name == first && first.ends_with(':'));
        let line = last.and_then(|(_, line)| line.xor(empty_at));
        line.map_or(Ok(()), |it| {
            Err(ReadError::at(it, "has an object whose puzzle is cut or missing"))
        })
    }
}

/// Adds the rows of a `piece` that starts in line number `line`.
fn add_piece(line: u64, piece: &str, is_inside: bool, to: &mut Blocks) -> Done {
    // This is the quick way for a puzzle in quotes.
    if let Some(cells) = plain_cells(piece.trim_matches([' ', '"', ':', '}'])) {
        return to.add_puzzle(line, &cells);
    }
    // This skips names, and short lists such as the sizes in `grid[9][9]`.
    if !(is_inside && words(piece).nth(3).is_some() || words(piece).any(is_long_run)) {
        return Ok(());
    }
    let mut texts = (line..).zip(piece.split('\n'));
    let Some(cells) = spaced_cells(piece) else {
        let line = texts.clone().find(|it| words(it.1).any(is_long_run)).map_or(line, |it| it.0);
        if let Line::Puzzle(cells, _) =
            meaning(line, piece).map_err(|it| ReadError::at(line, it))?
        {
            to.add_puzzle(line, &cells)?;
        }
        return Ok(());
    };
    if cells.len() != 9 && cells.len() % 81 != 0 {
        let line = texts.find(|it| words(it.1).next().is_some()).map_or(line, |it| it.0);
        return Err(ReadError::at(line, wrong_count("starts a list of", cells.len())));
    }
    let in_a_word = cells.len() / words(piece).count();
    let lines = texts.flat_map(|(line, text)| repeat_n(line, in_a_word * words(text).count()));
    for (number, (line, nine)) in lines.step_by(9).zip(cells.chunks(9)).enumerate() {
        to.open.push(Row::of(line, nine));
        if number % 9 == 8 {
            to.end(None)?;
        }
    }
    Ok(())
}

/// If the rows after the first `known` are a puzzle and its solution, drops the solution.
fn drop_solution(blocks: &mut Blocks, known: usize) {
    if blocks.whole.len() == known + 18 {
        let grids = [blocks.cells(known), blocks.cells(known + 9)];
        if let Some(i) = (0..2).find(|&i| grids[0] != grids[1] && solves(&grids[i], &grids[1 - i]))
        {
            blocks.whole.drain(known + 9 * i..known + 9 * i + 9);
        }
    }
}
