//! Asking each question until its answer can be used.

use std::fmt::Display;
use std::io::{self, IsTerminal};

use hitori::text::{has_entries, is_game_id, is_row, is_separator, opens_a_list, quote, read_size};
use hitori::{Grid, RowReader};

use super::Failure;
use super::input::{Input, LONGEST_LINE};
use super::output::{note, print};

/// No board needs more lines than this, with all that surrounds it.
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
            if !is_grid {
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

    pub fn ask_grid(&mut self, prompt: &str, size: usize) -> Result<Grid, Failure> {
        print(prompt)?;
        let mut rows = RowReader::new(size).expect("`ask_size` gives a legal size");
        let mut text = String::new();
        loop {
            let row = rows.next_row();
            let line = self.line_with(format_args!("row {row}"))?;
            match rows.read(&line) {
                Ok(Some(grid)) => return self.with_further_rows(grid, text + &line),
                Ok(None) if rows.next_row() > row => text = text + &line + "\n",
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

    /// Rows that have already arrived after the `text` of `grid` may show that its first row was a
    /// header. Returns the grid that all the rows make.
    fn with_further_rows(&mut self, grid: Grid, text: String) -> Result<Grid, Failure> {
        let mut further = self.rows(|input, _| input.has_more())?;
        further.retain(|line| has_entries(line));
        let read = |text: String| text.parse().ok().filter(|it: &Grid| it.size() == grid.size());
        let is_board =
            |count: usize| further.get(..count).and_then(|it| read(it.join("\n"))).is_some();
        if further.is_empty()
            || is_board(1)
            || is_board(grid.size()) && further.len() % grid.size() == 0
        {
            self.0.put_back(&further.join("\n")); // A second board is left for `Run again?`.
            return Ok(grid);
        }
        read(text + "\n" + &further.join("\n"))
            .ok_or_else(|| Failure::Input("the board has a row too many".to_owned()))
    }

    /// Asks whether another board follows. Input that ends here means no.
    pub fn ask_again(&mut self, prompt: &str) -> Result<bool, Failure> {
        print(prompt)?;
        while let Some(line) = self.line()? {
            if let Some(answer) = wants_more(&line) {
                self.0.put_back(if is_game_id(&line) { &line } else { "" });
                return Ok(answer);
            } else if has_entries(&line) {
                let found = quote(line.trim());
                print(format_args!("The answer must be Y or N, not {found}.\n{prompt}"))?;
            }
        }
        Ok(false)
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

/// What `line` says to `Run again?`, if it is an answer to that. A game id is a yes.
fn wants_more(line: &str) -> Option<bool> {
    match &*line.trim_matches(is_separator).to_lowercase() {
        "y" | "yes" => Some(true),
        "n" | "no" => Some(false),
        _ => is_game_id(line).then_some(true),
    }
}
