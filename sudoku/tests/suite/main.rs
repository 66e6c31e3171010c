//! The tests of this member that stand outside it: as a user, and as another crate.

#[path = "../../../fixtures/harness/mod.rs"]
pub mod harness;

mod damage;
mod empty_rows;
mod explanations;
mod files;
mod formats;
mod fresh;
#[cfg(unix)]
mod grading;
mod handout;
pub mod ladder;
mod lists;
mod mistakes;
mod puzzles;
mod rules;
mod slips;
mod solvers;
mod standalone;
#[cfg(target_os = "linux")]
mod terminal;
mod together;

use harness::runner;

/// A clean input, every line of which is needed.
const SAMPLE: &str = include_str!("../../../fixtures/sudoku/handout/sample.in");

/// An input that only the fast layer can finish, and what a pipe has been sent by then.
#[cfg(target_os = "linux")]
const ENDLESS_FOR_THE_TEXTBOOK: (&str, &str) = (
    concat!(
        include_str!("../../../fixtures/sudoku/handout/sample.in"),
        "\n*********\n*********\n*********\n*********\n*********\n*********\n9********\n***123***\n******231\n\n"
    ),
    "247189563\n",
);

#[test]
fn handout_transcripts() {
    runner::replay_handout(&[]);
}

#[test]
fn handout_transcripts_with_the_textbook_search() {
    runner::replay_handout(&["--textbook"]);
}

#[test]
fn extra_transcripts() {
    runner::replay_extra();
}
