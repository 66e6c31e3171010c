//! Random boards, and a list of all their answers that shares only the checker with the solvers.

use hitori::{Answer, Grid, Violation, check};

use crate::harness::random::Random;

/// A board of numbers from 1 to `most`.
pub fn random_grid(random: &mut Random, size: usize, most: usize) -> Grid {
    let mut row =
        || (0..size).map(|_| format!("{} ", 1 + random.below(most))).collect::<String>() + "\n";
    (0..size).map(|_| row()).collect::<String>().parse().unwrap()
}

/// Calls `on_answer` with every way to erase cells that leaves no number repeated and no erased
/// cells adjacent, and says whether its kept cells are connected. Keeping is tried first. With
/// `only_twins`, a cell whose number stands alone in its row and its column is never erased.
pub fn each_answer(grid: &Grid, only_twins: bool, on_answer: &mut impl FnMut(&Answer, bool)) {
    extend(grid, only_twins, &mut Vec::new(), on_answer);
}

fn extend(
    grid: &Grid,
    only_twins: bool,
    erased: &mut Vec<bool>,
    on_answer: &mut impl FnMut(&Answer, bool),
) {
    let (n, at) = (grid.size(), erased.len());
    if at == n * n {
        let answer = Answer::new(grid, |row, col| erased[row * n + col]);
        let verdict = check(&answer);
        assert!(matches!(verdict, Ok(()) | Err(Violation::Disconnected(..))));
        return on_answer(&answer, verdict.is_ok());
    }
    let (row, col) = (at / n, at % n);
    let in_line = (0..n).flat_map(|i| [row * n + i, i * n + col]);
    let twins = in_line
        .filter(|&other| other != at && grid.get(other / n, other % n) == grid.get(row, col));
    let may_keep = twins.clone().all(|twin| twin > at || erased[twin]);
    let touches = row > 0 && erased[at - n] || col > 0 && erased[at - 1];
    let may_erase = !touches && (!only_twins || twins.count() > 0);
    for (erase, allowed) in [(false, may_keep), (true, may_erase)] {
        if allowed {
            erased.push(erase);
            extend(grid, only_twins, erased, on_answer);
            erased.pop();
        }
    }
}
