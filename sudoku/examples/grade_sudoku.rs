//! Grades compiled answers to the Sudoku hand-out. `fixtures/README.md` is the manual.

#[path = "../../fixtures/grader/mod.rs"]
pub mod grader;

use std::process::ExitCode;

use sudoku::Sudoku;

use grader::{Case, Verdict};

fn main() -> ExitCode {
    grader::main(&[
        case("the hand-out's puzzle", include_str!("../../fixtures/sudoku/handout/sample.in")),
        case(
            "a puzzle that needs a guess",
            include_str!("../../fixtures/sudoku/extra/explain_guess.in"),
        ),
        case(
            "a puzzle with several solutions",
            include_str!("../../fixtures/sudoku/extra/several_solutions.in"),
        ),
        case(
            "a grid that is full already",
            include_str!("../../fixtures/sudoku/handout/sample.out"),
        ),
    ])
}

fn case(name: &str, text: &str) -> Case {
    let puzzle: Sudoku = text.parse().expect("the cases are well-formed");
    let input = puzzle.to_string();
    let judge = Box::new(move |saved: &str| judge(&puzzle, saved));
    Case { name: name.to_owned(), input, uses_files: true, judge }
}

fn judge(puzzle: &Sudoku, saved: &str) -> Verdict {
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
