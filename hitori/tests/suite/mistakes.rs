//! Each beginner's mistake in a rung is shown at the first call that it changes.

use hitori::{Answer, Grid, check};

use crate::harness::mistakes::{assert_reports, assert_the_lesson_quotes_its_bug};
use crate::ladder::lesson::ladder::shared::{Ladder, Verdict};
use crate::ladder::lesson::ladder::{Rung, Tally, run};
use crate::ladder::lesson::{BOARDS, may_erase, may_keep};

const NO_BASE_CASE: u8 = 0;
const EARLY_BASE_CASE: u8 = 1;
const NO_CHECK: u8 = 2;
const NO_COMPARISON: u8 = 3;
const NO_PROGRESS: u8 = 4;

/// A right rung, but for the mistake `M`.
fn rung<const M: u8>(grid: &Grid, trial: &mut Answer, cell: usize, tally: &mut Tally) {
    tally.count(trial, cell);
    let n = grid.size();
    if M != NO_BASE_CASE && cell == n * n - usize::from(M == EARLY_BASE_CASE) {
        let is_legal = M == NO_CHECK || check(trial).is_ok();
        if is_legal && (M == NO_COMPARISON || trial.erased() < tally.fewest) {
            (tally.fewest, tally.best) = (trial.erased(), Some(trial.clone()));
        }
        return;
    }
    if cell >= n * n || may_keep(grid, trial, cell) {
        rung::<M>(grid, trial, cell + 1, tally);
    }
    if may_erase(grid, trial, cell) {
        trial.erase(cell / n, cell % n);
        rung::<M>(grid, trial, cell + usize::from(M != NO_PROGRESS), tally);
        trial.restore(grid, cell / n, cell % n);
    }
}

#[test]
fn each_mistake_is_shown_where_it_first_matters() {
    assert_reports(
        "6. mine",
        &BOARDS,
        &[
            (
                rung::<NO_BASE_CASE>,
                &["calls open at once", "yours     calls \"cell 37\"", "too many"],
            ),
            (
                rung::<EARLY_BASE_CASE>,
                &["differ already on this one", "the model calls \"cell 36\"", "a call too few"],
            ),
            (rung::<NO_CHECK>, &["the kept cells are not connected", "what it records"]),
            (rung::<NO_COMPARISON>, &["It had one as small, but replaced it", "what it records"]),
            (
                rung::<NO_PROGRESS>,
                &["is call 12.", "yours     calls \"cell 10\"", "at the arguments"],
            ),
        ],
    );
}

/// What a copy of the ladder prints after an `edit` with `sed`, if `rung` is watched with `keys`.
#[cfg(unix)]
fn watch_a_copy(edit: &str, rung: u32, keys: &str) -> String {
    use crate::harness::process::TempDir;
    use crate::harness::runner::{root, shell};

    let folder = TempDir::new().unwrap();
    let script = format!(
        r#"for part in Cargo.toml fixtures hitori knights_tour magic_square sudoku; do
               cp -R '{}'/$part .
           done
           cd hitori/examples
           sed '{edit}' lesson_hitori.rs > my.rs
           unset CARGO_TARGET_DIR
           '{}' run -q --offline --profile unoptimised --example my -- --watch {rung}"#,
        root().display(),
        env!("CARGO")
    );
    shell(&script, folder.path(), keys).out
}

#[cfg(unix)]
#[test]
#[ignore = "builds a copy of the ladder"]
fn watching_announces_no_answer_that_breaks_a_rule() {
    let out = watch_a_copy("s/ && check(trial).is_ok()//", 1, "s\n9999\n\n");
    assert!(out.contains("No later call finds one.") && !out.contains("and finds"), "{out}");
    assert!(out.contains("Wrong: It records this, which is not a solution"), "{out}");
}

#[cfg(unix)]
#[test]
#[ignore = "builds a copy of the ladder"]
fn watching_goes_forwards_or_back_to_the_first_call_that_differs() {
    let out = watch_a_copy(r#"s/"5. mine", mine/"exercise 2", with_a_bug/"#, 5, "d\n5\nd\nb\n");
    let stops: Vec<&str> = out.lines().filter_map(|line| line.strip_prefix("Call ")).collect();
    assert_eq!(stops, ["1", "35", "41", "35", "1"]);
}

#[test]
fn without_its_model_a_rung_is_compared_with_nothing() {
    let broken: (&str, Rung) = ("1. the textbook", rung::<NO_CHECK>);
    let mine: (&str, Rung) = ("5. mine", rung::<NO_PROGRESS>);
    for rungs in [&[mine][..], &[mine, broken]] {
        let Verdict::Wrong(text) = Ladder::new(run, rungs, &BOARDS).verdict(0).0 else { panic!() };
        assert!(text.contains("compared with nothing") && !text.contains("differs"), "{text}");
    }
}

#[test]
#[ignore = "slow"]
fn the_lesson_quotes_its_bug() {
    assert_the_lesson_quotes_its_bug(&BOARDS);
}
