//! The forms in which people save puzzles, and the slips that must not be misread.

use std::io::Read;

use sudoku::{Puzzles, Sudoku};

use crate::SAMPLE;
use crate::harness::random::Random;
use crate::harness::runner::{files, run};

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
        format!(r#"{{"solution":"{solution}","puzzle":"{line}"}}"#),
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
}

#[test]
fn a_row_of_blanks_that_looks_like_a_frame_is_a_row_among_its_kind() {
    for row in [0, 4, 8] {
        let mut rows: Vec<&str> = SAMPLE.lines().collect();
        rows[row] = "*********";
        let stars = rows.join("\n") + "\n";
        let bars = |row: &str| {
            format!("{}|\n", row.chars().map(|cell| format!("|{cell}")).collect::<String>())
        };
        let table = rows.iter().map(|row| bars(row)).collect::<String>().replace('*', " ");
        for text in [
            stars.replace('*', "-"),
            format!("{}|{}\n{table}", bars("         "), "---|".repeat(9)),
            table,
        ] {
            assert_eq!(text.parse::<Sudoku>().unwrap().to_string(), stars, "{text}");
        }
    }
    assert_eq!(
        format!("---------\n{SAMPLE}---------").parse::<Sudoku>().unwrap().to_string(),
        SAMPLE
    );
}

#[test]
fn a_first_row_that_counts_up_is_a_header_only_above_nine_others() {
    let (header, rows) = ("1,2,3,4,5,6,7,8,9\n", each_row(|_, row| row.join(",")));
    let read = |text: String| {
        Puzzles::new(text.as_bytes()).map(|it| it.unwrap().sudoku.to_string()).collect::<Vec<_>>()
    };
    for between in ["", "\n", "Next\n"] {
        assert_eq!(read(format!("{header}{rows}{between}").repeat(2)), [SAMPLE; 2]);
        let own = format!("123456789\n{}", &SAMPLE[10..]);
        assert_eq!(read(format!("{header}{}{between}", &rows[18..]).repeat(2)), [&*own; 2]);
    }
}

#[test]
fn nine_blanks_are_a_row() {
    for row in ["*********", "_________", "|...|...|...|"] {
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
        "x x x x * 3 2 9 x",
        ",,,,,NaN,2,9,",
        "\t\t\t\t\tx\t\t\t",
        ",,,,,3.5,2.0,9.0,",
        "-----329-",
        "xxxxxxxxx",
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
        (format!("7 {}", &line[1..]), 1, "80 cells"),
        ("0 0 0 0 0 32 9 0".to_owned(), 1, "unevenly"),
        (format!("id,puzzle\n00c4f19e27ab,{}\n{line}", &line[1..]), 2, "80 cells"),
        (format!("id,puzzle\nfirst,{}\n{line}", line[..30].replace('*', "0")), 2, "30 cells"),
        (format!("Easy\n{line}\n{}\n{line}", line.replace('*', "o")), 3, "has 'o'"),
        (each_row(|_, row| row.join(",")).replacen("0,", ",,", 1), 1, "10 fields"),
        ("[\n[\n0,\n0,\n0,\n0]]".to_owned(), 3, "a list of 4 cells"),
        (format!("{SAMPLE}*********\n\n{}", &SAMPLE[10..]), 10, "the 10 rows"),
        (format!("{line} {line}"), 1, "more than one puzzle"),
        (format!("1,{line},26\n2,3.29E+75,26"), 2, "a spreadsheet has rounded"),
        (format!("id,puzzle\n1,\n2,{line}"), 2, "cut or missing"),
        (format!("id,puzzle,level\n1,,easy\n2,{line},easy"), 2, "cut or missing"),
        (format!(r#"[{{"id":1,"puzzle":"{line}"}},{{"id":2,"puzzle":""}}]"#), 1, "cut or missing"),
        (format!("{}{SAMPLE}", "#####329#\n".repeat(9)), 1, "has '#'"),
        (format!("#{line}"), 1, "put a space after it"),
        (SAMPLE.replace('*', " "), 1, "spaces for blanks"),
        ("1457 157 145 68 4678 3 2 9 14567".to_owned(), 1, "pencil marks"),
        ("3x3:e3_2_9b8_6_5f2c1e3_7a5_1b9g8b2_9a8_3e4c8f6_4_7b4_7_1e".to_owned(), 1, "game id"),
        (each_row(|_, row| row.join(", ").replace('0', "null")), 1, "null for a blank"),
        (
            each_row(|i, row| row.join(",").replace('0', "") + if i == 4 { "," } else { "" })
                .replace("9,,,,,,,,8,", ",9,,,,,,,,8,"),
            5,
            "11 fields",
        ),
        (
            each_row(|i, row| format!("{},{},", i + 1, row[1..].join(",").replace('0', ""))),
            1,
            "its first or its last",
        ),
        (format!("{}\n{SAMPLE}", &SAMPLE[..80]), 8, "the 8 rows"),
        (format!("{}Grid 02\n{SAMPLE}", &SAMPLE[..80]), 9, "needs its row 9"),
        (
            format!("{}{SAMPLE}", each_row(|i, row| format!("row{i}: {}", row.concat()))),
            1,
            "text beside",
        ),
    ] {
        let (at, message) = refusal(&text);
        assert!(at == number && message.contains(cause), "{text}\n{message}");
    }
    assert_eq!(format!("{line}\n{line}").parse::<Sudoku>().unwrap_err().line(), Some(2));
}

#[test]
#[ignore = "slow"]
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
