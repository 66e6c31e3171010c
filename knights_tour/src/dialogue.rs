//! The questions of the dialogue, and what counts as an answer to each.

use knights_tour::Board;

use crate::common::failure::Failure;
use crate::common::fields::{fields, has_gap};
use crate::common::questions::{Questions, ended_before, parse_size};
use crate::common::quote::quote;

/// Asks for the size, and returns an empty board of that size.
pub fn ask_size(questions: &mut Questions<'_>, prompt: &str) -> Result<Board, Failure> {
    let answer = questions.ask(prompt, |line| parse_size(line, Board::SIZES, Board::new))?;
    let (board, rest) = answer.ok_or_else(|| ended_before("the size"))?;
    questions.put_back(rest);
    Ok(board)
}

/// Asks for a square of `board`. The user counts from 1, and the result counts from 0.
pub fn ask_start(
    questions: &mut Questions<'_>,
    prompt: &str,
    board: &Board,
) -> Result<(i32, i32), Failure> {
    let answer = questions.ask(prompt, |line| parse_position(line, board.size()))?;
    answer.ok_or_else(|| ended_before("the starting position"))
}

fn parse_position(line: &str, size: usize) -> Result<(i32, i32), String> {
    let parse = |name: &str, text: &str| match text.parse::<usize>() {
        Ok(number) if (1..=size).contains(&number) => Ok(number as i32 - 1),
        _ => {
            Err(format!("The {name} must be a whole number from 1 to {size}, not {}.", quote(text)))
        }
    };
    match fields(line).collect::<Vec<&str>>()[..] {
        [row, col] if !has_gap(line) => Ok((parse("row", row)?, parse("column", col)?)),
        _ => {
            Err(format!("A position is a row and a column, such as {size},1, not {}.", quote(line)))
        }
    }
}
