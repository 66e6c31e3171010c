//! The promise that no puzzle is lost in silence.

use sudoku::{Puzzles, Sudoku};

use crate::harness::random::Random;
use crate::harness::runner::files;
use crate::puzzles::{minimal_puzzle, sudoku};

/// Lists as people keep them: what stands above, and each puzzle's lines. `N` is its number, `H` an
/// id, `P` its 81 cells and `R` its next row. Last comes the blank; a comma is 0 with commas.
const LISTS: [(&str, &str, char); 16] = [
    ("", "P", '.'),
    ("", "P", '0'),
    ("", "P", 'x'),
    ("", "P", '-'),
    ("My puzzles\n", "P", '*'),
    ("", "Puzzle N\nP", '.'),
    ("", "# level N\nP", '.'),
    ("", "P\nNumber of Givens: 26\nDifficulty: Easy", '.'),
    ("id,puzzle,clues,level\n", "N,P,26,easy", '0'),
    ("Puzzle,Time (milliseconds),\n", "P,0.017,", '.'),
    ("", "H P  2.6", '0'),
    ("", r#"{"id": N, "puzzle": "P"}"#, '0'),
    ("<opensudoku>\n", r#"  <game data="P" />"#, '0'),
    ("", "Grid N\nR\nR\nR\nR\nR\nR\nR\nR\nR", '0'),
    ("", "R\nR\nR\nR\nR\nR\nR\nR\nR\n", '*'),
    ("", "[[R],\n[R],\n[R],\n[R],\n[R],\n[R],\n[R],\n[R],\n[R]]", ','),
];

fn list(random: &mut Random, (above, each, blank): (&str, &str, char)) -> Vec<Vec<char>> {
    let mut text = above.to_owned();
    for number in 1..=3 {
        let cells = format!("{:#}", sudoku(&minimal_puzzle(random)));
        let cells = cells.trim().replace('*', &blank.to_string().replace(',', "0"));
        let mut rows = cells
            .as_bytes()
            .chunks(9)
            .map(|row| row.iter().map(|&cell| char::from(cell).to_string()).collect::<Vec<_>>());
        for (i, symbol) in each.char_indices() {
            let is_mark = !each[i + 1..].starts_with(char::is_lowercase);
            text += &match symbol {
                'N' if is_mark => number.to_string(),
                'H' => format!("{:012x}", random.below(1 << 48)),
                'P' if is_mark => cells.clone(),
                'R' => rows.next().unwrap().join(if blank == ',' { ", " } else { "" }),
                other => other.to_string(),
            };
        }
        text += "\n";
    }
    text.lines().map(|line| line.chars().collect()).collect()
}

/// Glues, cuts, overwrites or swaps something in one line.
fn damage(random: &mut Random, lines: &mut Vec<Vec<char>>) {
    let strays = [
        "Puzzle 2", "#easy", "abc", "#", "x", " ", ",", "\t", "[", "]", "\"", "-", "7", "//",
        "3.29E+75", "é",
    ];
    let stray = strays[random.below(strays.len())].chars();
    let at = random.below(lines.len());
    let length = lines[at].len();
    let (a, b) = (random.below(length.max(1)), random.below(length.max(1)));
    match random.below(8) {
        _ if length == 0 => lines[at].extend(stray),
        0 if at + 1 < lines.len() => {
            let next = lines.remove(at + 1);
            lines[at].extend(next);
        }
        0 | 1 => lines[at].extend(stray),
        2 => drop(lines[at].splice(a..a, stray)),
        3 => lines[at].truncate(a + 1),
        4 => drop(lines[at].drain(a.min(b)..a.max(b).min(a.min(b) + 40))),
        5 => drop(lines[at].splice(a..(a + stray.clone().count()).min(length), stray)),
        6 => drop(lines[at].splice(0..random.below(2), stray)),
        _ => lines[at].swap(a, b),
    }
}

/// Whether all three puzzles are read, or an error names a line.
fn loses_nothing(bytes: &[u8]) -> bool {
    match Puzzles::new(bytes).collect::<Result<Vec<_>, _>>() {
        Ok(puzzles) => puzzles.len() == 3,
        Err(error) => error.line().is_some(),
    }
}

/// Whether `line` is a frame, as the reference defines one.
fn is_a_frame(line: &str) -> bool {
    let blanks = line.matches(['*', '.', '_']).count();
    !line.contains(char::is_alphanumeric)
        && (line.contains('-') || blanks == 0 || (11..=60).contains(&blanks))
}

/// The puzzles of `text` up to its first error.
fn puzzles(text: &str) -> Vec<Sudoku> {
    Puzzles::new(text.as_bytes()).flatten().map(|it| it.sudoku).collect()
}

#[test]
#[ignore = "slow"]
fn a_damaged_line_costs_no_puzzle_or_is_named() {
    let mut random = Random(1);
    let text = |lines: &[Vec<char>]| {
        lines.iter().map(|line| String::from_iter(line) + "\n").collect::<String>()
    };
    for kind in LISTS.repeat(10) {
        let whole = list(&mut random, kind);
        let right = puzzles(&text(&whole));
        assert_eq!(right.len(), 3);
        let first = whole.iter().position(|line| line.len() >= 81).unwrap_or(0);
        for _ in 0..300 {
            let mut lines = whole.clone();
            damage(&mut random, &mut lines);
            // The reference admits that what is left of a puzzle's line may look like a comment,
            // a frame or a title. Then the list is right as it stands.
            let is_new = |line: &&Vec<char>| !whole.contains(line);
            let line = lines.iter().find(is_new).map(String::from_iter).unwrap_or_default();
            let is_comment = (line.trim().starts_with("# ") || line.trim().starts_with("// "))
                && lines.len() == whole.len();
            // Only a line that held a whole puzzle can lose it by turning into a frame.
            let is_frame = is_a_frame(&line) && whole.iter().any(|line| line.len() >= 81);
            let is_heading = lines[..=first] != whole[..=first]
                && (line.trim().len() <= 5
                    || whole[first].starts_with(&Vec::from_iter(line.chars())))
                && line.matches(|it| "0123456789.*".contains(it)).count() <= 12;
            if !(line.trim().is_empty() || is_comment || is_frame || is_heading) {
                assert!(loses_nothing(text(&lines).as_bytes()), "{}", text(&lines));
                // A changed digit makes another good puzzle. No other puzzle may change with it.
                let read = puzzles(&text(&lines));
                let changed = read.iter().zip(&right).filter(|(read, right)| read != right).count();
                assert!(changed <= usize::from(lines.len() == whole.len()), "{}", text(&lines));
            }
        }
    }
}

#[test]
fn the_damaged_lists_among_the_fixtures_lose_nothing() {
    for (name, bytes) in files("three_puzzles") {
        assert!(loses_nothing(&bytes), "{name}");
    }
}
