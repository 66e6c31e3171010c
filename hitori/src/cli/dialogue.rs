//! Asking each question until its answer can be used.

use std::fmt::Display;
use std::io::{self, IsTerminal};

use hitori::text::{
    count_rows, has_entries, is_a_header_from_0, is_doubtful, is_game_id, is_row, is_separator,
    is_text, quote, read_size,
};
use hitori::{Grid, RowReader};

use super::Failure;
use super::grid_lines::{ask_for_an_empty_line, next_line, read_to_the_end};
use super::input::Input;
use super::output::print;

pub struct Dialogue {
    input: Input,
}

/// What `take_rows` has read.
struct Taken {
    grid: Grid,
    /// The lines of its rows.
    lines: Vec<String>,
    /// The first line that was refused as a row.
    wrong_row: Option<String>,
}

impl Dialogue {
    pub fn new() -> Self {
        Self { input: Input::new() }
    }

    /// Asks for the size. The answer may also be a game id or a grid without its size, which is
    /// then left for the next question.
    pub fn ask_size(&mut self, prompt: &str) -> Result<usize, Failure> {
        loop {
            print(prompt)?;
            let mut lines = vec![self.line_with_entries("the size")?];
            let is_a_grid = is_row(&lines[0]);
            if is_a_grid {
                ask_for_an_empty_line()?;
                read_to_the_end(&mut self.input, &mut lines)?;
            }
            match read_size(&lines) {
                Ok((size, rest)) => {
                    self.input.put_back(&rest);
                    return Ok(size);
                }
                // Only a person can give a whole grid again.
                Err(cause) if is_a_grid && !io::stdin().is_terminal() => {
                    return Err(Failure::Input(cause.to_string()));
                }
                Err(cause) => print(format_args!("{cause}\n"))?,
            }
        }
    }

    /// Takes `size` rows, as the hand-out's `cin >>` does. It waits for more only if one of them is
    /// *doubtful*: a row of a table that may be a header.
    pub fn ask_grid(&mut self, prompt: &str, size: usize) -> Result<Grid, Failure> {
        print(prompt)?;
        let Taken { grid, mut lines, wrong_row } = self.take_rows(size)?;
        if !lines.iter().any(|line| is_doubtful(line)) || count_rows(&lines) == 1 {
            return Ok(grid);
        }
        // A header may have taken the place of the wrong row. Only a person has typed it again.
        if let Some(wrong_row) = wrong_row.filter(|_| !io::stdin().is_terminal()) {
            return Err(Failure::Input(format!(
                "the table has the wrong row {}, so it is not clear which {size} rows are the \
                 board; correct or delete that row",
                quote(&wrong_row)
            )));
        }
        ask_for_an_empty_line()?;
        let rows_taken = count_rows(&lines);
        read_to_the_end(&mut self.input, &mut lines)?;
        if count_rows(&lines) == rows_taken {
            return Ok(grid);
        }
        match lines.join("\n").parse::<Grid>() {
            Ok(grid) if grid.size() == size => Ok(grid),
            _ => Err(Failure::Input(format!(
                "the table has more than {size} rows, and it is not clear which are the board; \
                 give only its rows"
            ))),
        }
    }

    /// The grid in the next `size` good rows. A wrong row is asked for again.
    fn take_rows(&mut self, size: usize) -> Result<Taken, Failure> {
        let mut reader = RowReader::new(size).expect("`ask_size` gives a legal size");
        let (mut lines, mut wrong_row) = (Vec::new(), None);
        loop {
            let row = reader.next_row();
            let line = self.line_with(format_args!("row {row}"))?;
            match reader.read(&line) {
                Ok(Some(grid)) => {
                    lines.push(line);
                    return Ok(Taken { grid, lines, wrong_row });
                }
                Ok(None) if reader.next_row() > row => lines.push(line),
                Ok(None) => {} // An empty line, or a piece of a frame.
                // Only a person can type the row again. A file would go on with the next board.
                Err(_) if wants_more(&line).is_some() && !io::stdin().is_terminal() => {
                    let found = quote(line.trim());
                    let cause = format!("is {found}, but the board still needs row {row}");
                    return Err(self.input.fault(&cause));
                }
                Err(cause) => {
                    print(format_args!("{cause} Enter row {row} again:\n"))?;
                    let is_a_heading = row == 1 && (is_text(&line) || is_a_header_from_0(&line));
                    if !is_a_heading {
                        wrong_row.get_or_insert(line);
                    }
                }
            }
        }
    }

    /// Asks whether another board follows. Input that ends here means no.
    pub fn ask_again(&mut self, prompt: &str) -> Result<bool, Failure> {
        print(prompt)?;
        while let Some(line) = next_line(&mut self.input)? {
            if is_game_id(&line) {
                self.input.put_back(&line); // It is the next board too.
            }
            if let Some(answer) = wants_more(&line) {
                return Ok(answer);
            } else if is_row(&line) && !io::stdin().is_terminal() {
                let cause = "the board above has a row too many, or a Y is missing";
                let found = quote(line.trim());
                let fault = format!("is the row {found}, but Y or N is due: {cause}");
                return Err(self.input.fault(&fault));
            } else if has_entries(&line) {
                let found = quote(line.trim());
                print(format_args!("The answer must be Y or N, not {found}.\n{prompt}"))?;
            }
        }
        Ok(false)
    }

    /// The next line that is not empty or a piece of a frame.
    fn line_with_entries(&mut self, what: &str) -> Result<String, Failure> {
        loop {
            let line = self.line_with(what)?;
            if has_entries(&line) {
                return Ok(line);
            }
        }
    }

    /// The next line. `what` says what it should hold, for the error if there is none.
    fn line_with(&mut self, what: impl Display) -> Result<String, Failure> {
        let ended = || Failure::Input(format!("the input ended before {what}"));
        next_line(&mut self.input)?.ok_or_else(ended)
    }
}

/// What `line` says to `Run again?`, if it is an answer to that. A game id is a yes.
fn wants_more(line: &str) -> Option<bool> {
    match line.trim_matches(is_separator).to_lowercase().as_str() {
        "y" | "yes" => Some(true),
        "n" | "no" => Some(false),
        _ => is_game_id(line).then_some(true),
    }
}
