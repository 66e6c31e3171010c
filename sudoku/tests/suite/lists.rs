//! Lists of puzzles under ordinary titles and headers. Each list is built from its puzzles, so the
//! right reading is known.

use sudoku::{Puzzles, Sudoku};

use crate::harness::random::Random;
use crate::puzzles::{minimal_puzzle, sudoku};

const TITLES: &str = "Sudoku list|Sudoku list,,|Sudoku list,|Sudoku 2026,,|Dec 1, 2026|December 2026|\
    December 25 2026|Sudoku, 2026|Dec|A|X|1A|2nd list|2026-12-25|12/25/2026|2026-12-25 10:30|17|1.|\
    Puzzle|Puzzle 1:|Level 1 - easy|3 puzzles|9x9 grids|#### 1 ####|####1####|### 25/12/26|---------|\
    ********************|....................|[Easy]|Easy [set A|Easy {set A|\"Sudoku\"|Version 2.6";

/// A header, and a record in which `N` is the number, `P` the puzzle and `S` its solution.
const RECORDS: [(&str, &str); 14] = [
    ("puzzle", "P"),
    ("ids and puzzles", "00c4f19e27aN\nP"),
    ("9x9 grid,9x9 answer", "P,S"),
    ("puzzle,clues", "P,N"),
    ("name,puzzle", "first,P"),
    ("name,puzzle,level", "first,P,easy"),
    ("_id,puzzle,level", "N,P,easy"),
    ("id;9x9 grid;level", "N;P;easy"),
    ("1st\t2nd\t3rd", "N\tP\teasy"),
    ("| id | puzzle | level |\n|---|---|---|", "| N | P | easy |"),
    ("| name | puzzle |\n| --- | --- |", "| first | P |"),
    ("\"\",\"puzzle\"", "\"N\",\"P\""),
    ("month day puzzle", "December N P"),
    ("Easy [set A\n1", "puzzle N: P"),
];

fn puzzles(random: &mut Random, count: usize) -> Vec<Sudoku> {
    (0..count).map(|_| sudoku(&minimal_puzzle(random))).collect()
}

fn solved(puzzle: &Sudoku) -> Sudoku {
    puzzle.search(1).first.unwrap()
}

fn one_line(puzzle: &Sudoku) -> String {
    format!("{puzzle:#}").trim().to_owned()
}

/// Each row as its nine cells, with 0 for a blank.
fn rows(puzzle: &Sudoku) -> Vec<Vec<String>> {
    (0..9).map(|row| (0..9).map(|col| puzzle[(row, col)].to_string()).collect()).collect()
}

fn nested(puzzle: &Sudoku) -> String {
    format!("{:?}", rows(puzzle)).replace('"', "")
}

/// The puzzles that are read, and the line of the error that ends the reading.
fn read(text: &str) -> (Vec<Sudoku>, Option<u64>) {
    let (mut puzzles, mut line) = (Vec::new(), None);
    for result in Puzzles::new(text.as_bytes()) {
        match result {
            Ok(puzzle) => puzzles.push(puzzle.sudoku),
            Err(error) => line = error.line(),
        }
    }
    (puzzles, line)
}

#[test]
#[ignore = "slow"]
fn any_title_and_header_may_stand_above_the_records_and_be_repeated() {
    let mut random = Random(1);
    for title in TITLES.split('|') {
        for (header, record) in RECORDS {
            let (puzzles, blank) = (puzzles(&mut random, 3), ["*", ".", "0"][random.below(3)]);
            for above in [format!("{title}\n"), format!("{title}\n{header}\n")] {
                let (is_repeated, mut text) = (random.below(2) == 0, String::new());
                for (i, puzzle) in puzzles.iter().enumerate() {
                    text +=
                        if i == 0 || is_repeated && !header.ends_with('1') { &above } else { "" };
                    text += &record
                        .replace('N', &(i + 1).to_string())
                        .replace('P', &one_line(puzzle).replace('*', blank))
                        .replace('S', &one_line(&solved(puzzle)));
                    text += "\n";
                }
                assert_eq!(read(&text), (puzzles.clone(), None), "{text}");
            }
        }
    }
}

#[test]
fn any_title_may_stand_above_a_grid() {
    let puzzles = puzzles(&mut Random(2), 1);
    let spaced: String = rows(&puzzles[0]).iter().map(|row| row.join(" ") + "\n").collect();
    for title in TITLES.split('|') {
        for grid in [&puzzles[0].to_string(), &spaced, &nested(&puzzles[0])] {
            let text = format!("{title}\n1\n{grid}");
            assert_eq!(read(&text), (puzzles.clone(), None), "{text}");
        }
    }
}

#[test]
fn a_record_that_lost_its_puzzle_is_refused_wherever_it_stands() {
    let puzzles = puzzles(&mut Random(3), 3);
    let json = ("[", r#"{"id": N, "puzzle": "P"},"#);
    for (header, record) in RECORDS[4..12].iter().chain([&json]) {
        for lost in 0..3 {
            let mut text = format!("{header}\n");
            for (i, puzzle) in puzzles.iter().enumerate() {
                let cells = if i == lost { String::new() } else { one_line(puzzle) };
                text += &(record.replace('N', &(i + 1).to_string()).replace('P', &cells) + "\n");
            }
            let line = (header.lines().count() + lost + 1) as u64;
            // A list in brackets is read whole, so nothing of it is answered.
            let (text, answered) = if *header == "[" { (text + "]", 0) } else { (text, lost) };
            assert_eq!(read(&text), (puzzles[..answered].to_vec(), Some(line)), "{text}");
        }
    }
}

#[test]
fn a_separator_that_ends_every_row_never_fills_a_short_one() {
    let (mut random, array) = (Random(4), "int g[81] = {\n");
    let forms =
        [("", ",", ","), ("", ";", ";"), ("", "\t", "\t"), ("", " | ", " |"), (array, ", ", ",")];
    for (start, between, end) in forms {
        for (short, puzzle) in puzzles(&mut random, 9).into_iter().enumerate() {
            let text = |rows: &[Vec<String>]| {
                let rows: String = rows.iter().map(|row| row.join(between) + end + "\n").collect();
                format!("{start}{rows}{}", if start == array { "};" } else { "" })
            };
            let mut rows = rows(&puzzle);
            assert_eq!(read(&text(&rows)), (vec![puzzle], None));
            rows[short].remove(random.below(9));
            let line = if start == array { 2 } else { short as u64 + 1 };
            assert_eq!(read(&text(&rows)), (vec![], Some(line)), "{}", text(&rows));
        }
    }
}

#[test]
fn a_flat_array_may_have_any_number_of_cells_on_a_line_but_none_too_many() {
    let puzzles = puzzles(&mut Random(5), 1);
    for width in 1..=30 {
        let text = |cells: &[String]| {
            let lines: String = cells.chunks(width).map(|line| line.join(",") + ",\n").collect();
            format!("int g[81] = {{\n{lines}}};")
        };
        let mut cells = rows(&puzzles[0]).concat();
        assert_eq!(read(&text(&cells)), (puzzles.clone(), None), "{width}");
        cells.push("0".to_owned());
        assert!(read(&text(&cells)).1.is_some(), "{width}");
    }
}

#[test]
fn a_json_line_that_is_cut_among_its_cells_is_refused() {
    let puzzles = puzzles(&mut Random(6), 2);
    for (start, end) in [("", ""), (r#"{"id": 7, "grid": "#, "}")] {
        let [first, second] = [0, 1].map(|i| format!("{start}{}{end}", nested(&puzzles[i])));
        for length in start.len() + 3..second.len() - end.len() - 2 {
            for after in ["", &first] {
                let text = format!("{first}\n{}\n{after}", &second[..length]);
                let (read, line) = read(&text);
                assert!(read == puzzles[..1] && line.is_some(), "{text}");
            }
        }
    }
}

#[test]
fn a_solution_in_the_same_json_object_is_no_second_puzzle() {
    let puzzles = puzzles(&mut Random(7), 2);
    for write in [|it: &Sudoku| format!("{:?}", one_line(it)), nested] {
        let object = |a: &Sudoku, b: &Sudoku| {
            format!("{{\n \"a\": {},\n \"b\": {}\n}}\n", write(a), write(b))
        };
        let (puzzle, solution) = (&puzzles[0], &solved(&puzzles[0]));
        let text = object(puzzle, solution) + &object(solution, puzzle);
        assert_eq!(read(&text), (vec![puzzle.clone(); 2], None), "{text}");
        assert_eq!(read(&object(puzzle, &puzzles[1])), (puzzles.clone(), None));
        let apart = format!("[{{\"a\": {}}},\n{{\"a\": {}}}]", write(puzzle), write(solution));
        assert_eq!(read(&apart), (vec![puzzle.clone(), solution.clone()], None));
    }
}
