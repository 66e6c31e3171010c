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

mod fast;
#[cfg(unix)]
mod grading;
mod handout;
mod input;

/// A clean input, every line of which is needed.
const SAMPLE: &str = "3\n4 * *\n* * *\n* * *\n";

#[test]
fn handout_transcripts() {
    runner::replay_handout(&[]);
}

#[test]
fn handout_transcripts_with_the_literal_recursion() {
    runner::replay_handout(&["--textbook"]);
}

#[test]
fn extra_transcripts() {
    runner::replay_extra();
}
