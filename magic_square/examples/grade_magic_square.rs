//! Grades answers to the magic square hand-out. `fixtures/grader/README.md` is the manual.

#[path = "../../fixtures/grader/mod.rs"]
pub mod grader;

use std::ops::ControlFlow;
use std::process::ExitCode;

use magic_square::text::{broken_rule, read_size};
use magic_square::{MagicSquare, solve_any_order};

use grader::grids::{self, Cells, cells_of, show};
use grader::{Assignment, Case, Form, Kind, Seen, Verdict, Way, total};

/// Brute force cannot list more squares than this in any sensible time.
const MOST_SOLUTIONS: usize = 10_000;

const CASES: [(&str, &str); 8] = [
    ("the blank 3x3", "3\n* * *\n* * *\n* * *"),
    ("a 3x3 with one given", "3\n4 * *\n* * *\n* * *"),
    ("a 3x3 with givens in its last row", "3\n* * *\n* * *\n8 1 *"),
    ("a 3x3 without a solution", "3\n* * *\n* 4 *\n* * *"),
    ("the hand-out's 2x2", "2\n* *\n4 *"),
    ("a 4x4 with eight givens", "4\n16 3 2 13\n* * * *\n* * * *\n4 15 14 1"),
    ("a full square that is magic", "3\n4 9 2\n3 5 7\n8 1 6"),
    ("a full square that is not", "3\n1 9 5\n6 2 7\n8 4 3"),
];

/// More full squares for the last case. In each, only the lines that are named have a wrong sum.
const ALMOST_MAGIC: [&str; 7] = [
    "15 2 1 16 7 11 6 10 4 12 13 5 8 9 14 3", // Both diagonals, although their sums are equal.
    "16 9 3 6 1 15 7 11 4 8 10 12 13 2 14 5", // The falling diagonal.
    "14 10 8 2 6 7 5 16 3 4 12 15 11 13 9 1", // The rising diagonal.
    "16 15 2 13 5 10 11 8 9 6 7 12 4 3 14 1", // The first and the last row.
    "16 3 2 13 9 10 11 8 5 6 7 12 4 15 14 1", // The two middle rows.
    "16 3 2 13 8 10 11 5 9 6 7 12 4 15 14 1", // The first and the last column.
    "16 2 3 13 5 10 11 8 9 6 7 12 4 15 14 1", // The two middle columns.
];

/// All its sums are right, but it repeats a number.
const NINE_FIVES: &str = "5 5 5 5 5 5 5 5 5";

const NO_TOTAL: &str = "no number of solutions can be made out in its output";

/// What the program's total may count.
const THINGS: [&str; 2] = ["solution", "square"];

fn main() -> ExitCode {
    let known = |(name, text): (&str, &str)| case(name, text).expect("the cases are well-formed");
    let mut cases: Vec<Case> = CASES.map(known).into();
    let not_magic = &mut cases[CASES.len() - 1].follow_ups;
    not_magic.extend(ALMOST_MAGIC.map(|text| known(("", text))));
    not_magic.push(repeated_number(known(("", NINE_FIVES)), known(CASES[CASES.len() - 1])));
    grader::main(Assignment { cases, own_case: case, form: Form::Dialogue, needs_recursion: true })
}

/// A program may refuse a pattern with a repeated number, or ask for it again until its time is up.
/// Then `instead` decides. It only must not call the pattern a solution.
fn repeated_number(mut case: Case, instead: Case) -> Case {
    case.ways.truncate(1);
    case.ways[0].second_chance = Some(Box::new(instead));
    let judge = case.judge;
    case.judge = Box::new(move |output| match judge(output) {
        Err(failure) if failure.text == NO_TOTAL => Ok(()),
        verdict => verdict,
    });
    case
}

fn case(name: &str, text: &str) -> Result<Case, String> {
    let pattern = read_pattern(text)?;
    let (n, mut solutions) = (pattern.size(), Vec::new());
    solve_any_order(&pattern, |square| {
        solutions.push(cells_of(square));
        if solutions.len() > MOST_SOLUTIONS {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    if solutions.len() > MOST_SOLUTIONS {
        return Err(format!("it has over {MOST_SOLUTIONS} solutions; give more numbers"));
    }
    let counting: String =
        (1..=n * n).map(|at| format!("{at}{}", if at % n == 0 { '\n' } else { ' ' })).collect();
    let way = |end: &str, remark: &'static str| Way {
        input: format!("{n}\n{pattern}{end}"),
        other_input: Some(format!("{n}\n{counting}{end}")),
        remark,
        ..Way::default()
    };
    let ways = vec![way("", ""), way("n\n", "An n was typed after the square.")];
    let kind = if solutions.is_empty() { Kind::NoSolution } else { Kind::Solving };
    let judge = Box::new(move |output: &str| judge(&pattern, &solutions, output));
    Ok(Case { name: name.to_owned(), ways, kind, judge, follow_ups: Vec::new() })
}

/// The pattern in a text that the program would take.
fn read_pattern(text: &str) -> Result<MagicSquare, String> {
    let lines: Vec<String> = text.lines().map(String::from).collect();
    let (size, rest) = read_size(&lines).map_err(|error| error.to_string())?;
    match rest.parse::<MagicSquare>().map_err(|error| error.to_string())? {
        pattern if pattern.size() == size => Ok(pattern),
        _ => Err(format!("it does not have {size} rows")),
    }
}

fn judge(pattern: &MagicSquare, solutions: &[Cells], output: &str) -> Verdict {
    let (n, givens) = (pattern.size(), cells_of(pattern));
    let mut printed = grids::read(output, n, "*_.-");
    let count = total::judge(&printed, &THINGS, solutions.len());

    // A grid with blanks is an example, or the pattern shown again. A full one may be shown too.
    let with_zeros: Cells = givens.iter().map(|cell| cell.replace('*', "0")).collect();
    printed.grids.retain(|grid| {
        grid.iter().all(|cell| cell.contains(char::is_numeric))
            && (*grid != with_zeros || *grid == givens)
    });
    if printed.grids.first() == Some(&givens)
        && printed.grids.len() > solutions.len()
        && count == Some(Ok(()))
    {
        printed.grids.remove(0);
    }
    printed.are(solutions, n, &THINGS, |grid| fault(grid, &givens, n))?;
    count.unwrap_or(Seen::WrongTotal.fail(NO_TOTAL))
}

/// What is wrong with a `grid` that is not a solution.
fn fault(grid: &Cells, givens: &Cells, n: usize) -> (Seen, String) {
    if let Some(number) = (1..=n * n).find(|number| !grid.contains(&number.to_string())) {
        return (Seen::BrokenRule, format!("the number {number} is missing"));
    }
    match grid.join(" ").parse().ok().and_then(|square| broken_rule(&square, "used")) {
        Some(rule) => (Seen::BrokenRule, rule),
        None => (Seen::OtherInput, format!("it does not keep the givens {}", show(givens, n))),
    }
}
