//! Writing the answers, and saying what went wrong with a puzzle.

use std::error::Error;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::Instant;

use sudoku::{Outcome, Puzzle, ReadError, Replacement, SolveError, Sudoku};

use super::output::{note, print, show_progress};
use super::overwrite::check_files;
use super::{Failure, Flags, NAME};

/// Puzzles that are solved in one go.
#[derive(Default)]
pub struct Batch {
    pub puzzles: Vec<Puzzle>,
    /// One for each puzzle, once the batch is solved.
    pub outcomes: Vec<Outcome>,
    /// What stopped the reading after these puzzles.
    pub error: Option<ReadError>,
}

/// The output of a run.
pub struct Answers<'a> {
    flags: &'a Flags,
    /// OUT, if there is one.
    file: Option<Replacement>,
    /// Answers that are not passed on to OUT or stdout yet.
    text: String,
    last_was_a_grid: bool,
    puzzles: u64,
    guesses: u64,
    failed: bool,
    started: Instant,
}

impl<'a> Answers<'a> {
    pub fn new(flags: &'a Flags) -> Result<Self, Failure> {
        check_files(flags).map_err(Failure::Data)?;
        let file =
            flags.output.as_deref().map(Replacement::new).transpose().map_err(Failure::unsaved)?;
        Ok(Self {
            flags,
            file,
            text: String::new(),
            last_was_a_grid: false,
            puzzles: 0,
            guesses: 0,
            failed: false,
            started: Instant::now(),
        })
    }

    /// Waits for `solve`, with progress on a terminal, and writes the answers of its batch.
    pub fn add(&mut self, solve: impl FnOnce() -> Result<Batch, Failure>) -> Result<(), Failure> {
        show_progress(Some(self.puzzles));
        let batch = solve()?;
        for (puzzle, outcome) in batch.puzzles.iter().zip(&batch.outcomes) {
            self.add_one(puzzle, outcome)?;
        }
        self.pass_on()?;
        show_progress(None);
        let Some(error) = batch.error else { return Ok(()) };
        let cause = error.source().map(|cause| format!(": {cause}")).unwrap_or_default();
        Err(Failure::Data(self.failure(format_args!("{error}{cause}"))))
    }

    fn add_one(&mut self, puzzle: &Puzzle, outcome: &Outcome) -> Result<(), Failure> {
        let is_a_grid = !puzzle.is_on_one_line() && self.flags.count_up_to.is_none();
        if self.puzzles > 0 && (is_a_grid || self.last_was_a_grid) {
            self.text.push('\n');
        }
        self.last_was_a_grid = is_a_grid;
        self.puzzles += 1;
        self.guesses += outcome.guesses;

        match (self.flags.count_up_to, &outcome.first) {
            (Some(limit), _) if outcome.solutions == limit => self.text += &format!("{limit}+\n"),
            (Some(_), _) => self.text += &format!("{}\n", outcome.solutions),
            (None, Some(solution)) => self.add_solution(solution, if is_a_grid { 9 } else { 81 }),
            (None, None) => self.add_unsolved(puzzle)?,
        }
        if outcome.solutions > 1 && self.flags.count_up_to.is_none() && io::stderr().is_terminal() {
            self.pass_on()?;
            note(format_args!(
                "The puzzle from line {} has more than one solution.",
                puzzle.lines[0]
            ))?;
        }
        Ok(())
    }

    /// Adds what `Display` would write. Doing it with bytes is several times as fast.
    fn add_solution(&mut self, solution: &Sudoku, cells_per_line: usize) {
        let digits: [u8; 81] = std::array::from_fn(|cell| b'0' + solution[(cell / 9, cell % 9)]);
        for line in digits.chunks(cells_per_line) {
            self.text += std::str::from_utf8(line).expect("digits are text");
            self.text.push('\n');
        }
    }

    fn add_unsolved(&mut self, puzzle: &Puzzle) -> Result<(), Failure> {
        self.text.push_str("no solution\n");
        self.pass_on()?;
        let cause = puzzle.sudoku.clone().solve().err().unwrap_or(SolveError::NoSolution);
        let line = match cause {
            SolveError::Clash { second: (row, _), .. } => puzzle.lines[row],
            _ => puzzle.lines[0],
        };
        let message = self.failure(format_args!("line {line}: {cause}"));
        Ok(note(format_args!("{NAME}: {message}"))?)
    }

    /// Writes the answers so far to OUT or to stdout.
    fn pass_on(&mut self) -> Result<(), Failure> {
        match &mut self.file {
            Some(_) if self.failed => {}
            Some(file) => file.write_all(self.text.as_bytes()).map_err(Failure::unsaved)?,
            None => print(&self.text)?,
        }
        self.text.clear();
        Ok(())
    }

    /// Marks the run as failed, and returns the message for a fault in the input. The first such
    /// message also says what becomes of OUT.
    pub fn failure(&mut self, cause: impl Display) -> String {
        let message = match &self.flags.input {
            Some(path) => format!("{}: {cause}", path.display()),
            None => cause.to_string(),
        };
        let was_failed = std::mem::replace(&mut self.failed, true);
        let (Some(path), Some(file), false) = (&self.flags.output, &self.file, was_failed) else {
            return message;
        };
        let fate = match file.keeps_the_old() {
            true => format!("Nothing is saved and {} is left as it was", path.display()),
            false => format!("Nothing more is written to {}", path.display()),
        };
        format!("{message}. {fate}; without OUT, the other answers go to stdout.")
    }

    /// Saves OUT, if every puzzle was answered.
    pub fn finish(self) -> Result<(), Failure> {
        if self.flags.stats {
            let (puzzles, guesses, time) = (self.puzzles, self.guesses, self.started.elapsed());
            note(format_args!("puzzles: {puzzles}, guesses: {guesses}, time: {time:.1?}"))?;
        }
        if self.failed {
            return Err(Failure::Unsolved);
        }
        self.file.map(Replacement::commit).transpose().map_err(Failure::unsaved)?;
        Ok(())
    }
}
