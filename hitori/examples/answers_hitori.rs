//! Runs the answers to exercises 3 and 4: `cargo run --example answers_hitori`.
//! Their code is in `ladder/answers.rs`. To step through the first, add `-- --watch 1`.

#[path = "lesson_hitori.rs"]
pub mod lesson;

use std::process::ExitCode;

use lesson::ladder::{self, Rung, answers};

const RUNGS: &[(&str, Rung)] = &[
    ("1. the answer to exercise 3", answers::erase_first),
    ("2. the answer to exercise 4", answers::between_equals),
];

fn main() -> ExitCode {
    ladder::shared::main(&ladder::HEADINGS, ladder::run, RUNGS, &lesson::BOARDS)
}
