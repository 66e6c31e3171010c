//! The tests of this member that stand outside it: as a user, and as another crate.

#[path = "../../../fixtures/harness/mod.rs"]
pub mod harness;

mod exhaustive;
mod explanations;
mod fresh;
#[cfg(unix)]
#[path = "../../../fixtures/grader/tests/mod.rs"]
pub mod graders;
#[cfg(unix)]
mod grading;
mod handout;
mod input;
pub mod ladder;
mod minimum;
mod mistakes;
mod rules;
#[path = "../../../fixtures/harness/sheets.rs"]
mod sheets;
mod standalone;
#[cfg(target_os = "linux")]
mod terminal;
mod together;
#[cfg(target_os = "linux")]
mod waiting;

use harness::runner;

/// A clean input, every line of which is needed.
const SAMPLE: &str = "4\n1 2 5 3\n4 2 2 2\n3 6 3 5\n2 4 5 1\n";

/// An input that only the fast layer can finish, and what a pipe has been sent by then.
#[cfg(target_os = "linux")]
const ENDLESS_FOR_THE_TEXTBOOK: (&str, &str) =
    (include_str!("../../../fixtures/hitori/extra/separate_groups.in"), "Enter a Hitori puzzle:\n");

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
