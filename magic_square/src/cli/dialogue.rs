//! Asking each question until its answer can be used.

use magic_square::text::{broken_rule, quote, read_size};
use magic_square::{MagicSquare, RowReader};

use super::input::Input;
use super::output::{STDERR_IS_TERMINAL, note, print};
use super::{Failure, NAME};

pub struct Dialogue(Input);

impl Dialogue {
    pub fn new() -> Self {
        Self(Input::new())
    }

    /// Asks for the size, and returns a reader for that many rows.
    pub fn ask_size(&mut self, prompt: &str) -> Result<RowReader, Failure> {
        print(prompt)?;
        loop {
            match read_size(&self.0.line_with("the size")?) {
                Ok(Some((rows, rest))) => {
                    self.0.left_over = Some(rest.to_owned());
                    return Ok(rows);
                }
                Ok(None) => {}
                Err(cause) => print(format_args!("{cause}\n{prompt}"))?,
            }
        }
    }

    pub fn ask_square(
        &mut self,
        prompt: &str,
        mut rows: RowReader,
    ) -> Result<MagicSquare, Failure> {
        print(prompt)?;
        // A line of only tabs is a row of blanks, unless the square is complete without such lines.
        let (mut without_tabs, mut is_settled) = (rows.clone(), false);
        let mut square = loop {
            let line = self.0.line_with(format_args!("row {}", rows.next_row()))?;
            let read = rows.read(&line);
            if read.is_ok() && !line.trim().is_empty() {
                is_settled = matches!(without_tabs.read(&line), Ok(Some(_)));
            }
            match read {
                Ok(Some(square)) => break square,
                Ok(None) => {}
                Err(cause) => {
                    print(format_args!("{cause} Enter row {} again:\n", rows.next_row()))?
                }
            }
        };
        self.0.may_wait = false;
        let is_row =
            |line: &String| line.contains(|it: char| it.is_numeric() || "*_.".contains(it));
        let mut arrived = std::iter::from_fn(|| self.0.line().ok().flatten()).filter(is_row);
        let mut extra = arrived.next();
        let mut rest = extra.clone().into_iter().chain(&mut arrived).take_while(|_| !is_settled);
        if let Some(Ok(complete)) = rest.find_map(|line| without_tabs.read(&line).transpose()) {
            (square, extra) = (complete, arrived.next());
        }
        if let Some(extra) = extra {
            note(format_args!(
                "{NAME}: one more row follows the square and is not used: {}. \
                 If row 1 is a header, delete it.",
                quote(extra.trim())
            ))?;
        }
        if let Some(rule) = broken_rule(&square).filter(|_| *STDERR_IS_TERMINAL) {
            note(format_args!("{}{}.", rule[..1].to_uppercase(), &rule[1..]))?;
        }
        Ok(square)
    }
}
