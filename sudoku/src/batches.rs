//! Cutting the input into batches of puzzles, and solving a batch.

use std::io::{self, IsTerminal, Read};

use sudoku::{Outcome, Puzzle, Puzzles, ReadError};

use crate::common::console::Console;
use crate::options::Options;

/// Puzzles that are solved in one go.
#[derive(Default)]
pub struct Batch {
    pub puzzles: Vec<Puzzle>,
    /// One for each puzzle, once the batch is solved.
    pub outcomes: Vec<Outcome>,
    /// What stopped the reading after these puzzles.
    pub error: Option<ReadError>,
}

impl Batch {
    /// Searches for up to `limit` solutions of each puzzle.
    pub fn solve(self, limit: u64) -> Self {
        let outcomes = self.puzzles.iter().map(|puzzle| puzzle.sudoku.search(limit)).collect();
        Self { outcomes, ..self }
    }

    /// Solves each puzzle with the readable solver, and shows its steps.
    pub fn explain(mut self, console: &Console) -> io::Result<Self> {
        for puzzle in &self.puzzles {
            let mut written =
                console.note(format_args!("The puzzle from line {}:", puzzle.lines[0]));
            self.outcomes.push(puzzle.sudoku.explain(|step| {
                if written.is_ok() {
                    written = console.note(step);
                }
            }));
            written?;
        }
        Ok(self)
    }
}

/// The batches in `input`. One ends early rather than wait for more input.
pub fn batches<R: Read>(input: R, options: &Options) -> impl Iterator<Item = Batch> + use<R> {
    let (mut puzzles, size) = (Puzzles::new(input), batch_size(options));
    std::iter::from_fn(move || {
        let mut batch = Batch::default();
        while batch.puzzles.is_empty() || batch.puzzles.len() < size && puzzles.is_ready() {
            match puzzles.next() {
                Some(Ok(puzzle)) => batch.puzzles.push(puzzle),
                Some(Err(error)) => return Some(Batch { error: Some(error), ..batch }),
                None => break,
            }
        }
        (!batch.puzzles.is_empty()).then_some(batch)
    })
}

/// Large batches are quickest. Small ones keep slow answers from holding each other up.
fn batch_size(options: &Options) -> usize {
    if options.explain || options.output.is_none() && io::stdout().is_terminal() {
        1
    } else if options.count_up_to.is_some() {
        16
    } else {
        256
    }
}
