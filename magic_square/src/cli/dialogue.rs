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

    pub fn ask_size(&mut self, prompt: &str) -> Result<usize, Failure> {
        print(prompt)?;
        loop {
            match read_size(&self.0.line_with("the size")?) {
                Ok(Some((size, rest))) => {
                    self.0.left_over = Some(rest.to_owned());
                    return Ok(size);
                }
                Ok(None) => {}
                Err(cause) => print(format_args!("{cause}\n{prompt}"))?,
            }
        }
    }

    pub fn ask_square(&mut self, prompt: &str, size: usize) -> Result<MagicSquare, Failure> {
        print(prompt)?;
        let mut rows = RowReader::new(size).expect("`ask_size` gives a legal size");
        // A line of only tabs is a row of blanks, unless the square is complete without such lines.
        // So a second reader gets all other lines, and is `None` once it has read a whole square.
        let mut without_tabs = Some(rows.clone());
        let (new_reader, mut has_tabs) = (rows.clone(), false);
        let mut square = loop {
            let line = self.0.line_with(format_args!("row {}", rows.next_row()))?;
            let read = rows.read(&line);
            if read.is_ok() && !line.trim().is_empty() {
                has_tabs = line.contains('\t');
                without_tabs.take_if(|reader| reader.read(&line) != Ok(None));
            }
            match read {
                Ok(Some(square)) => break square,
                Ok(None) => {}
                Err(why) => print(format_args!("{why} Enter row {} again:\n", rows.next_row()))?,
            }
        };
        self.0.may_wait = false;
        let has_cells =
            |line: &str| line.contains(|it: char| it.is_numeric() || "*_.".contains(it));
        // `,,` is a row too. So is a line of only tabs, if tabs separate the entries of the square.
        let is_empty_row = |line: &str, mut rows: RowReader| {
            (has_tabs || !line.trim().is_empty()) && rows.read(line).is_ok() && rows.next_row() > 1
        };
        let mut arrived = std::iter::from_fn(|| self.0.line().ok().flatten());
        let mut extra =
            arrived.find(|line| has_cells(line) || is_empty_row(line, new_reader.clone()));
        let mut more = extra.clone().into_iter().chain(arrived).filter(|line| has_cells(line));
        let read_on = |mut rows: RowReader| more.find_map(|line| rows.read(&line).transpose());
        if let Some(Ok(complete)) = without_tabs.and_then(read_on) {
            (square, extra) = (complete, more.next());
        }
        if let Some(extra) = extra {
            note(format_args!(
                "{NAME}: one more row follows the square and is not used: {}. \
                 If row 1 is a header, delete it.",
                quote(extra.trim_matches(' '))
            ))?;
        }
        if let Some(rule) = broken_rule(&square).filter(|_| *STDERR_IS_TERMINAL) {
            note(format_args!("{}{}.", rule[..1].to_uppercase(), &rule[1..]))?;
        }
        Ok(square)
    }
}
