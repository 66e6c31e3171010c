//! Grades answers to the knight's tour hand-out. `fixtures/grader/README.md` is the manual.

#[path = "../../fixtures/grader/mod.rs"]
pub mod grader;

use std::ops::ControlFlow;
use std::process::ExitCode;

use knights_tour::{Board, solve_pruned};

use grader::grids::{self, Cells, cells_of};
use grader::{Assignment, Case, Form, Kind, Seen, Verdict, Way, total};

/// Brute force does not finish a larger board.
const LARGEST: usize = 5;

/// A size, a row and a column.
type Start = (usize, usize, usize);

/// Each case, and the further starts that its point needs. Together they touch all four edges.
const CASES: [(Start, &[Start]); 6] = [
    ((5, 5, 1), &[]),
    ((5, 1, 3), &[(5, 3, 5)]),
    ((5, 3, 3), &[]),
    ((5, 1, 2), &[]),
    ((4, 1, 1), &[(4, 4, 4)]),
    ((3, 2, 2), &[(3, 3, 3)]),
];

/// What stands between the row and the column, what answers `Play again?`, and the remark on it.
const WAYS: [(&str, &str, &str); 5] = [
    (",", "n", ""),
    (" ", "n", "The start was typed without the hand-out's comma, as `5 1`."),
    ("\n", "n", "The row and the column were typed on a line each."),
    (",", "N", "A capital N was typed at the end."),
    (" ", "N", "The start was typed without the hand-out's comma, and a capital N at the end."),
];

/// What the program's total may count.
const THINGS: [&str; 3] = ["solution", "tour", "path"];

fn main() -> ExitCode {
    let case = |(n, row, col): Start| {
        case(&format!("the {n}x{n} board from {row},{col}"), &format!("{n} {row} {col}"))
            .expect("the cases are well-formed")
    };
    let with_follow_ups = |(start, more): (Start, &[Start])| Case {
        follow_ups: more.iter().copied().map(case).collect(),
        ..case(start)
    };
    let cases = CASES.map(with_follow_ups).into();
    grader::main(Assignment {
        cases,
        own_case: self::case,
        form: Form::Dialogue,
        needs_recursion: true,
    })
}

fn case(name: &str, text: &str) -> Result<Case, String> {
    let words = text.split(|symbol: char| symbol.is_whitespace() || ",;()x".contains(symbol));
    let numbers: Option<Vec<usize>> =
        words.filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect();
    let (n, row, col) = match numbers.unwrap_or_default()[..] {
        [n, row, col] => (n, row, col),
        [n, again, row, col] if again == n => (n, row, col),
        _ => return Err("a case is a size, a row and a column".to_owned()),
    };
    let board = Board::new(n)
        .filter(|_| n <= LARGEST)
        .ok_or(format!("brute force needs a size from 3 to {LARGEST}"))?;
    if !(1..=n).contains(&row) || !(1..=n).contains(&col) {
        return Err(format!("{row},{col} is off the board"));
    }
    let mut tours = Vec::new();
    solve_pruned(board, row as i32 - 1, col as i32 - 1, |tour| {
        tours.push(cells_of(tour));
        ControlFlow::Continue(())
    });
    let way = |(between, end, remark): (&str, &str, &'static str)| Way {
        input: format!("{n}\n{row}{between}{col}\n{end}\n"),
        about_the_input: "Its last line is only for a program that asks whether to play again.",
        other_input: Some(format!("{}\n2{between}2\n{end}\n", if n == 3 { 4 } else { 3 })),
        remark,
        ..Way::default()
    };
    Ok(Case {
        name: name.to_owned(),
        ways: WAYS.map(way).into(),
        kind: if tours.is_empty() { Kind::NoSolution } else { Kind::Solving },
        judge: Box::new(move |output| judge(n, &tours, output)),
        follow_ups: Vec::new(),
    })
}

fn judge(n: usize, tours: &[Cells], output: &str) -> Verdict {
    let mut printed = grids::read(output, n, "");
    // Some programs show the board before the second move.
    printed.grids.retain(|grid| grid.contains(&"2".to_owned()));
    printed.are(tours, n, &THINGS, |grid| fault(grid, n))?;
    // The hand-out asks for no total. One that is printed has to be right.
    total::judge(&printed, &THINGS, tours.len()).unwrap_or(Ok(()))
}

/// What is wrong with a `grid` that is not a solution.
fn fault(grid: &Cells, n: usize) -> (Seen, String) {
    let mut path: Vec<usize> = Vec::new();
    for number in 1..=n * n {
        let Some(at) = grid.iter().position(|cell| *cell == number.to_string()) else {
            return (Seen::BrokenRule, format!("move {number} is missing"));
        };
        if path
            .last()
            .is_some_and(|from| (from / n).abs_diff(at / n) * (from % n).abs_diff(at % n) != 2)
        {
            return (Seen::BrokenRule, format!("move {number} is not a knight's move"));
        }
        path.push(at);
    }
    let (row, col) = (path[0] / n + 1, path[0] % n + 1);
    (Seen::OtherInput, format!("it starts on another square, {row},{col}"))
}
