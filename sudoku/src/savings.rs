//! Measures what each rule of the readable solver saves, for the table in the README.

use crate::Sudoku;
use crate::candidates::Candidates;
use crate::common::manual::assert_table;
use crate::deduce::RULES;
use crate::solve::Solver;
use crate::step::{Event, Placing};

const SAMPLE: &str =
    "*****329**865******2***1*****37*51**9*******8**29*83*****4***8******647**471*****";

/// Empties the cells of `full`, `stride` apart, wherever one solution remains.
fn minimal_puzzle(mut full: Sudoku, stride: usize) -> Sudoku {
    for cell in (0..81).map(|i| i * stride % 81) {
        let digit = std::mem::take(&mut full.grid[cell]);
        if full.search(2).solutions > 1 {
            full.grid[cell] = digit;
        }
    }
    full
}

/// The calls of `Solver::solve` with the first `rules` rules: one, and another for each guess.
fn calls(puzzle: &Sudoku, rules: usize) -> u64 {
    let mut calls = 1;
    let count =
        |event: &Event| calls += u64::from(matches!(event, Event::Place(_, _, Placing::Guess)));
    let solution = Solver::new(&RULES[..rules], None, count).solve(Candidates::new(&puzzle.grid));
    assert_eq!(solution, puzzle.search(1).first.map(|solution| solution.grid));
    calls
}

#[test]
fn the_readme_has_the_measured_calls() {
    let sample: Sudoku = SAMPLE.parse().unwrap();
    let full = sample.search(1).first.unwrap();
    let strides = (1..81).filter(|stride| stride % 3 != 0);
    let minimal: Vec<Sudoku> = strides.map(|stride| minimal_puzzle(full.clone(), stride)).collect();
    let calls =
        |rules| [calls(&sample, rules), minimal.iter().map(|it| calls(it, rules)).sum()].map(Some);
    assert_table(&[
        ("The most constrained guess alone", calls(1)),
        ("Also naked singles", calls(2)),
        ("Also hidden singles", calls(3)),
        ("Also locked candidates", calls(4)),
        ("Also naked and hidden pairs", calls(6)),
    ]);
}
