//! Measures what each idea saves, for the table in the README.

use std::ops::ControlFlow::Continue;

use crate::common::manual::assert_table;
use crate::equations::System;
use crate::fill::{Filler, Unused};
use crate::plan::Plan;
use crate::planner::best_plan;
use crate::pruned::open_and_unused;
use crate::{MagicSquare, solve_pruned, trace};

fn calls<const SIEVE: bool>(
    pattern: &MagicSquare,
    plan: fn(usize, &System) -> Plan,
) -> Option<u64> {
    let (open, unused) = open_and_unused(pattern);
    let (slots, system) = (pattern.rows.concat(), System::new(pattern.size(), open));
    let mut solutions = 0;
    let on_solution = |_: &[u8]| {
        solutions += 1;
        Continue(())
    };
    let mut filler = Filler::<_, SIEVE> { slots, calls: 0, on_solution };
    let _ =
        filler.run(&plan(pattern.size(), &system), pattern.target() as i32, Unused::new(unused));
    let calls = filler.calls;
    assert_eq!(solutions, solve_pruned(pattern, |_| Continue(())).solutions);
    Some(calls)
}

#[test]
fn the_readme_has_the_measured_calls() {
    let four: MagicSquare = format!("{}7 12 4 15 14 1", "* ".repeat(10)).parse().unwrap();
    let five: MagicSquare = format!("{}21 3 11 18 25 2 9", "* ".repeat(18)).parse().unwrap();
    let reading_order = |_, system: &System| Plan::new(system.clone(), &[]);
    assert_table(&[
        ("The hand-out's recursion", [Some(trace(&four, |_| Continue(())).calls), None]),
        (
            "Compute what the equations decide",
            [&four, &five].map(|it| calls::<false>(it, reading_order)),
        ),
        ("Also plan the order", [&four, &five].map(|it| calls::<false>(it, best_plan))),
        ("Also sieve the numbers", [&four, &five].map(|it| calls::<true>(it, best_plan))),
    ]);
}
