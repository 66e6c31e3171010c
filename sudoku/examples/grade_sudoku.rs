//! Grades answers to the Sudoku hand-out. `fixtures/grader/README.md` is the manual.

#[path = "../../fixtures/grader/mod.rs"]
pub mod grader;

use std::process::ExitCode;

use sudoku::Sudoku;

use grader::{Assignment, Case, Failure, Form, Kind, Seen, Verdict, Way};

const SAMPLE: &str = include_str!("../../fixtures/sudoku/handout/sample.in");
const SOLVED: &str = include_str!("../../fixtures/sudoku/handout/sample.out");
const NEEDS_A_GUESS: &str = include_str!("../../fixtures/sudoku/extra/explain_guess.in");
const SEVERAL_SOLUTIONS: &str = include_str!("../../fixtures/sudoku/extra/several_solutions.in");

/// The rows and columns that `()` must refuse.
const OUTSIDE: &str = "-1,4 9,4 4,-1 4,9";

const CLASS: Form = Form::Class {
    name: "Sudoku",
    driver: include_str!("../../fixtures/grader/build/sudoku_driver.cpp"),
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
        also_as_the_second("the hand-out's puzzle, mirrored", &mirrored(SAMPLE)),
        solving("another puzzle that needs a guess", &mirrored(NEEDS_A_GUESS)),
        also_as_the_second("a grid with only its last cell blank", &format!("{}*", &SOLVED[..88])),
        solving("a grid with its first row blank", &format!("*********{}", &SOLVED[9..])),
        Case { kind: Kind::Other, ..solving("a grid that is full already", SOLVED) },
        also_after_solve("Save, solved", SOLVED, "save", &["HAS_SAVE"], judge_format),
        Case {
            follow_ups: vec![beside_another()],
            ..member("Save, unsolved", SAMPLE, "old save", &["HAS_SAVE"], judge_format)
        },
        also_after_solve("<<", SAMPLE, "print", &["HAS_PRINT"], judge_format),
        also_after_solve("()", SAMPLE, "index", &["HAS_INDEX"], judge_cells),
        member("() throws outside the grid", SAMPLE, OUTSIDE, &["HAS_INDEX"], judge_throws),
        member("() throws OutOfBounds", SAMPLE, OUTSIDE, &["HAS_INDEX"], judge_exception),
    ];
    grader::main(Assignment { cases, own_case: self::solving, form: CLASS, needs_recursion: false })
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
        way(&["solve", "print"], &["HAS_SOLVE", "HAS_PRINT"], "Solve is seen through <<."),
        way(&["solve", "index"], &["HAS_SOLVE", "HAS_INDEX"], "Solve is seen through ()."),
    ];
    let judge = Box::new(move |saved: &str| judge_solution(&puzzle, saved));
    Ok(Case { name: name.to_owned(), ways, kind: Kind::Solving, judge, follow_ups: Vec::new() })
}

/// The same, but the puzzle must also be solved after the driver has solved another one. That one
/// has 17 blanks, so it is easier than the hand-out's puzzle, and harder than a single blank.
fn also_as_the_second(name: &str, text: &str) -> Case {
    let case = || solving(name, text).expect("the cases are well-formed");
    let mut second = case();
    second.ways[0].steps = vec!["solve".to_owned(), "save".to_owned()];
    for way in &mut second.ways {
        way.steps.insert(0, "earlier".to_owned());
    }
    let judge = second.judge;
    second.judge = Box::new(move |saved| after_step("another Sudoku is solved", judge(saved)));
    Case { follow_ups: vec![second], ..case() }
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
    let judge = Box::new(move |result: &str| judge(text, result));
    Case { name: name.to_owned(), ways, kind: Kind::Other, judge, follow_ups: Vec::new() }
}

/// The same, but if `Solve` works, the member must also show the solution afterwards.
fn also_after_solve(
    name: &str,
    text: &'static str,
    step: &str,
    members: &'static [&'static str],
    judge: fn(&str, &str) -> Verdict,
) -> Case {
    let mut after = member(name, SAMPLE, &format!("solve {step}"), members, judge);
    after.judge = Box::new(move |result| after_step("Solve", judge(SOLVED, result)));
    Case { follow_ups: vec![after], ..member(name, text, step, members, judge) }
}

/// Each object must have its own grid.
fn beside_another() -> Case {
    let judge =
        |grid: &str, saved: &str| after_step("a second Sudoku is made", judge_format(grid, saved));
    member("", SAMPLE, "second save", &["HAS_SAVE"], judge)
}

fn after_step(step: &str, verdict: Verdict) -> Verdict {
    verdict
        .map_err(|failure| Failure { text: format!("after {step}, {}", failure.text), ..failure })
}

fn judge_solution(puzzle: &Sudoku, saved: &str) -> Verdict {
    let unreadable = |error| Seen::NoAnswer.fail(format!("OUT is not a grid: {error}"));
    let answer = saved.parse::<Sudoku>().or_else(unreadable)?;
    let shown = answer.to_string().trim_end().replace('\n', " / ");
    let wrong = |seen: Seen, why: String| seen.fail(format!("[{shown}] is not a solution: {why}"));
    let mut cells = (0..81).map(|cell| (cell / 9, cell % 9));
    let name = |(row, col): (usize, usize)| format!("row {}, column {}", row + 1, col + 1);
    if let Some(cell) = cells.clone().find(|&cell| answer[cell] == 0) {
        wrong(Seen::BrokenRule, format!("{} is blank", name(cell)))
    } else if let Err(clash) = answer.clone().solve() {
        // A full grid can fail only by a clash, and the error names it.
        wrong(Seen::BrokenRule, clash.message("stands"))
    } else if let Some(cell) = cells.find(|&cell| puzzle[cell] != 0 && puzzle[cell] != answer[cell])
    {
        wrong(Seen::OtherInput, format!("{} was given as {}", name(cell), puzzle[cell]))
    } else {
        Ok(())
    }
}

/// The hand-out's own sample has empty lines between its rows, so those do not matter.
fn judge_format(grid: &str, written: &str) -> Verdict {
    let mut lines = written.lines().map(str::trim_end).filter(|line| !line.is_empty());
    for (number, row) in (1..).zip(grid.lines()) {
        let Some(line) = lines.next() else {
            return Seen::NoAnswer.fail(format!("row {number} is missing"));
        };
        if line != row {
            let why = format!("row {number} is \"{line:.40}\", but the file format has \"{row}\"");
            return Seen::BrokenRule.fail(why);
        }
    }
    let Some(line) = lines.next() else { return Ok(()) };
    Seen::BrokenRule.fail(format!("\"{line:.40}\" follows the nine rows"))
}

fn judge_cells(grid: &str, returned: &str) -> Verdict {
    let mut values = returned.split_whitespace();
    for (at, digit) in grid.replace('\n', "").replace('*', "0").chars().enumerate() {
        let Some(value) = values.next() else { return Seen::NoAnswer.fail("it ends the program") };
        if value != digit.to_string() {
            let why = format!("({}, {}) returns {value}, not {digit}", at / 9, at % 9);
            return Seen::BrokenRule.fail(why);
        }
    }
    Ok(())
}

fn judge_throws(_: &str, results: &str) -> Verdict {
    if let Some(result) = results.lines().find(|result| !result.contains("throws")) {
        Seen::BrokenRule.fail(format!("{result}, but must throw OutOfBounds"))
    } else if results.lines().count() < OUTSIDE.split(' ').count() {
        Seen::NoAnswer.fail("it ends the program, but must throw OutOfBounds")
    } else {
        Ok(())
    }
}

fn judge_exception(grid: &str, results: &str) -> Verdict {
    // `throw new OutOfBounds` throws a pointer, which `catch (OutOfBounds&)` does not catch.
    if let Some(result) = results.lines().find(|result| result.ends_with('*')) {
        let why = format!("{result}, which is a pointer, but must throw an OutOfBounds itself");
        return Seen::OtherException.fail(why);
    }
    let is_right = |result: &str| result.replace('_', "").to_lowercase().contains("outofbound");
    match results.lines().find(|result| result.contains("throws") && !is_right(result)) {
        Some(result) => Seen::OtherException.fail(format!("{result}, but must throw OutOfBounds")),
        None if results.contains("throws") => Ok(()),
        None => judge_throws(grid, results),
    }
}
