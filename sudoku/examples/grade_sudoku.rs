//! Grades answers to the Sudoku hand-out. `fixtures/README.md` is the manual.

#[path = "../../fixtures/grader/mod.rs"]
pub mod grader;

use std::process::ExitCode;

use sudoku::Sudoku;

use grader::{Assignment, Case, Form, Verdict, Way};

const SAMPLE: &str = include_str!("../../fixtures/sudoku/handout/sample.in");
const SOLVED: &str = include_str!("../../fixtures/sudoku/handout/sample.out");
const NEEDS_A_GUESS: &str = include_str!("../../fixtures/sudoku/extra/explain_guess.in");
const SEVERAL_SOLUTIONS: &str = include_str!("../../fixtures/sudoku/extra/several_solutions.in");

const CLASS: Form = Form::Class {
    name: "Sudoku",
    driver: include_str!("../../fixtures/grader/sudoku_driver.cpp"),
    members: &[
        ("HAS_SOLVE", "Solve"),
        ("HAS_SAVE", "Save"),
        ("HAS_PRINT", "<<"),
        ("HAS_INDEX", "()"),
    ],
};

fn main() -> ExitCode {
    let solving = |name: &str, text: &str| solving(name, text).expect("the cases are well-formed");
    let cases = vec![
        solving("the hand-out's puzzle", SAMPLE),
        solving("a puzzle that needs a guess", NEEDS_A_GUESS),
        solving("a puzzle with several solutions", SEVERAL_SOLUTIONS),
        solving("a grid that is full already", SOLVED),
        member("Save, solved", SOLVED, "save", &["HAS_SAVE"], judge_format),
        member("Save, unsolved", SAMPLE, "save", &["HAS_SAVE"], judge_format),
        member("<<", SAMPLE, "print", &["HAS_PRINT"], judge_format),
        member("()", SAMPLE, "index", &["HAS_INDEX"], judge_cells),
        member("OutOfBounds for row -1", SAMPLE, "-1,4", &["HAS_INDEX"], judge_throw),
        member("OutOfBounds for row 9", SAMPLE, "9,4", &["HAS_INDEX"], judge_throw),
        member("OutOfBounds for column -1", SAMPLE, "4,-1", &["HAS_INDEX"], judge_throw),
        member("OutOfBounds for column 9", SAMPLE, "4,9", &["HAS_INDEX"], judge_throw),
    ];
    grader::main(Assignment { cases, own_case: self::solving, form: CLASS })
}

/// A case for the constructor and `Solve`. Their work is seen through whichever member shows it.
fn solving(name: &str, text: &str) -> Result<Case, String> {
    let puzzle = text.parse::<Sudoku>().map_err(|error| error.to_string())?;
    puzzle.clone().solve().map_err(|error| error.to_string())?;
    let way = |steps: &[&str], members: &'static [&'static str], remark: &'static str| Way {
        input: puzzle.to_string(),
        steps: steps.iter().map(|&step| step.to_owned()).collect(),
        members,
        remark,
        ..Way::default()
    };
    let ways = vec![
        way(&[], &["HAS_SOLVE", "HAS_SAVE"], ""),
        way(
            &["solve", "print"],
            &["HAS_SOLVE", "HAS_PRINT"],
            "Save shows no solution, so Solve is seen through <<.",
        ),
        way(
            &["solve", "index"],
            &["HAS_SOLVE", "HAS_INDEX"],
            "Save shows no solution, so Solve is seen through ().",
        ),
    ];
    let judge = Box::new(move |saved: &str| judge_solution(&puzzle, saved));
    Ok(Case { name: name.to_owned(), ways, has_solutions: true, judge })
}

/// A case for one other member, which takes `step` on the grid `text`.
fn member(
    name: &str,
    text: &'static str,
    step: &str,
    members: &'static [&'static str],
    judge: fn(&str, &str) -> Verdict,
) -> Case {
    let ways = vec![Way {
        input: text.to_owned(),
        steps: vec![step.to_owned()],
        members,
        ..Way::default()
    }];
    Case {
        name: name.to_owned(),
        ways,
        has_solutions: true,
        judge: Box::new(move |result| judge(text, result)),
    }
}

fn judge_solution(puzzle: &Sudoku, saved: &str) -> Verdict {
    let mut answer: Sudoku = saved.parse().map_err(|error| format!("OUT is no grid: {error}"))?;
    let shown = answer.to_string().trim_end().replace('\n', " / ");
    let wrong = |rule: String| format!("[{shown}] is no solution: {rule}");
    for (row, col) in (0..81).map(|cell| (cell / 9, cell % 9)) {
        let cell = format!("row {}, column {}", row + 1, col + 1);
        match (puzzle[(row, col)], answer[(row, col)]) {
            (_, 0) => return Err(wrong(format!("{cell} is blank"))),
            (given @ 1.., digit) if digit != given => {
                return Err(wrong(format!("{cell} was given as {given}")));
            }
            _ => {}
        }
    }
    // A full grid can fail only by a clash, and the error names it.
    answer.solve().map_err(|clash| wrong(clash.to_string().replace("is given", "stands")))
}

/// The hand-out's own sample has empty lines between its rows, so those do not matter.
fn judge_format(grid: &str, written: &str) -> Verdict {
    let mut lines = written.lines().map(str::trim_end).filter(|line| !line.is_empty());
    for (number, row) in (1..).zip(grid.lines()) {
        match lines.next() {
            Some(line) if line == row => {}
            Some(line) => {
                return Err(format!(
                    "row {number} is \"{line:.40}\", but the file format has \"{row}\""
                ));
            }
            None => return Err(format!("row {number} is missing")),
        }
    }
    lines.next().map_or(Ok(()), |line| Err(format!("\"{line:.40}\" follows the nine rows")))
}

fn judge_cells(grid: &str, returned: &str) -> Verdict {
    let mut values = returned.split_whitespace();
    for (at, digit) in grid.replace('\n', "").replace('*', "0").chars().enumerate() {
        let value = values.next().unwrap_or("nothing");
        if value != digit.to_string() {
            return Err(format!("({}, {}) returns {value}, not {digit}", at / 9, at % 9));
        }
    }
    Ok(())
}

fn judge_throw(_: &str, result: &str) -> Verdict {
    match result.split_once("throws") {
        Some((_, name)) if name.replace('_', "").to_lowercase().contains("outofbound") => Ok(()),
        _ => Err(format!("{}, but must throw OutOfBounds", result.trim())),
    }
}
