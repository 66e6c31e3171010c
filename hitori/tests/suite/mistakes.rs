//! Each beginner's mistake in a rung gets its own hint.

use hitori::{Answer, Grid, check};

use crate::harness::mistakes::assert_hints;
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
fn each_mistake_gets_its_hint() {
    assert_hints(
        &BOARDS,
        &[
            (rung::<NO_BASE_CASE>, "far past the end"),
            (rung::<NO_BASE_CASE>, concat!("The calls never return, at ", file!())),
            (rung::<EARLY_BASE_CASE>, "Does the base case come too early?"),
            (rung::<NO_CHECK>, "the kept cells are not connected"),
            (rung::<NO_COMPARISON>, "Compare with `tally.fewest` first"),
            (rung::<NO_PROGRESS>, "A call makes no progress"),
        ],
    );
}
