//! Asking each question until its answer can be used.

use std::io::{self, IsTerminal};

use knights_tour::Board;

use super::Failure;
use super::input::Input;
use super::output::{note, print};

pub struct Dialogue(Input);

impl Dialogue {
    pub fn new() -> Self {
        Self(Input::new())
    }

    /// Asks for the size, and returns an empty board of that size.
    pub fn ask_size(&mut self, prompt: &str) -> Result<Board, Failure> {
        loop {
            print(prompt)?;
            let line = self.answer("the size")?;
            match read_size(&line) {
                Ok((board, rest)) => {
                    // As with `cin >>`, the rest of the line is left for the next question.
                    self.0.put_back(rest.trim_matches(is_separator));
                    return Ok(board);
                }
                Err(cause) => print(format_args!("{cause}\n"))?,
            }
        }
    }

    /// Asks for a square of `board`. The user counts from 1, and the result counts from 0.
    pub fn ask_start(&mut self, prompt: &str, board: &Board) -> Result<(i32, i32), Failure> {
        let size = board.size();
        let (row, col) = loop {
            print(prompt)?;
            let mut line = self.answer("the starting position")?;
            if matches!(entries(&line)[..], [row] if coordinate("row", row, size).is_ok()) {
                let next = self.answer("the column of the starting position")?;
                match entries(&next)[..] {
                    [col] => line = format!("{} {col}", entries(&line)[0]),
                    _ => self.0.put_back(&next),
                }
            }
            match position(&line, size) {
                Ok(position) => break position,
                Err(cause) => print(format_args!("{cause}\n"))?,
            }
        };
        if io::stderr().is_terminal() && size % 2 == 1 && (row + col) % 2 == 1 {
            note("Each move changes colour, so no tour starts on the colour with fewer squares.")?;
        }
        Ok((row, col))
    }

    /// The next line that is not blank.
    fn answer(&mut self, what: &str) -> Result<String, Failure> {
        loop {
            let ended = || Failure::Input(format!("the input ended before {what}"));
            let line = self.0.line()?.ok_or_else(ended)?;
            if !line.trim().is_empty() {
                return Ok(line.trim().to_owned());
            }
        }
    }
}

/// The first entry of `line`, and what follows it.
fn first_entry(line: &str) -> (&str, &str) {
    let line = line.trim_start_matches(is_separator);
    line.split_once(is_separator).unwrap_or((line, ""))
}

/// An empty board of the size in `line`, such as `5`, `5 5` or `5x5`, and the rest of the line.
fn read_size(line: &str) -> Result<(Board, &str), String> {
    let (first, rest) = first_entry(line);
    let by = line.split_once(['x', 'X', '×']).filter(|(rows, _)| entries(rows).len() == 1);
    let (rows, (columns, rest)) = match by {
        Some((rows, after)) => (first_entry(rows).0, first_entry(after)),
        None if entries(rest).len() == 1 => (first, first_entry(rest)),
        None => (first, (first, rest)),
    };
    let (least, most) = Board::SIZES.into_inner();
    match rows.parse().ok().and_then(Board::new) {
        Some(board) if rows == columns => Ok((board, rest)),
        Some(_) => Err(format!("The board must be square, not {}.", quote(line))),
        None => Err(format!(
            "The size must be a whole number from {least} to {most}, not {}.",
            quote(first)
        )),
    }
}

fn position(line: &str, size: usize) -> Result<(i32, i32), String> {
    let mut fields = line.trim_matches(is_separator).split([',', ';']);
    let has_gap = fields.any(|field| entries(field).is_empty());
    match entries(line)[..] {
        [row, col] if !has_gap => {
            Ok((coordinate("row", row, size)?, coordinate("column", col, size)?))
        }
        _ => {
            Err(format!("A position is a row and a column, such as {size},1, not {}.", quote(line)))
        }
    }
}

fn coordinate(name: &str, text: &str, size: usize) -> Result<i32, String> {
    match text.parse::<usize>() {
        Ok(number) if (1..=size).contains(&number) => Ok(number as i32 - 1),
        _ => {
            Err(format!("The {name} must be a whole number from 1 to {size}, not {}.", quote(text)))
        }
    }
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || ",;\"()[]{}".contains(symbol)
}

fn entries(line: &str) -> Vec<&str> {
    line.split(is_separator).filter(|entry| !entry.is_empty()).collect()
}

/// The start of `text` in quotes, with control characters escaped so that it is safe to print.
fn quote(text: &str) -> String {
    let start: String = text.chars().take(16).collect();
    format!("{:?}", if start == text { start } else { start + "…" })
}
