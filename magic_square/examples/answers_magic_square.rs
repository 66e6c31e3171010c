//! Runs the answers to exercises 3 and 4: `cargo run --example answers_magic_square`.
//! Their code is in `ladder/answers.rs`. To step through the first, add `-- --watch 1`.

#[path = "lesson_magic_square.rs"]
pub mod lesson;

use std::process::ExitCode;

use lesson::ladder::{self, Rung, answers};

const RUNGS: &[(&str, Rung)] = &[
    ("1. the answer to exercise 3", answers::too_large),
    ("2. the answer to exercise 4", answers::rising),
];

fn main() -> ExitCode {
    ladder::shared::main(&ladder::HEADINGS, ladder::run, RUNGS, &lesson::PATTERNS)
}
