//! The questions of the dialogue, and what counts as an answer to each.

use magic_square::{MagicSquare, RowReader};

use crate::common::failure::Failure;
use crate::common::questions::{Questions, ended_before, parse_size};

/// Asks for the size, and returns a reader for that many rows.
pub fn ask_size(questions: &mut Questions<'_>, prompt: &str) -> Result<RowReader, Failure> {
    let answer =
        questions.ask(prompt, |line| parse_size(line, MagicSquare::SIZES, RowReader::new))?;
    let (rows, rest) = answer.ok_or_else(|| ended_before("the size"))?;
    questions.put_back(rest);
    Ok(rows)
}

/// Reads rows until the square is whole.
pub fn ask_rows(
    questions: &mut Questions<'_>,
    mut rows: RowReader,
) -> Result<MagicSquare, Failure> {
    loop {
        if let Some(square) = questions.ask_row(rows.next_row(), |line| rows.read(line))? {
            return Ok(square);
        }
    }
}
