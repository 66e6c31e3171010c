//! Replays the words of an explanation on pencil marks of its own, and checks each step's premise.

use std::collections::BTreeSet;

use crate::puzzles::{Digits, are_peers, digits, mixed_puzzles, sudoku};

const RULES: [&str; 6] = [
    "naked single",
    "hidden single",
    "locked candidates",
    "naked pair",
    "hidden pair",
    "guess failed",
];

/// What a piece of a sentence names.
#[derive(Default)]
struct Named {
    cells: Vec<usize>,
    units: Vec<Vec<usize>>,
    digits: Vec<u8>,
}

fn named(text: &str) -> Named {
    let words: Vec<&str> =
        text.split([' ', ',', ';', '.', '(', ')']).filter(|word| !word.is_empty()).collect();
    let index = |word: &str| word.parse::<usize>().ok().map(|number| number - 1);
    let (mut named, mut rest) = (Named::default(), &words[..]);
    loop {
        rest = match rest {
            ["row", row, "column", col, rest @ ..] => {
                named.cells.push(9 * index(row).unwrap() + index(col).unwrap());
                rest
            }
            [kind @ ("row" | "column" | "box"), number, rest @ ..] => {
                let unit_of = |cell: &usize| match *kind {
                    "row" => cell / 9,
                    "column" => cell % 9,
                    _ => cell / 27 * 3 + cell % 9 / 3,
                };
                named
                    .units
                    .push((0..81).filter(|cell| Some(unit_of(cell)) == index(number)).collect());
                rest
            }
            [word, rest @ ..] => {
                named.digits.extend(word.parse::<u8>());
                rest
            }
            [] => return named,
        };
    }
}

#[derive(Clone)]
struct Marks {
    digits: Digits,
    removed: BTreeSet<(usize, u8)>,
}

impl Marks {
    fn fits(&self, cell: usize, digit: u8) -> bool {
        let taken = (0..81).any(|peer| are_peers(cell, peer) && self.digits[peer] == digit);
        self.digits[cell] == 0 && !taken && !self.removed.contains(&(cell, digit))
    }

    fn candidates(&self, cell: usize) -> Vec<u8> {
        (1..=9).filter(|&digit| self.fits(cell, digit)).collect()
    }

    fn places(&self, unit: &[usize], digit: u8) -> Vec<usize> {
        unit.iter().copied().filter(|&cell| self.fits(cell, digit)).collect()
    }

    /// Whether `rule`, with what it cites in `why`, allows placing or removing `digit` in `cell`.
    fn allows(&self, rule: &str, why: &Named, cell: usize, digit: u8) -> bool {
        let elsewhere_in = |unit: &[usize]| unit.contains(&cell) && !why.cells.contains(&cell);
        match (rule, &why.units[..]) {
            ("naked single", units) => {
                let cites_all_others =
                    (1..=9).all(|other| why.digits.contains(&other) == (other != digit));
                self.candidates(cell) == [digit]
                    && cites_all_others
                    && units.iter().all(|unit| unit.contains(&cell))
            }
            ("hidden single", [unit]) => {
                let blocks = |blank: usize, cited: usize| match self.digits[cited] {
                    0 => cited == blank && self.removed.contains(&(blank, digit)),
                    held => held == digit && are_peers(blank, cited),
                };
                let mut others =
                    unit.iter().filter(|&&other| other != cell && self.digits[other] == 0);
                self.places(unit, digit) == [cell]
                    && others.all(|&blank| why.cells.iter().any(|&cited| blocks(blank, cited)))
            }
            ("locked candidates", [home, other]) => {
                let all_inside = why.cells.iter().all(|place| other.contains(place));
                !why.cells.is_empty()
                    && self.places(home, digit) == why.cells
                    && all_inside
                    && elsewhere_in(other)
            }
            ("naked pair", [unit]) => {
                let is_pair = why
                    .cells
                    .iter()
                    .all(|&it| unit.contains(&it) && self.candidates(it) == why.digits);
                is_pair
                    && why.cells[0] != why.cells[1]
                    && why.digits.contains(&digit)
                    && elsewhere_in(unit)
            }
            ("hidden pair", [unit]) => {
                let is_pair = why.digits.iter().all(|&it| self.places(unit, it) == why.cells);
                is_pair
                    && why.digits[0] != why.digits[1]
                    && !why.digits.contains(&digit)
                    && why.cells.contains(&cell)
            }
            _ => false,
        }
    }

    fn is_dead_end(&self, why: &Named) -> bool {
        match (&why.cells[..], &why.units[..], &why.digits[..]) {
            (&[cell], [], []) => self.digits[cell] == 0 && self.candidates(cell).is_empty(),
            ([], [unit], &[digit]) => {
                self.places(unit, digit).is_empty()
                    && unit.iter().all(|&cell| self.digits[cell] != digit)
            }
            _ => false,
        }
    }
}

/// Returns the rules that were used.
fn replay(puzzle: &Digits) -> BTreeSet<&'static str> {
    let mut lines = Vec::new();
    sudoku(puzzle).explain(|step| {
        let text = step.to_string();
        let (board, words): (Vec<&str>, Vec<&str>) =
            text.lines().map(str::trim).partition(|line| line.contains(['|', '+']));
        let is_more = words[0].starts_with("Remove") || words[0].starts_with("Guess");
        assert_eq!(board.len(), if lines.is_empty() || is_more { 11 } else { 0 }, "{text}");
        assert!(text.lines().all(|line| line.len() <= 80 && line == line.trim_end()), "{text}");
        lines.push(words.join(" "));
    });
    let mut marks = Marks { digits: *puzzle, removed: BTreeSet::new() };
    let (mut before_guesses, mut undone, mut dead, mut used) =
        (Vec::new(), None, false, BTreeSet::new());
    for line in &lines {
        let (what, why) = line.trim_start().split_once(':').unwrap_or((line.trim_start(), ""));
        let (verb, subject, cited) = (what.split(' ').next().unwrap(), named(what), named(why));
        match verb {
            "Place" | "Remove" => {
                let rule = *RULES.iter().find(|rule| why.contains(*rule)).unwrap();
                let before = marks.clone();
                for (&cell, &digit) in subject.cells.iter().zip(&subject.digits) {
                    let just_undone =
                        rule == "guess failed" && undone.take() == Some((cell, digit));
                    assert!(
                        before.fits(cell, digit)
                            && (just_undone || before.allows(rule, &cited, cell, digit)),
                        "{line}"
                    );
                    marks.removed.insert((cell, digit));
                    marks.digits[cell] = if verb == "Place" { digit } else { 0 };
                }
                used.insert(rule);
            }
            "Guess" => {
                let (cell, digit) = (cited.cells[0], cited.digits[0]);
                assert!(marks.fits(cell, digit), "{line}");
                before_guesses.push((cell, digit, marks.clone()));
                marks.digits[cell] = digit;
            }
            "Dead" => dead = marks.is_dead_end(&cited),
            "Undo" => {
                let (cell, digit, earlier) = before_guesses.pop().unwrap();
                assert!(
                    std::mem::take(&mut dead)
                        && subject.cells == [cell]
                        && subject.digits == [digit],
                    "{line}"
                );
                (marks, undone) = (earlier, Some((cell, digit)));
            }
            _ => assert!(verb == "Done" || line.contains("several solutions"), "{line}"),
        }
    }
    match sudoku(puzzle).search(1).first {
        Some(solution) => {
            let has = |verb| lines.iter().any(|line| line.starts_with(verb));
            let level = if has("Guess") {
                "hard"
            } else if has("Remove") {
                "medium"
            } else {
                "easy"
            };
            assert!(lines.last().unwrap().contains(level));
            assert_eq!(sudoku(puzzle).level().unwrap().to_string(), level);
            assert_eq!(marks.digits, digits(&solution));
        }
        None => assert!(dead && before_guesses.is_empty()),
    }
    used
}

#[test]
fn every_step_is_sound_and_the_steps_reach_the_answer() {
    let used: BTreeSet<&str> =
        mixed_puzzles(1).take(300).chain([[0; 81]]).flat_map(|puzzle| replay(&puzzle)).collect();
    assert_eq!(used, BTreeSet::from(RULES));
}
