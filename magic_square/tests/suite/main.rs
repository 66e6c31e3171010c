//! The tests of this member that stand outside it: as a user, and as another crate.

#[path = "../../../fixtures/harness/mod.rs"]
pub mod harness;

mod any_order;
mod fast;
mod fresh;
#[cfg(unix)]
mod grading;
mod handout;
mod input;
pub mod ladder;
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
const SAMPLE: &str = "3\n4 * *\n* * *\n* * *\n";

/// An input that only the fast layer can finish, and what a pipe has been sent by then.
#[cfg(target_os = "linux")]
const ENDLESS_FOR_THE_TEXTBOOK: (&str, &str) =
    ("5\n* * * * * * * * * * * * * * * * * * * * 1 2 3 4 *\n", "Enter square format:\n");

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
