//! Asking each question until its answer can be used.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal};
use std::sync::mpsc;
use std::time::Duration;

use magic_square::text::{has_entries, is_row, is_text, may_be_extra, opens_a_list, read_size};
use magic_square::{MagicSquare, RowReader};

use super::input::{Input, LONGEST_LINE};
use super::output::{note, print};
use super::{Failure, NAME};

/// No square needs more lines than this, with all that surrounds it.
const MOST_LINES: usize = 1_000;

pub struct Dialogue(Input);

impl Dialogue {
    pub fn new() -> Self {
        Self(Input::new())
    }

    pub fn ask_size(&mut self, prompt: &str) -> Result<usize, Failure> {
        loop {
            print(prompt)?;
            let first = self.line_with("the size")?;
            self.0.put_back(&first);
            if is_row(&first) && io::stdin().is_terminal() {
                note("Type any further rows, and then an empty line.")?;
            }
            let mut lines = self.rows(|input, lines| !ends_a_grid(lines, input.has_more()))?;
            let is_grid = lines.iter().any(|line| has_entries(line));
            // Empty rows alone are a blank square only at the end of the input.
            if !is_grid && (self.0.has_more() || read_size(&lines).is_err()) {
                lines = vec![self.line_with("the size")?];
            }
            match read_size(&lines) {
                Ok((size, rest)) => {
                    self.0.put_back(&rest);
                    return Ok(size);
                }
                // Only a person can give a whole grid again.
                Err(cause) if is_grid && !io::stdin().is_terminal() => {
                    return Err(Failure::Input(cause.to_string()));
                }
                Err(cause) => print(format_args!("{cause}\n"))?,
            }
        }
    }

    pub fn ask_square(&mut self, prompt: &str, size: usize) -> Result<MagicSquare, Failure> {
        print(prompt)?;
        let mut rows = RowReader::new(size).expect("`ask_size` gives a legal size");
        let mut text = String::new();
        loop {
            let row = rows.next_row();
            let line = self.line_with(format_args!("row {row}"))?;
            match rows.read(&line) {
                Ok(Some(square)) => return self.with_further_rows(square, text + &line),
                Ok(None) if rows.next_row() > row => text = text + &line + "\n",
                Ok(None) => {}
                Err(cause) => print(format_args!("{cause} Enter row {row} again:\n"))?,
            }
        }
    }

    /// Rows that have already arrived after the `text` of `square` may show that one of its rows
    /// was a header or a spare empty row. Returns the square that all the rows make.
    fn with_further_rows(
        &mut self,
        square: MagicSquare,
        text: String,
    ) -> Result<MagicSquare, Failure> {
        let (size, is_doubtful) = (square.size(), text.lines().any(may_be_extra));
        let mut further =
            self.rows(|input, _| input.has_more() || is_doubtful && arrives_soon())?;
        let read = |text: String| text.parse().ok().filter(|it: &MagicSquare| it.size() == size);
        let whole = read(text + "\n" + &further.join("\n"));
        further.retain(|line| has_entries(line) || may_be_extra(line));
        let is_extra = whole.is_none() && !further.is_empty();
        further.retain(|line| has_entries(line));
        if is_extra && read(further[..size.min(further.len())].join("\n")).is_none() {
            let cause =
                "a further row follows the square, so its first row may be a header or a gap";
            return Err(Failure::Input(format!("{cause}; give only the {size} rows")));
        }
        let mut rest = std::iter::from_fn(|| self.0.has_more().then(|| self.0.line().ok()?)?);
        if is_extra || rest.any(|line| has_entries(&line) && !is_text(&line)) {
            note(format_args!("{NAME}: a second square follows, but only one is read"))?;
        }
        Ok(whole.unwrap_or(square))
    }

    /// Reads rows and empty lines for as long as `goes_on` says so, and up to any other line.
    fn rows(
        &mut self,
        goes_on: impl Fn(&Input, &[String]) -> bool,
    ) -> Result<Vec<String>, Failure> {
        let mut lines: Vec<String> = Vec::new();
        let has_room = |lines: &[String]| {
            lines.len() < MOST_LINES && lines.iter().map(String::len).sum::<usize>() < LONGEST_LINE
        };
        while has_room(&lines) && goes_on(&self.0, &lines) {
            let Some(line) = self.line()? else { break };
            if has_entries(&line) && !is_row(&line) {
                self.0.put_back(&line);
                break;
            } else if !line.is_empty() || lines.last().is_some_and(|last| !last.is_empty()) {
                lines.push(line);
            }
        }
        Ok(lines)
    }

    fn line_with(&mut self, what: impl Display) -> Result<String, Failure> {
        self.line()?.ok_or_else(|| Failure::Input(format!("the input ended before {what}")))
    }

    /// The next line. A list in brackets counts as one line.
    fn line(&mut self) -> Result<Option<String>, Failure> {
        let Some(mut text) = self.0.line()? else { return Ok(None) };
        for _ in 0..MOST_LINES {
            if !opens_a_list(&text) || text.len() > LONGEST_LINE {
                return Ok(Some(text));
            }
            text = text + " " + &self.0.line()?.unwrap_or_default();
        }
        Err(Failure::Input("a bracket in the input is never closed".to_owned()))
    }
}

/// Whether a grid without its size ends after these `lines`: at an empty line, once it is whole.
/// But if more follows, one line of 16 entries may also be the first row of a larger grid.
fn ends_a_grid(lines: &[String], has_more: bool) -> bool {
    let rows = || lines.iter().filter(|line| has_entries(line)).count();
    let is_whole = || (rows() > 1 || !has_more) && read_size(lines).is_ok();
    let is_at_gap = lines.last().is_some_and(String::is_empty) && rows() > 0;
    is_at_gap && (io::stdin().is_terminal() || is_whole())
}

/// Whether more input arrives within half a second. This gives a program that writes its rows one
/// by one the time to write the next.
fn arrives_soon() -> bool {
    let (sender, receiver) = mpsc::channel();
    let _ = std::thread::Builder::new()
        .spawn(move || sender.send(io::stdin().lock().fill_buf().is_ok_and(|it| !it.is_empty())));
    receiver.recv_timeout(Duration::from_millis(500)) == Ok(true)
}
