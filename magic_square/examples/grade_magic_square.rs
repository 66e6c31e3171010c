//! Grades compiled answers to the magic square hand-out. `fixtures/README.md` is the manual.

#[path = "../../fixtures/grader/mod.rs"]
pub mod grader;

use std::ops::ControlFlow;
use std::process::ExitCode;

use magic_square::{MagicSquare, solve_pruned};

use grader::answers::{self, Cells};
use grader::{Case, Verdict};

fn main() -> ExitCode {
    grader::main(&[
        case("the blank 3x3", "* * *\n* * *\n* * *\n"),
        case("a 3x3 with one given", "4 * *\n* * *\n* * *\n"),
        case("a 3x3 with givens in its last row", "* * *\n* * *\n8 1 *\n"),
        case("a 3x3 without a solution", "* * *\n* 4 *\n* * *\n"),
        case("the hand-out's 2x2", "* *\n4 *\n"),
        case("a 4x4 with eight givens", "16 3 2 13\n* * * *\n* * * *\n4 15 14 1\n"),
    ])
}

fn case(name: &str, text: &str) -> Case {
    let pattern: MagicSquare = text.parse().expect("the cases are well-formed");
    let input = format!("{}\n{text}", pattern.size());
    let judge = Box::new(move |output: &str| judge(&pattern, output));
    Case { name: name.to_owned(), input, uses_files: false, judge }
}

fn judge(pattern: &MagicSquare, output: &str) -> Verdict {
    let (n, givens) = (pattern.size(), cells(pattern));
    let mut expected = Vec::new();
    solve_pruned(pattern, |square| {
        expected.push(cells(square));
        ControlFlow::Continue(())
    });
    // Some programs show the pattern again, with * or 0 for a blank.
    let mut printed = answers::grids(&output.replace('*', "0"), n)?;
    printed.retain(|grid| *grid != givens);
    answers::same_solutions(&printed, &expected, n, |grid| fault(grid, &givens, n))?;

    match answers::total(output) {
        Some(total) if total == expected.len() => Ok(()),
        Some(total) => {
            Err(format!("it counts {total} solutions, but there are {}", expected.len()))
        }
        None => Err("it does not say how many solutions there are".to_owned()),
    }
}

fn cells(square: &MagicSquare) -> Cells {
    square.to_string().split_whitespace().map(|slot| slot.parse().unwrap_or(0)).collect()
}

/// The rule that `grid` breaks, given that it is no solution.
fn fault(grid: &[u32], givens: &[u32], n: usize) -> String {
    if let Some(number) = (1..=(n * n) as u32).find(|number| !grid.contains(number)) {
        return format!("the number {number} is missing");
    }
    let rows = (0..n).map(|row| (format!("row {}", row + 1), row * n, 1));
    let columns = (0..n).map(|col| (format!("column {}", col + 1), col, n));
    let diagonals = [
        ("the falling diagonal".to_owned(), 0, n + 1),
        ("the rising diagonal".to_owned(), n - 1, n - 1),
    ];
    let target = (n * (n * n + 1) / 2) as u32;
    for (line, first, step) in rows.chain(columns).chain(diagonals) {
        let sum: u32 = (0..n).map(|i| grid[first + i * step]).sum();
        if sum != target {
            return format!("{line} adds up to {sum}, not {target}");
        }
    }
    format!("it does not keep the givens {}", answers::show(givens, n))
}
