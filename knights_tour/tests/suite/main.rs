//! The tests of this member that stand outside it: as a user, and as another crate.

#[path = "../../../fixtures/harness/mod.rs"]
pub mod harness;

mod fast;
#[cfg(unix)]
mod grading;
mod handout;
mod input;
pub mod ladder;
mod mistakes;
mod standalone;
#[cfg(target_os = "linux")]
mod terminal;

use harness::runner;

/// A clean input, every line of which is needed.
const SAMPLE: &str = "5\n3, 3\n";

/// An input that only the fast layer can finish, and what a pipe has been sent by then.
#[cfg(target_os = "linux")]
const ENDLESS_FOR_THE_TEXTBOOK: (&str, &str) = ("7\n1,2\n", "Thinking....\n");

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
