//! Asking each question until its answer can be used.

use std::fmt::Display;
use std::io::{self, IsTerminal};

use magic_square::text::{has_entries, is_doubtful, is_row, is_text, quote, read_size, read_table};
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

impl Taken {
    /// Whether one of the rows may be a header or a gap. A line with all the entries is no header,
    /// but one with only empty fields may be a gap.
    fn has_a_doubtful_row(&self) -> bool {
        let is_one_line = self.lines.len() == 1 && has_entries(&self.lines[0]);
        !is_one_line && self.lines.iter().any(|line| is_doubtful(line))
    }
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
        let is_a_blank_square = read_table(&lines.join("\n"), lines.len()).is_ok()
            && !self.peek()?.is_some_and(|line| has_entries(&line));
        Ok(is_a_blank_square.then_some(lines))
    }

    /// Takes `size` rows, as the hand-out's `cin >>` does. It waits for more only if one of them is
    /// *doubtful*: a row of a table that may be a header or a gap.
    pub fn ask_square(&mut self, prompt: &str, size: usize) -> Result<MagicSquare, Failure> {
        print(prompt)?;
        let taken = self.take_rows(size)?;
        if taken.has_a_doubtful_row() {
            return self.read_the_whole_table(taken, size);
        }
        // Only all the rows together show whether their first column numbers them.
        Ok(read_table(&taken.lines.join("\n"), size).unwrap_or(taken.square))
    }

    /// Reads the rest of the table that starts with the rows in `taken`, and finds its square.
    fn read_the_whole_table(&mut self, taken: Taken, size: usize) -> Result<MagicSquare, Failure> {
        // A header may have taken the place of a wrong row. Only a person has typed that again.
        if let Some(wrong_row) = taken.wrong_row.filter(|_| !io::stdin().is_terminal()) {
            return Err(Failure::Input(format!(
                "the table has the wrong row {}, so it is not clear which {size} rows are the \
                 square; correct or delete that row",
                quote(&wrong_row)
            )));
        }
        let mut lines = taken.lines;
        ask_for_an_empty_line()?;
        read_to_the_end(&mut self.input, &mut lines)?;
        if lines.len() == 1 {
            return Ok(taken.square); // That line has all the slots, and they are blank.
        }
        read_table(&lines.join("\n"), size).map_err(|cause| {
            Failure::Input(format!("it is not clear which {size} rows are the square. {cause}"))
        })
    }

    /// The square in the next `size` good rows. A wrong row is asked for again.
    fn take_rows(&mut self, size: usize) -> Result<Taken, Failure> {
        let new_reader = || RowReader::new(size).expect("`ask_size` gives a legal size");
        let (mut reader, mut wrong_row) = (new_reader(), None);
        let mut lines: Vec<String> = Vec::new();
        loop {
            let line = self.line_with(format_args!("row {}", reader.next_row()))?;
            let is_a_title = is_text(&line) && !lines.iter().any(|above| has_entries(above));
            if is_a_title {
                // The empty rows above a title are no part of the square.
                (reader, lines) = (new_reader(), Vec::new());
            }
            let row = reader.next_row();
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
