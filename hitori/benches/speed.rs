//! The textbook search against the fast layer: `cargo bench -p hitori`.

#[path = "../../fixtures/harness/timing.rs"]
pub mod timing;

use hitori::{Grid, Outcome, backtrack, solve};

use timing::random::Random;

fn main() {
    let mut random = Random(1);
    for size in [5, 7, 9, 11] {
        let mut grid = || {
            let numbers: Vec<usize> =
                (0..size * size).map(|_| 1 + random.below(3 * size)).collect();
            format!("{numbers:?}").parse().expect("the numbers make a square")
        };
        let grids: Vec<Grid> = (0..50).map(|_| grid()).collect();
        let erased = |search: fn(&Grid) -> Outcome| -> Vec<Option<usize>> {
            grids.iter().map(|grid| search(grid).answer.map(|answer| answer.erased())).collect()
        };
        let job = format!("50 random {size}x{size} boards");
        timing::race(&job, ("textbook", || erased(backtrack)), ("fast", || erased(solve)));
    }
}
