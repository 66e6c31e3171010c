//! Each beginner's mistake in a rung is shown at the first call that it changes.

use hitori::{Answer, Grid, check};

use crate::harness::mistakes::assert_reports;
use crate::ladder::lesson::ladder::Tally;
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
            (rung::<NO_BASE_CASE>, &["calls open at once", "yours  calls \"cell 37\"", "too many"]),
            (
                rung::<EARLY_BASE_CASE>,
                &["differ already on this one", "rung 1 calls \"cell 36\"", "a call too few"],
            ),
            (rung::<NO_CHECK>, &["the kept cells are not connected", "what it records"]),
            (rung::<NO_COMPARISON>, &["It had one as small, but replaced it", "what it records"]),
            (rung::<NO_PROGRESS>, &["is call 12.", "yours  calls \"cell 10\"", "at the arguments"]),
        ],
    );
}

#[cfg(unix)]
#[test]
#[ignore = "builds a copy of the ladder"]
fn watching_announces_no_answer_that_breaks_a_rule() {
    use crate::harness::process::TempDir;
    use crate::harness::runner::{root, shell};

    let folder = TempDir::new().unwrap();
    let script = format!(
        r#"for part in Cargo.toml fixtures hitori knights_tour magic_square sudoku; do
               cp -R '{}'/$part .
           done
           cd hitori/examples
           sed 's/ && check(trial).is_ok()//' lesson_hitori.rs > my.rs
           unset CARGO_TARGET_DIR
           '{}' run -q --offline --profile unoptimised --example my -- --watch 1"#,
        root().display(),
        env!("CARGO")
    );
    let out = shell(&script, folder.path(), "s\n9999\n\n").out;
    assert!(out.contains("No later call finds one.") && !out.contains("and finds"), "{out}");
    assert!(out.contains("Wrong: It records this, which is not a solution"), "{out}");
}
