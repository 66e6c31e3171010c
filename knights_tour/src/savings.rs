//! Measures what each idea saves, for the table in the README.

use std::ops::ControlFlow::Continue;

use crate::common::manual::assert_table;
use crate::graph::Graph;
use crate::pruned::{REMEMBERED, search};
use crate::{Board, trace};

/// The calls from a corner of the 5 × 5 and the 6 × 6 board. A memory of one place recalls nothing.
fn calls<const PLACES: usize>(uses_colour: bool) -> [Option<u64>; 2] {
    [(5, 304), (6, 524_486)].map(|(size, tours)| {
        let board = Board::new(size).unwrap();
        let graph = Graph::new(&board, size as i32 - 1, 0).unwrap();
        let may_end = if uses_colour { graph.may_end } else { graph.squares };
        let stats = search::<PLACES>(board, Graph { may_end, ..graph }, |_| Continue(()));
        assert_eq!(stats.solutions, tours);
        Some(stats.calls)
    })
}

#[test]
fn the_readme_has_the_measured_calls() {
    let literal = trace(Board::new(5).unwrap(), 4, 0, |_| Continue(()));
    // After the first call, each legal move makes eight more, unless it completes a tour.
    let legal = (literal.calls - 1) / 8 + literal.solutions;
    assert_table(&[
        ("The hand-out's recursion", [Some(literal.calls), None]),
        ("Call only for legal moves", [Some(legal), None]),
        ("Also watch the tight squares", calls::<1>(false)),
        ("Also know the last square's colour", calls::<1>(true)),
        ("Also remember positions", calls::<REMEMBERED>(true)),
    ]);
}
