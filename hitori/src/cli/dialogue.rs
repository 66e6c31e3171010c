//! Asking each question until its answer can be used.

use std::io::{self, IsTerminal};

use hitori::text::{is_drawn, is_game_id, is_separator, quote, read_size};
use hitori::{Grid, RowReader};

use super::input::Input;
use super::output::{note, print};
use super::{Failure, NAME};

pub struct Dialogue(Input);

impl Dialogue {
    pub fn new() -> Self {
        Self(Input::new())
    }

    pub fn ask_size(&mut self, prompt: &str) -> Result<usize, Failure> {
        print(prompt)?;
        loop {
            match read_size(&self.0.line_with("the size")?) {
                Ok(Some((size, rest))) => {
                    self.0.left_over = Some(rest);
                    return Ok(size);
                }
                Ok(None) => {}
                Err(cause) => print(format_args!("{cause}\n{prompt}"))?,
            }
        }
    }

    pub fn ask_grid(&mut self, prompt: &str, size: usize) -> Result<Grid, Failure> {
        print(prompt)?;
        let mut rows = RowReader::new(size).expect("`ask_size` gives a legal size");
        loop {
            let row = rows.next_row();
            let line = self.0.line_with(format_args!("row {row}"))?;
            match rows.read(&line) {
                Ok(Some(grid)) => return Ok(grid),
                Ok(None) => {}
                // Only a person can type the row again. A file would go on with the next board.
                Err(_) if wants_more(&line).is_some() && !io::stdin().is_terminal() => {
                    let cause =
                        format!("is {}, but the board still needs row {row}", quote(line.trim()));
                    return Err(self.0.fault(&cause));
                }
                Err(cause) => print(format_args!("{cause} Enter row {row} again:\n"))?,
            }
        }
    }

    /// Asks whether another board follows `grid`. Input that ends here means no.
    pub fn ask_again(&mut self, prompt: &str, grid: &Grid) -> Result<bool, Failure> {
        print(prompt)?;
        let mut is_first = true;
        while let Some(line) = self.0.line()? {
            if let Some(answer) = wants_more(&line) {
                self.0.left_over = is_game_id(&line).then_some(line);
                return Ok(answer);
            }
            let found = quote(line.trim());
            let is_row = |mut rows: RowReader| rows.read(&line) == Ok(None);
            if is_drawn(&line) {
                continue; // It is blank, or closes a frame or a list.
            } else if RowReader::new(grid.size()).is_some_and(is_row)
                && std::mem::take(&mut is_first)
            {
                note(format_args!(
                    "{NAME}: one more row follows the board and is not used: {found}. \
                     If row 1 is a header, delete it."
                ))?;
            }
            print(format_args!("The answer must be Y or N, not {found}.\n{prompt}"))?;
        }
        Ok(false)
    }
}

/// What `line` says to `Run again?`, if it is an answer to that. A game id is a yes.
fn wants_more(line: &str) -> Option<bool> {
    match &*line.trim_matches(is_separator).to_lowercase() {
        "y" | "yes" => Some(true),
        "n" | "no" => Some(false),
        _ => is_game_id(line).then_some(true),
    }
}
