//! The tests of this member that stand outside it: as a user, and as another crate.

#[path = "../../../fixtures/conduct.rs"]
mod conduct;
#[path = "../../../fixtures/process.rs"]
mod process;
#[expect(dead_code, reason = "no test here needs a random order")]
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
#[cfg(unix)]
mod grading;
mod handout;
mod input;
mod minimum;
mod plain;

/// A clean input, every line of which is needed.
const SAMPLE: &str = "4\n1 2 5 3\n4 2 2 2\n3 6 3 5\n2 4 5 1\n";

#[test]
fn handout_transcripts() {
    runner::replay_handout(&[]);
}

#[test]
fn extra_transcripts() {
    runner::replay_extra();
}
