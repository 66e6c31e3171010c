//! Plain backtracking against the solver: `cargo bench -p hitori`.

#[path = "../tests/suite/plain.rs"]
mod plain;
#[expect(dead_code, reason = "only random numbers are needed here")]
#[path = "../../fixtures/random.rs"]
mod random;
#[path = "../../fixtures/timing.rs"]
mod timing;

use hitori::{Grid, solve};

fn main() {
    let mut random = random::Random(1);
    for size in [5, 7, 9] {
        let grids: Vec<Grid> =
            (0..50).map(|_| plain::random_grid(&mut random, size, 3 * size)).collect();
        let fewest_erased = |grid: &Grid| solve(grid).answer.map(|answer| answer.erased());
        let plain = || grids.iter().map(plain::fewest_erased).collect::<Vec<Option<usize>>>();
        let solver = || grids.iter().map(fewest_erased).collect();
        timing::race(
            &format!("50 random {size}x{size} boards"),
            ("plain", plain),
            ("solver", solver),
        );
    }
}
