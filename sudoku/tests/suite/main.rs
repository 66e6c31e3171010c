//! The tests of this member that stand outside it: as a user, and as another crate.

#[path = "../../../fixtures/conduct.rs"]
mod conduct;
#[path = "../../../fixtures/process.rs"]
mod process;
#[path = "../../../fixtures/random.rs"]
mod random;
#[path = "../../../fixtures/runner.rs"]
mod runner;
#[cfg(unix)]
#[path = "../../../fixtures/samples.rs"]
mod samples;
#[cfg(unix)]
#[path = "../../../fixtures/students.rs"]
mod students;

mod explanations;
mod files;
mod formats;
#[cfg(unix)]
mod grading;
mod handout;
mod puzzles;
mod solvers;

/// A clean input, every line of which is needed.
const SAMPLE: &str = include_str!("../../../fixtures/sudoku/handout/sample.in");

#[test]
fn handout_transcripts() {
    runner::replay_handout(&[]);
}

#[test]
fn extra_transcripts() {
    runner::replay_extra();
}
