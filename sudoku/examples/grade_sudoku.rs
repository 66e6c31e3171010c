//! Grades answers to the Sudoku hand-out. `fixtures/grader/README.md` is the manual.

#[path = "../../fixtures/grader/mod.rs"]
pub mod grader;

use std::process::ExitCode;

use sudoku::Sudoku;

use grader::{Assignment, Case, Form, Kind, Verdict, Way};

const SAMPLE: &str = include_str!("../../fixtures/sudoku/handout/sample.in");
const SOLVED: &str = include_str!("../../fixtures/sudoku/handout/sample.out");
const NEEDS_A_GUESS: &str = include_str!("../../fixtures/sudoku/extra/explain_guess.in");
const SEVERAL_SOLUTIONS: &str = include_str!("../../fixtures/sudoku/extra/several_solutions.in");

/// The rows and columns that `()` must refuse.
const OUTSIDE: &str = "-1,4 9,4 4,-1 4,9";

const CLASS: Form = Form::Class {
    name: "Sudoku",
    driver: include_str!("../../fixtures/grader/sudoku_driver.cpp"),
    members: &[
        ("HAS_SOLVE", "sudoku.Solve()"),
        ("HAS_SAVE", "sudoku.Save(file)"),
        ("HAS_PRINT", "std::cout << sudoku"),
        ("HAS_INDEX", "sudoku(row, col)"),
    ],
};

fn main() -> ExitCode {
    let solving = |name: &str, text: &str| solving(name, text).expect("the cases are well-formed");
    // Half of the cases need a search, so a class that solves nothing gets half the points at most.
    let cases = vec![
        solving("the hand-out's puzzle", SAMPLE),
        solving("a puzzle that needs a guess", NEEDS_A_GUESS),
        solving("a puzzle with several solutions", SEVERAL_SOLUTIONS),
        solving("the hand-out's puzzle, mirrored", &mirrored(SAMPLE)),
        solving("another puzzle that needs a guess", &mirrored(NEEDS_A_GUESS)),
        solving("a grid with only its last cell blank", &format!("{}*", &SOLVED[..88])),
        solving("a grid with its first row blank", &format!("*********{}", &SOLVED[9..])),
        Case { kind: Kind::Other, ..solving("a grid that is full already", SOLVED) },
        member("Save, solved", SOLVED, "save", &["HAS_SAVE"], judge_format),
        member("Save, unsolved", SAMPLE, "save", &["HAS_SAVE"], judge_format),
        member("<<", SAMPLE, "print", &["HAS_PRINT"], judge_format),
        member("()", SAMPLE, "index", &["HAS_INDEX"], judge_cells),
        member("() throws outside the grid", SAMPLE, OUTSIDE, &["HAS_INDEX"], judge_throws),
        member("() throws OutOfBounds", SAMPLE, OUTSIDE, &["HAS_INDEX"], judge_exception),
    ];
    grader::main(Assignment { cases, own_case: self::solving, form: CLASS })
}

fn mirrored(grid: &str) -> String {
    grid.lines().flat_map(|row| row.chars().rev().chain(['\n'])).collect()
}

/// A case for the constructor and `Solve`. The solution is read through `Save`, `<<` or `()`.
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
    Ok(Case { name: name.to_owned(), ways, kind: Kind::Solving, judge })
}

/// A case for one other member, which takes `steps` on the grid `text`.
fn member(
    name: &str,
    text: &'static str,
    steps: &str,
    members: &'static [&'static str],
    judge: fn(&str, &str) -> Verdict,
) -> Case {
    let ways = vec![Way {
        input: text.to_owned(),
        steps: steps.split(' ').map(str::to_owned).collect(),
        members,
        ..Way::default()
    }];
    Case {
        name: name.to_owned(),
        ways,
        kind: Kind::Other,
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

fn judge_throws(_: &str, results: &str) -> Verdict {
    let is_cut_off = results.lines().count() < OUTSIDE.split(' ').count();
    let wrong = results.lines().find(|result| !result.contains("throws"));
    let wrong = wrong.or(is_cut_off.then_some("it ends the program"));
    wrong.map_or(Ok(()), |result| Err(format!("{result}, but must throw OutOfBounds")))
}

fn judge_exception(_: &str, results: &str) -> Verdict {
    let is_right = |result: &&str| result.replace('_', "").to_lowercase().contains("outofbound");
    let thrown: Vec<&str> = results.lines().filter(|result| result.contains("throws")).collect();
    let wrong = thrown.iter().copied().find(|result| !is_right(result));
    let wrong = wrong.or(thrown.is_empty().then_some("it throws nothing"));
    wrong.map_or(Ok(()), |result| Err(format!("{result}, but must throw OutOfBounds")))
}
