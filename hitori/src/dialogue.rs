//! The questions of the dialogue, and what counts as an answer to each.

use hitori::{Grid, RowReader};

use crate::common::failure::Failure;
use crate::common::fields::is_separator;
use crate::common::questions::{Questions, ended_before, parse_size};
use crate::common::quote::quote;

/// An answer to the first question.
pub enum Start {
    /// A size, after which the rows are due.
    Size(RowReader),
    /// A game id, which holds the rows too.
    GameId(Grid),
}

/// Asks for the size.
pub fn ask_size(questions: &mut Questions<'_>, prompt: &str) -> Result<Start, Failure> {
    let answer = questions.ask(prompt, |line| {
        if line.contains(':') {
            let grid = line.parse::<Grid>().map_err(|cause| cause.to_string())?;
            return Ok((Start::GameId(grid), String::new()));
        }
        parse_size(line, Grid::SIZES, RowReader::new).map(|(rows, rest)| (Start::Size(rows), rest))
    })?;
    let (start, rest) = answer.ok_or_else(|| ended_before("the size"))?;
    questions.put_back(rest);
    Ok(start)
}

/// Reads rows until the grid is whole.
pub fn ask_rows(questions: &mut Questions<'_>, start: Start) -> Result<Grid, Failure> {
    match start {
        Start::GameId(grid) => Ok(grid),
        Start::Size(mut rows) => loop {
            if let Some(grid) = questions.ask_row(rows.next_row(), |line| rows.read(line))? {
                return Ok(grid);
            }
        },
    }
}

/// Asks whether to go on. Input that ends here means no.
pub fn ask_yes_or_no(questions: &mut Questions<'_>, prompt: &str) -> Result<bool, Failure> {
    let answer =
        questions.ask(prompt, |line| match &*line.trim_matches(is_separator).to_lowercase() {
            "y" | "yes" => Ok(true),
            "n" | "no" => Ok(false),
            _ => Err(format!("The answer must be Y or N, not {}.", quote(line))),
        })?;
    Ok(answer.unwrap_or(false))
}
