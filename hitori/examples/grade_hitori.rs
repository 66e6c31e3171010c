//! Grades compiled answers to the Hitori hand-out. `fixtures/README.md` is the manual.

#[path = "../../fixtures/grader/mod.rs"]
pub mod grader;

use std::process::ExitCode;

use hitori::{Answer, Grid, check, solve};

use grader::answers::{self, Cells};
use grader::{Case, Verdict};

const SAMPLE_4: &str = "1253\n4222\n3635\n2451";
const SAMPLE_8: &str =
    "48163257\n36721654\n23482861\n41657735\n72318512\n35673184\n64235478\n87142356";

/// Whether a search tries keeping or erasing first, its first legal answer is not the smallest.
const FIRST_IS_NOT_SMALLEST: &str = "1153\n2432\n1244\n4321";

/// The first answer that keeps the other two rules cuts the board.
const CONNECTEDNESS_DECIDES: &str = "4521\n4322\n2141\n5433";

fn main() -> ExitCode {
    grader::main(&[
        case("the hand-out's 4x4", &[SAMPLE_4]),
        case("the hand-out's 8x8", &[SAMPLE_8]),
        case("a board whose first legal answer is not the smallest", &[FIRST_IS_NOT_SMALLEST]),
        case("a board that connectedness decides", &[CONNECTEDNESS_DECIDES]),
        case("two boards in one run", &[CONNECTEDNESS_DECIDES, SAMPLE_4]),
    ])
}

fn case(name: &str, boards: &[&str]) -> Case {
    let grids: Vec<Grid> =
        boards.iter().map(|text| text.parse().expect("the cases are well-formed")).collect();
    let typed = |grid: &Grid| format!("{}\n{}", grid.size(), grid.to_string().replace("  ", " "));
    let input = grids.iter().map(typed).collect::<Vec<String>>().join("Y\n") + "N\n";
    let judge = Box::new(move |output: &str| judge(&grids, output));
    Case { name: name.to_owned(), input, uses_files: false, judge }
}

/// The boards of one case have the same size, and each needs some cell erased.
fn judge(grids: &[Grid], output: &str) -> Verdict {
    let numbers = |grid: &Grid| answers::rows(&grid.to_string()).concat();
    // Some programs show the puzzle again.
    let mut printed = answers::grids(output, grids[0].size())?;
    printed.retain(|cells| grids.iter().all(|grid| *cells != numbers(grid)));
    if printed.len() != grids.len() {
        return Err(format!("it prints {} solved boards, not {}", printed.len(), grids.len()));
    }
    grids.iter().zip(&printed).try_for_each(|(grid, cells)| judge_board(grid, cells))
}

fn judge_board(grid: &Grid, cells: &Cells) -> Verdict {
    let n = grid.size();
    let answer = Answer::new(grid, |row, col| cells[row * n + col] == 0);
    let shown = answers::show(cells, n).replace('0', "@");
    if let Some(at) = (0..n * n).find(|&at| cells[at] != answer.get(at / n, at % n).unwrap_or(0)) {
        return Err(format!(
            "{shown} changes the number at row {}, column {}",
            at / n + 1,
            at % n + 1
        ));
    }
    check(&answer).map_err(|violation| format!("{shown} is no solution: {violation}"))?;
    match solve(grid).answer.map(|best| best.erased()) {
        Some(fewest) if fewest < answer.erased() => {
            Err(format!("{shown} erases {} cells, but {fewest} are enough", answer.erased()))
        }
        _ => Ok(()),
    }
}
