//! Asking each question until its answer can be used.

use std::fmt::Display;
use std::io::{self, IsTerminal};

use magic_square::text::{count_rows, has_entries, is_doubtful, is_row, is_text, quote, read_size};
use magic_square::{MagicSquare, RowReader};

use super::Failure;
use super::grid_lines::{ask_for_an_empty_line, next_line, read_to_the_end};
use super::input::Input;
use super::output::print;

pub struct Dialogue {
    input: Input,
}

/// What `take_rows` has read.
struct Taken {
    square: MagicSquare,
    /// The lines of its rows.
    lines: Vec<String>,
    /// The first line that was refused as a row.
    wrong_row: Option<String>,
}

impl Dialogue {
    pub fn new() -> Self {
        Self { input: Input::new() }
    }

    /// Asks for the size. The answer may also be a grid without its size, which is then left for
    /// the next question.
    pub fn ask_size(&mut self, prompt: &str) -> Result<usize, Failure> {
        loop {
            print(prompt)?;
            let grid = self.grid_without_a_size()?;
            let answer = match &grid {
                Some(lines) => read_size(lines),
                None => read_size(&[self.line_with("the size")?]),
            };
            match answer {
                Ok((size, rest)) => {
                    self.input.put_back(&rest);
                    return Ok(size);
                }
                // Only a person can give a whole grid again.
                Err(cause) if grid.is_some() && !io::stdin().is_terminal() => {
                    return Err(Failure::Input(cause.to_string()));
                }
                Err(cause) => print(format_args!("{cause}\n"))?,
            }
        }
    }

    /// The lines of a grid, if one comes next. Empty lines and frames are skipped either way.
    fn grid_without_a_size(&mut self) -> Result<Option<Vec<String>>, Failure> {
        while self.peek()?.is_some_and(|line| line.is_empty()) {
            self.input.line()?;
        }
        if self.peek()?.is_some_and(|line| is_row(&line)) {
            ask_for_an_empty_line()?;
        }
        let mut lines = Vec::new();
        read_to_the_end(&mut self.input, &mut lines)?;
        if lines.iter().any(|line| has_entries(line)) {
            return Ok(Some(lines));
        }
        // Empty rows like `,,` are a blank square, unless they stand above a size or a title.
        let is_a_blank_square =
            read_size(&lines).is_ok() && !self.peek()?.is_some_and(|line| has_entries(&line));
        Ok(is_a_blank_square.then_some(lines))
    }

    /// Takes `size` rows, as the hand-out's `cin >>` does. It waits for more only if one of them is
    /// *doubtful*: a row of a table that may be a header or a gap.
    pub fn ask_square(&mut self, prompt: &str, size: usize) -> Result<MagicSquare, Failure> {
        print(prompt)?;
        let Taken { square, mut lines, wrong_row } = self.take_rows(size)?;
        let rows_taken = count_rows(&lines);
        // A line with all the entries is no header. But one with only empty fields may be a gap.
        let is_one_line = rows_taken == 1 && lines.iter().any(|line| has_entries(line));
        if !is_one_line && lines.iter().any(|line| is_doubtful(line)) {
            // A header may have taken the place of a wrong row. Only a person has typed that again.
            if let Some(wrong_row) = wrong_row.filter(|_| !io::stdin().is_terminal()) {
                return Err(Failure::Input(format!(
                    "the table has the wrong row {}, so it is not clear which {size} rows are the \
                     square; correct or delete that row",
                    quote(&wrong_row)
                )));
            }
            ask_for_an_empty_line()?;
            read_to_the_end(&mut self.input, &mut lines)?;
        }
        // Only all the rows together show a header, or a first column that numbers them.
        match lines.join("\n").parse::<MagicSquare>() {
            Ok(whole) if whole.size() == size => Ok(whole),
            _ if count_rows(&lines) == rows_taken => Ok(square),
            _ => Err(Failure::Input(format!(
                "the table has more than {size} rows, and it is not clear which are the square; \
                 give only its rows, with * for each blank"
            ))),
        }
    }

    /// The square in the next `size` good rows. A wrong row is asked for again.
    fn take_rows(&mut self, size: usize) -> Result<Taken, Failure> {
        let mut reader = RowReader::new(size).expect("`ask_size` gives a legal size");
        let (mut lines, mut wrong_row) = (Vec::new(), None);
        loop {
            let row = reader.next_row();
            let line = self.line_with(format_args!("row {row}"))?;
            match reader.read(&line) {
                Ok(Some(square)) => {
                    lines.push(line);
                    return Ok(Taken { square, lines, wrong_row });
                }
                Ok(None) if reader.next_row() == 1 => lines.clear(), // The square has not started.
                Ok(None) if reader.next_row() > row => lines.push(line),
                Ok(None) => {} // An empty line, or a piece of a frame.
                Err(cause) => {
                    print(format_args!("{cause} Enter row {row} again:\n"))?;
                    let is_a_title = row == 1 && is_text(&line);
                    if !is_a_title {
                        wrong_row.get_or_insert(line);
                    }
                }
            }
        }
    }

    /// The next line, which stays unread.
    fn peek(&mut self) -> Result<Option<String>, Failure> {
        let line = next_line(&mut self.input)?;
        if let Some(line) = &line {
            self.input.put_back(line);
        }
        Ok(line)
    }

    /// The next line. `what` says what it should hold, for the error if there is none.
    fn line_with(&mut self, what: impl Display) -> Result<String, Failure> {
        let ended = || Failure::Input(format!("the input ended before {what}"));
        next_line(&mut self.input)?.ok_or_else(ended)
    }
}
