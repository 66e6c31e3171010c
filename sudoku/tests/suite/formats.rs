//! The forms in which people save puzzles, and the slips that must not be misread.

use std::fs;
use std::io::Read;

use sudoku::{Puzzles, Sudoku};

use crate::SAMPLE;
use crate::random::Random;
use crate::runner::{fixture, run};

fn files(folder: &str) -> Vec<(String, Vec<u8>)> {
    let entries = fs::read_dir(fixture(folder)).unwrap().map(Result::unwrap);
    let mut files: Vec<_> = entries
        .map(|it| (it.file_name().into_string().unwrap(), fs::read(it.path()).unwrap()))
        .collect();
    files.sort();
    assert!(!files.is_empty());
    files
}

fn one_line() -> String {
    SAMPLE.replace('\n', "")
}

/// The sample with each row rewritten. Blanks come as `0`.
fn each_row(rewrite: impl Fn(usize, Vec<String>) -> String) -> String {
    let cells = |row: &str| row.replace('*', "0").chars().map(String::from).collect();
    SAMPLE.lines().enumerate().map(|(i, row)| rewrite(i, cells(row)) + "\n").collect()
}

/// The line at which reading `text` stops, and the message.
fn refusal(text: &str) -> (u64, String) {
    let error = Puzzles::new(text.as_bytes())
        .find_map(Result::err)
        .unwrap_or_else(|| panic!("read: {text}"));
    (error.line().unwrap(), error.to_string())
}

/// Gives its bytes one at a time, as a slow pipe may.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

#[test]
fn every_ordinary_file_is_the_sample_however_it_arrives() {
    for (name, bytes) in files("ordinary") {
        let whole: Vec<_> = Puzzles::new(&bytes[..]).map(Result::unwrap).collect();
        assert!(whole.len() == 1 && whole[0].sudoku.to_string() == SAMPLE, "{name}");
        assert_eq!(Puzzles::new(Trickle(&bytes)).map(Result::unwrap).collect::<Vec<_>>(), whole);
    }
}

#[test]
fn every_broken_file_is_refused_with_the_line_that_its_name_gives() {
    for (name, bytes) in files("broken") {
        let output = run(&[], bytes);
        assert!(output.status == 1 && output.err.lines().count() == 1, "{name}");
        if let Some((line, _)) = name.strip_prefix("line").and_then(|rest| rest.split_once('_')) {
            assert!(
                output.err.replace(':', " ").contains(&format!("line {line} ")),
                "{name}: {}",
                output.err
            );
        }
    }
}

#[test]
fn other_forms_of_the_same_kinds_are_read() {
    let (line, solution) =
        (one_line(), include_str!("../../../fixtures/sudoku/handout/sample.out").replace('\n', ""));
    let titles = [
        "Sudoku 2026-12-25, no. 123456",
        "Puzzle 123456789",
        "No. 123456",
        "Puzzle001",
        "17.",
        "2026-12-25",
        "*** Hard ***",
        "数独 1",
        "A,B,C,D,E,F,G,H,I",
        "c1;c2;c3;c4;c5;c6;c7;c8;c9",
        "Monday,,,,,,,,",
        "[Puzzle]",
    ];
    let frames = [
        "*---*---*---*",
        "*-*-*-*-*-*-*-*-*-*",
        "___________",
        ".-------.-------.-------.",
        "+===+===+===+",
        "╔═══╤═══╤═══╗",
        "|:-:|:-:|",
        "___________________",
        "```",
    ];
    let forms = [
        each_row(|_, row| format!("| {} |", row.join(" | "))),
        each_row(|_, row| format!("║{}║", row.join("│"))),
        each_row(|_, row| format!("\"{}\"", row.join("\",\"")).replace('0', "")),
        each_row(|_, row| format!("\t{},", row.join(", "))),
        each_row(|i, row| {
            format!("{}{{{}}},", if i == 0 { "int grid[9][9] = {" } else { "" }, row.join(", "))
        }) + "};",
        each_row(|i, row| row.concat() + if i == 3 { "\n" } else { "" }),
        each_row(|_, row| row.concat()).replace('\n', "/"),
        each_row(|_, row| format!("{row:?},")).replace('\n', " "),
        format!("quizzes,solutions\n{line},{solution}"),
        format!("Puzzle #12: {line} (rated 2.6)"),
    ];
    let titled = titles.map(|title| format!("{title}\n{SAMPLE}"));
    let framed = frames.map(|frame| format!("{frame}\n{SAMPLE}{frame}"));
    for text in forms.iter().chain(&titled).chain(&framed) {
        assert_eq!(
            text.parse::<Sudoku>().map(|it| it.to_string()).map_err(|it| it.to_string()).as_deref(),
            Ok(SAMPLE),
            "{text}"
        );
    }
    let in_windows_1252 = [b"R\xE4tsel 1\n", SAMPLE.as_bytes()].concat();
    assert_eq!(run(&[], in_windows_1252), run(&[], SAMPLE));
}

#[test]
fn nine_blanks_are_a_row() {
    for row in ["*********", "_________", "|...|...|...|", ",,,,,,,,", "\t\t\t\t\t\t\t\t"] {
        let sudoku: Sudoku = format!("{row}\n{}", &SAMPLE[10..]).parse().unwrap();
        assert_eq!(sudoku.to_string(), format!("*********\n{}", &SAMPLE[10..]));
    }
}

#[test]
fn a_slip_in_row_1_is_not_a_title() {
    let rows = [
        "x****329*",
        "ab***329*",
        "OOOOO329O",
        "x x x x x 3 2 9 x",
        "xxxxxxxxx",
        ",,,,,NaN,2,9,",
        "\t\t\t\t\tx\t\t\t",
        ",,,,,3.0,2.0,9.0,",
        "-----329-",
        "********",
        "0 0 0 0 0 32 9 0",
        "*****329* easy",
        "0 0 0 0 0 3 2 9 0 easy",
    ];
    for row in rows {
        assert_eq!(refusal(&format!("{row}\n{}", &SAMPLE[10..])).0, 1, "{row}");
    }
}

#[test]
fn nothing_is_dropped_or_shifted_in_silence() {
    let line = one_line();
    for (text, number, cause) in [
        (format!("7 {}", &line[1..]), 1, "unevenly"),
        (format!("id,puzzle\n00c4f19e27ab,{}\n{line}", &line[1..]), 2, "80 cells"),
        (format!("id,puzzle\nfirst,{}\n{line}", line[..30].replace('*', "0")), 2, "30 cells"),
        (format!("Easy\n{line}\n{}\n{line}", line.replace('*', "x")), 3, "has 'x'"),
        (",,,,,3,2,9,,".to_owned(), 1, "10 fields"),
        ("[\n[\n0,\n0,".to_owned(), 3, "1 cell"),
        (format!("{SAMPLE}*********\n\n{}", &SAMPLE[10..]), 10, "a row on its own"),
        (format!("{line} {line}"), 1, "more than one puzzle"),
        (format!("{line}\nnot a puzzle\n{line}"), 2, "no puzzle and no title"),
        (format!("{SAMPLE}Thanks for playing"), 10, "no puzzle and no title"),
        (format!("{}\n{SAMPLE}", &SAMPLE[..80]), 8, "after 8 rows"),
        (format!("{}Grid 02\n{SAMPLE}", &SAMPLE[..80]), 9, "needs its row 9"),
        (
            format!("{}{SAMPLE}", each_row(|i, row| format!("row{i}: {}", row.concat()))),
            1,
            "no puzzle and no title",
        ),
    ] {
        let (at, message) = refusal(&text);
        assert!(at == number && message.contains(cause), "{text}\n{message}");
    }
    assert_eq!(format!("{line}\n{line}").parse::<Sudoku>().unwrap_err().line(), Some(2));
}

#[test]
fn whatever_parses_prints_and_parses_back() {
    let (mut random, mut parsed) = (Random(1), 0);
    for (_, bytes) in files("ordinary") {
        for _ in 0..2_000 {
            if let Ok(sudoku) = random.mutate(&String::from_utf8_lossy(&bytes)).parse::<Sudoku>() {
                assert_eq!(sudoku.to_string().parse::<Sudoku>().unwrap(), sudoku);
                assert_eq!(format!("{sudoku:#}").parse::<Sudoku>().unwrap(), sudoku);
                parsed += 1;
            }
        }
    }
    assert!(parsed > 1_000);
}
