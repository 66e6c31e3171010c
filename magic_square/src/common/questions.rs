//! Asking a question until its answer can be used.

use std::fmt::Display;
use std::io::{self, IsTerminal, Stdin};
use std::ops::RangeInclusive;

use super::console::Console;
use super::failure::Failure;
use super::fields::is_separator;
use super::lines::{LineError, Lines};
use super::quote::quote;

/// The user's side of a dialogue.
pub struct Questions<'a> {
    console: &'a Console,
    lines: Lines<Stdin>,
    /// The rest of a line, which counts as the next one.
    left_over: Option<String>,
}

impl<'a> Questions<'a> {
    pub fn new(console: &'a Console) -> Self {
        Self { console, lines: Lines::new(io::stdin()), left_over: None }
    }

    /// Shows `prompt` and reads an answer. While `parse` refuses it, says why and asks again.
    /// Returns `None` if the input ends first.
    pub fn ask<T, E: Display>(
        &mut self,
        prompt: &str,
        mut parse: impl FnMut(&str) -> Result<T, E>,
    ) -> Result<Option<T>, Failure> {
        self.console.print(prompt)?;
        while let Some(answer) = self.next_answer()? {
            match parse(&answer) {
                Ok(value) => return Ok(Some(value)),
                Err(cause) => self.console.print(format_args!("{cause}\n{prompt}"))?,
            }
        }
        if !prompt.is_empty() && io::stdin().is_terminal() && io::stderr().is_terminal() {
            // Ctrl-D leaves the cursor behind the prompt.
            self.console.note("")?;
        }
        Ok(None)
    }

    /// Reads the row with the number `row`, again and again while `parse` refuses it.
    #[allow(dead_code, reason = "not every dialogue has rows")]
    pub fn ask_row<T, E: Display>(
        &mut self,
        row: usize,
        mut parse: impl FnMut(&str) -> Result<T, E>,
    ) -> Result<T, Failure> {
        let again = |cause: E| format!("{cause} Enter row {row} again:");
        let answer = self.ask("", |line| parse(line).map_err(again))?;
        answer.ok_or_else(|| ended_before(format_args!("row {row}")))
    }

    /// Makes `text` the next line of input.
    pub fn put_back(&mut self, text: String) {
        self.left_over = Some(text).filter(|text| !text.chars().all(is_separator));
    }

    /// The next line that is not blank.
    fn next_answer(&mut self) -> Result<Option<String>, Failure> {
        while self.left_over.is_none() {
            if !self.lines.is_ready() {
                self.console.rest()?;
            }
            let error = match self.lines.next_line() {
                Ok(None) => break,
                Ok(Some(line)) if line.contains(char::REPLACEMENT_CHARACTER) => LineError::NotText,
                Ok(Some(line)) if line.trim().is_empty() => continue,
                Ok(Some(line)) => return Ok(Some(line.trim().to_owned())),
                Err(error) => error,
            };
            let number = self.lines.number();
            return Err(Failure::Data(format!("line {number} of the input {error}")));
        }
        Ok(self.left_over.take())
    }
}

/// The failure for input that ends where `what` should come.
pub fn ended_before(what: impl Display) -> Failure {
    Failure::Data(format!("the input ended before {what}"))
}

/// Reads the size at the start of `line`. Returns what `make`, which takes exactly the `sizes`,
/// makes of it, and the rest of the line, which C++'s `cin >>` would leave for the next question.
pub fn parse_size<T>(
    line: &str,
    sizes: RangeInclusive<usize>,
    make: fn(usize) -> Option<T>,
) -> Result<(T, String), String> {
    let line = line.trim_start_matches(is_separator);
    let (size, rest) = line.split_at(line.find(is_separator).unwrap_or(line.len()));
    let made = size.parse().ok().and_then(make).ok_or_else(|| {
        let (least, most) = sizes.into_inner();
        format!("The size must be a whole number from {least} to {most}, not {}.", quote(size))
    })?;
    Ok((made, rest.to_owned()))
}
