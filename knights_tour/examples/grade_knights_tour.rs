//! Grades compiled answers to the knight's tour hand-out. `fixtures/README.md` is the manual.

#[path = "../../fixtures/grader/mod.rs"]
pub mod grader;

use std::ops::ControlFlow;
use std::process::ExitCode;

use knights_tour::{Board, solve_pruned};

use grader::{Case, Verdict, answers};

fn main() -> ExitCode {
    grader::main(&[
        case(5, 5, 1),
        case(5, 1, 3),
        case(5, 3, 3),
        case(5, 1, 2),
        case(4, 1, 1),
        case(3, 2, 2),
    ])
}

/// The case for a board of size `n`. Here `row` and `col` count from 1.
fn case(n: usize, row: usize, col: usize) -> Case {
    Case {
        name: format!("the {n}x{n} board from {row},{col}"),
        input: format!("{n}\n{row},{col}\n"),
        uses_files: false,
        judge: Box::new(move |output| judge(n, (row - 1, col - 1), output)),
    }
}

fn judge(n: usize, start: (usize, usize), output: &str) -> Verdict {
    if output.trim().is_empty() {
        return Err("it prints nothing, not even a prompt".to_owned());
    }
    let board = Board::new(n).expect("the cases are well-formed");
    let mut expected = Vec::new();
    solve_pruned(board, start.0 as i32, start.1 as i32, |tour| {
        expected.push(answers::rows(&tour.to_string()).concat());
        ControlFlow::Continue(())
    });
    answers::same_solutions(&answers::grids(output, n)?, &expected, n, |grid| fault(grid, n))?;

    // The hand-out asks for no total. One that is printed has to be right.
    match answers::total(output).filter(|&total| total != expected.len()) {
        Some(total) => {
            Err(format!("it counts {total} solutions, but there are {}", expected.len()))
        }
        None => Ok(()),
    }
}

/// The rule that `grid` breaks, given that it is no solution.
fn fault(grid: &[u32], n: usize) -> String {
    let mut previous: Option<usize> = None;
    for number in 1..=(n * n) as u32 {
        let Some(at) = grid.iter().position(|&other| other == number) else {
            return format!("move {number} is missing");
        };
        if previous
            .is_some_and(|from| (from / n).abs_diff(at / n) * (from % n).abs_diff(at % n) != 2)
        {
            return format!("move {number} is no knight's move");
        }
        previous = Some(at);
    }
    "it starts on another square".to_owned()
}
