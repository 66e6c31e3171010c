//! Runs the answers to exercises 3 and 4: `cargo run --example answers_sudoku`.
//! Their code is in `ladder/answers.rs`. To step through the first, add `-- --watch 1`.

#[path = "lesson_sudoku.rs"]
pub mod lesson;

use std::process::ExitCode;

use lesson::ladder::{self, Rung, answers};

const RUNGS: &[(&str, Rung)] = &[
    ("1. the answer to exercise 3", answers::downwards),
    ("2. the answer to exercise 4", answers::all_units),
];

fn main() -> ExitCode {
    ladder::shared::main(&ladder::HEADINGS, ladder::run, RUNGS, &lesson::PUZZLES)
}
