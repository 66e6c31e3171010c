//! The textbook recursion against the fast layer: `cargo bench -p knights_tour`.

#[path = "../../fixtures/harness/timing.rs"]
pub mod timing;

use std::hint::black_box;
use std::ops::ControlFlow::Continue;

use knights_tour::{Board, count_tours, solve_knights_tour, solve_pruned};

use timing::race;

fn main() {
    let [five, six] = [5, 6].map(|size| black_box(Board::new(size).expect("the sizes are legal")));
    for (job, row, col) in [("5x5 from 5,1", 4, 0), ("5x5 from 3,3", 2, 2)] {
        let textbook = || solve_knights_tour(five, row, col, 1, &mut |_| Continue(()));
        let fast = || Continue(solve_pruned(five, row, col, |_| Continue(())).solutions);
        race(job, ("textbook", textbook), ("fast", fast));
    }
    let listed = || solve_pruned(six, 0, 0, |_| Continue(())).solutions;
    let counted = || count_tours(six, 0, 0, u64::MAX, |_, _| {}).solutions;
    race("6x6 from 1,1", ("listing", listed), ("counting", counted));
}
