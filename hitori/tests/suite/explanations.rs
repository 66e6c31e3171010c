//! Replays the words of an explanation, and holds each step against all smallest answers.

use std::collections::{BTreeMap, BTreeSet};

use hitori::{Answer, Grid, explain, solve};

use crate::exhaustive::{each_answer, random_grid};
use crate::harness::random::Random;

type Cell = (usize, usize);

/// For each decided cell, whether it is erased.
type Marks = BTreeMap<Cell, bool>;

const RULES: [&str; 7] = [
    "neighbour of an erased cell",
    "twin of a kept cell",
    "between two equals",
    "beside a pair",
    "would cut the board",
    "no twin",
    "the only way left",
];

fn cells_in(line: &str) -> Vec<Cell> {
    let words: Vec<&str> = line.split(|symbol: char| !symbol.is_alphanumeric()).collect();
    let cell = |words: &[&str]| match words {
        ["row", row, "", "column", col] => {
            Some((row.parse::<usize>().ok()? - 1, col.parse::<usize>().ok()? - 1))
        }
        _ => None,
    };
    words.windows(5).filter_map(cell).collect()
}

/// Whether the cells that a step cites are what its rule says they are.
fn cites_rightly(grid: &Grid, marks: &Marks, rule: &str, cells: &[Cell]) -> bool {
    let distance = |a: Cell, b: Cell| (a.0.abs_diff(b.0), a.1.abs_diff(b.1));
    let touch = |a, b| matches!(distance(a, b), (0, 1) | (1, 0));
    let twins = |a: Cell, b: Cell| {
        a != b && (a.0 == b.0 || a.1 == b.1) && grid.get(a.0, a.1) == grid.get(b.0, b.1)
    };
    let erased = |cell: &Cell| marks.get(cell) == Some(&true);
    match (rule, cells) {
        ("neighbour of an erased cell", &[cell, other]) => touch(cell, other) && erased(&other),
        ("twin of a kept cell", &[cell, other]) => {
            twins(cell, other) && marks.get(&other) == Some(&false)
        }
        ("between two equals", &[cell, a, b]) => touch(cell, a) && touch(cell, b) && twins(a, b),
        ("beside a pair", &[cell, a, b]) => touch(a, b) && twins(cell, a) && twins(cell, b),
        ("would cut the board", [cell, walls @ ..]) => {
            !walls.is_empty()
                && walls.iter().all(|wall| erased(wall) && distance(*cell, *wall) == (1, 1))
        }
        ("no twin", [cell, others @ ..]) => {
            others.iter().all(|other| erased(other) && twins(*cell, *other))
        }
        (rule, _) => rule == "the only way left",
    }
}

/// A step on one line, without the board above it.
fn sentence(step: &str) -> String {
    step.lines().filter(|line| !line.contains('|')).map(str::trim).collect::<Vec<_>>().join(" ")
}

/// Returns the rules that were used.
fn replay(grid: &Grid) -> BTreeSet<&'static str> {
    let mut lines = Vec::new();
    let outcome = explain(grid, |step| lines.push(sentence(&step.to_string())));
    assert_eq!(outcome, solve(grid));

    // The smallest answers that the search still has to be able to reach: none, once it has one.
    let mut wanted = Vec::new();
    each_answer(grid, true, &mut |answer, legal| wanted.extend(legal.then(|| answer.clone())));
    let fewest = wanted.iter().map(Answer::erased).min();
    wanted.retain(|answer| Some(answer.erased()) == fewest);
    let fits = |answer: &Answer, marks: &Marks| {
        marks.iter().all(|(&(row, col), &erased)| answer.get(row, col).is_none() == erased)
    };

    let (mut marks, mut before_guesses, mut reached, mut used) =
        (Marks::new(), Vec::new(), None, BTreeSet::new());
    for line in &lines {
        let (cells, text) = (cells_in(line), line.trim_start());
        for &(row, col) in &cells {
            let name = format!(
                "the {} in row {}, column {}",
                grid.get(row, col).unwrap(),
                row + 1,
                col + 1
            );
            assert!(line.contains(&name), "{line}");
        }
        let alive = wanted.iter().filter(|answer| fits(answer, &marks)).count();
        match text.split([' ', ':']).next().unwrap() {
            "Guess" => {
                before_guesses.push((cells[0], marks.clone()));
                assert_eq!(marks.insert(cells[0], text.contains("erase")), None);
            }
            verb @ ("Keep" | "Erase") => {
                let rule = *RULES.iter().find(|rule| text.contains(*rule)).unwrap();
                assert!(cites_rightly(grid, &marks, rule, &cells), "{grid}{line}");
                assert_eq!(marks.insert(cells[0], verb == "Erase"), None);
                assert_eq!(
                    wanted.iter().filter(|answer| fits(answer, &marks)).count(),
                    alive,
                    "{grid}{line}"
                );
                used.insert(rule);
            }
            "Undo" => {
                let (cell, earlier) = before_guesses.pop().unwrap();
                assert_eq!((cell, alive), (cells[0], 0), "{grid}{line}");
                marks = earlier;
            }
            "Answer" => {
                let answer = Answer::new(grid, |row, col| marks[&(row, col)]);
                wanted.retain(|smallest| smallest.erased() < answer.erased());
                reached = Some(answer);
            }
            "Dead" | "Done" => assert_eq!(alive, 0, "{grid}{line}"),
            _ => panic!("{line}"),
        }
    }
    assert!(before_guesses.is_empty() && wanted.is_empty());
    assert_eq!(reached, outcome.answer);
    used
}

#[test]
fn every_step_is_sound_and_the_steps_reach_the_answer() {
    let (mut random, mut used) = (Random(1), BTreeSet::new());
    for (size, most) in [(4, 4), (4, 6), (5, 8), (6, 12)].repeat(200) {
        used.extend(replay(&random_grid(&mut random, size, most)));
    }
    assert_eq!(used, BTreeSet::from(RULES));
}

#[test]
fn the_board_comes_first_and_at_each_guess_and_no_line_is_too_wide() {
    let mut random = Random(2);
    let deep =
        include_str!("../../../fixtures/hitori/extra/separate_groups.in")[3..].parse().unwrap();
    for grid in
        [deep, random_grid(&mut random, 15, 4_000_000_000), random_grid(&mut random, 15, 60)]
    {
        let mut is_first = true;
        explain(&grid, |step| {
            let text = step.to_string();
            assert_eq!(text.contains("15 |"), is_first || text.contains("Guess"), "{text}");
            assert!(text.lines().all(|line| line.len() <= 80 && line == line.trim_end()), "{text}");
            is_first = false;
        });
    }
}
