//! Grades answers to the Hitori hand-out. `fixtures/grader/README.md` is the manual.

#[path = "../../fixtures/grader/mod.rs"]
pub mod grader;

use std::process::ExitCode;

use hitori::text::{has_entries, is_game_id, read_size};
use hitori::{Answer, Grid, check, solve};

use grader::grids::{self, Cells, cells_of, show};
use grader::{Assignment, Case, Form, Kind, Seen, Verdict, Way};

const SAMPLE_4: &str = "1253\n4222\n3635\n2451";
const SAMPLE_8: &str =
    "48163257\n36721654\n23482861\n41657735\n72318512\n35673184\n64235478\n87142356";
const TWO_DIGITS: &str = "11 12 15 13\n14 12 12 12\n13 10 13 15\n12 14 15 11";

/// Whether a search tries keeping or erasing first, its first legal answer is not the smallest.
const FIRST_IS_NOT_SMALLEST: &str = "1153\n2432\n1244\n4321";

/// The first answer that keeps the other two rules cuts the board.
const CONNECTEDNESS_DECIDES: &str = "4521\n4322\n2141\n5433";

/// Boards that need each rule in each row and each column. `fixtures/README.md` says more.
const EDGES: &str = include_str!("../../fixtures/hitori/edges.txt");

/// What programs print for an erased cell, besides 0. Only one case insists on the `@`.
const MARKS: &str = "@Xx*#._-";

fn main() -> ExitCode {
    let grid = |text: &str| text.parse().expect("the cases are well-formed");
    let case = |name: &str, boards: &[&str], again: &str| {
        case(name, boards.iter().map(|text| grid(text)).collect(), again)
    };
    let edges = EDGES.lines().map(|board| case("", &[board], ""));
    // Whatever is left over from the first board shows on a second one that is harder, easier or
    // smaller.
    let further_runs = vec![
        case("", &[&easy_board(4), CONNECTEDNESS_DECIDES], "Y"),
        case("", &[CONNECTEDNESS_DECIDES, &easy_board(4)], "Y"),
        case("", &[&easy_board(6), SAMPLE_4], "Y"),
        board_after_n(&grid(SAMPLE_4), &grid(&easy_board(6))),
    ];
    let cases = vec![
        case("the hand-out's 4x4", &[SAMPLE_4], ""),
        Case { follow_ups: edges.collect(), ..case("the hand-out's 8x8", &[SAMPLE_8], "") },
        case("a board whose first legal answer is not the smallest", &[FIRST_IS_NOT_SMALLEST], ""),
        case("a board that connectedness decides", &[CONNECTEDNESS_DECIDES], ""),
        case("numbers of two digits", &[TWO_DIGITS], ""),
        case("an easy 15x15", &[&easy_board(15)], ""),
        Case {
            follow_ups: further_runs,
            ..case("a second board after Y", &[CONNECTEDNESS_DECIDES, &easy_board(8)], "Y")
        },
        case("a second board after y", &[SAMPLE_4, TWO_DIGITS], "y"),
        Case { judge: Box::new(judge_mark), ..case("@ for an erased cell", &[SAMPLE_4], "") },
        wrong_size(3, 1, &grid(SAMPLE_4)),
        wrong_size(16, 21, &grid(SAMPLE_4)),
    ];
    grader::main(Assignment { cases, own_case, form: Form::DialogueOrJava, needs_recursion: false })
}

/// A board on which only the last cell has to be erased, so that a simple search finishes.
fn easy_board(n: usize) -> String {
    let number = |at: usize| if at == n * n - 1 { 1 } else { 1 + (at / n + at % n) % n };
    format!("{:?}", (0..n * n).map(number).collect::<Vec<usize>>())
}

/// A case from a text that the program would take, with one board or several.
fn own_case(name: &str, text: &str) -> Result<Case, String> {
    let is_answer = |line: &String| ["y", "yes", "n", "no"].contains(&&*line.trim().to_lowercase());
    let lines: Vec<String> =
        text.lines().filter(|line| has_entries(line)).map(String::from).collect();
    let mut grids = Vec::new();
    // A board ends at a Y, and a game id is a board by itself.
    for board in
        lines.split(is_answer).flat_map(|boards| boards.split_inclusive(|line| is_game_id(line)))
    {
        let (size, rest) = read_size(board).map_err(|error| error.to_string())?;
        match rest.parse::<Grid>().map_err(|error| error.to_string())? {
            grid if grid.size() == size => grids.push(grid),
            _ => return Err(format!("a board does not have {size} rows")),
        }
    }
    if grids.is_empty() { Err("it is empty".to_owned()) } else { Ok(case(name, grids, "Y")) }
}

fn case(name: &str, grids: Vec<Grid>, again: &str) -> Case {
    let input =
        grids.iter().map(typed).collect::<Vec<String>>().join(&format!("{again}\n")) + "N\n";
    let other_input = Some("4\n1 1 2 3\n4 5 6 7\n8 9 1 2\n3 4 5 6\nN\n".to_owned());
    let has_answer = grids.iter().any(|grid| solve(grid).answer.is_some());
    Case {
        name: name.to_owned(),
        ways: vec![Way { input, other_input, ..Way::default() }],
        kind: if has_answer { Kind::Solving } else { Kind::NoSolution },
        judge: Box::new(move |output| judge(&grids, output)),
        follow_ups: Vec::new(),
    }
}

fn typed(grid: &Grid) -> String {
    format!("{}\n{}", grid.size(), grid.to_string().replace("  ", " "))
}

/// A `first` board, the answer N, and then a `second` board of another size that must not be
/// solved.
fn board_after_n(first: &Grid, second: &Grid) -> Case {
    let mut case = case("", vec![first.clone()], "");
    case.ways[0].input += &format!("{}N\n", typed(second));
    let (judge_the_first, n) = (case.judge, second.size());
    case.judge = Box::new(move |output| {
        if grids::read(output, n, MARKS).grids.concat().iter().any(|cell| is_mark(cell)) {
            return Seen::BrokenRule.fail("it solves a further board after N");
        }
        judge_the_first(output)
    });
    case
}

/// A board of a size out of range, which must not be solved, and then a `legal` one. Its numbers
/// start at `least` and are not valid sizes either, so a program that asks again gets past them.
fn wrong_size(n: usize, least: usize, legal: &Grid) -> Case {
    let cells: Cells =
        (0..n * n).map(|at| (least + (at / n + at.max(1) % n) % n).to_string()).collect();
    let rows: String = cells.chunks(n).map(|row| row.join(" ") + "\n").collect();
    let judge = Box::new(move |output: &str| {
        if grids::read(output, n, MARKS).grids.iter().all(|grid| *grid == cells) {
            return Ok(());
        }
        Seen::BrokenRule.fail(format!("it solves a board of size {n}, but sizes are 4 to 15"))
    });
    // A program that reads the size as a whole line may crash on a row there. It gets no rows then.
    let mut without_rows = case("", vec![legal.clone()], "");
    without_rows.ways[0].input.insert_str(0, &format!("{n}\n"));
    let (input, second_chance) =
        (format!("{n}\n{rows}{}N\n", typed(legal)), Some(Box::new(without_rows)));
    let ways = vec![Way { input, second_chance, ..Way::default() }];
    Case {
        name: format!("the size {n}"),
        ways,
        kind: Kind::NoSolution,
        judge,
        follow_ups: Vec::new(),
    }
}

fn judge(grids: &[Grid], output: &str) -> Verdict {
    for n in Grid::SIZES.filter(|&n| grids.iter().any(|grid| grid.size() == n)) {
        let answers = grids
            .iter()
            .filter(|grid| grid.size() == n)
            .filter_map(|grid| Some((grid, solve(grid).answer?)));
        let answers: Vec<(&Grid, Answer)> = answers.collect();
        // Some programs show the puzzle again. That is the answer too if nothing needs erasing.
        let mut printed = grids::read(output, n, MARKS).grids;
        let is_answer =
            |cells: &Cells| answers.iter().any(|(_, answer)| *cells == cells_of(answer));
        printed
            .retain(|cells| is_answer(cells) || grids.iter().all(|grid| *cells != cells_of(grid)));
        if printed.len() > answers.len() {
            printed.dedup_by(|cells, before| {
                cells == before && !cells.iter().any(|cell| is_mark(cell))
            });
        }
        if printed.len() != answers.len() {
            let (found, wanted) = (printed.len(), answers.len());
            let mut why = format!("it prints {found} solved boards of size {n}, not {wanted}");
            if let Some((_, missing)) = answers.get(found) {
                why += &format!(", and misses {}", show(&cells_of(missing), n));
            }
            return Seen::NoAnswer.fail(why);
        }
        answers
            .iter()
            .zip(&printed)
            .try_for_each(|((grid, best), cells)| judge_board(grid, best.erased(), cells))?;
    }
    Ok(())
}

fn judge_board(grid: &Grid, fewest: usize, cells: &Cells) -> Verdict {
    let (n, numbers) = (grid.size(), cells_of(grid));
    let shown = show(cells, n);
    if let Some(at) = (0..n * n).find(|&at| cells[at] != numbers[at] && !is_mark(&cells[at])) {
        let (row, col) = (at / n + 1, at % n + 1);
        let why = format!("{shown} changes the number at row {row}, column {col}");
        return Seen::OtherInput.fail(why);
    }
    let answer = Answer::new(grid, |row, col| is_mark(&cells[row * n + col]));
    Seen::BrokenRule.fail(match (check(&answer), answer.erased()) {
        (Err(violation), _) => format!("{shown} is not a solution: {violation}"),
        (_, erased) if erased <= fewest => return Ok(()),
        (_, erased) => format!("{shown} erases {erased} cells, but {fewest} are enough"),
    })
}

fn judge_mark(output: &str) -> Verdict {
    let cells = grids::read(output, 4, MARKS).grids.pop().unwrap_or_default();
    match cells.iter().find(|cell| is_mark(cell)) {
        Some(mark) if mark != "@" => {
            Seen::BrokenRule.fail(format!("it marks an erased cell with {mark}, not with @"))
        }
        _ => judge(&[SAMPLE_4.parse().expect("the sample is well-formed")], output),
    }
}

fn is_mark(cell: &str) -> bool {
    cell == "0" || MARKS.contains(cell)
}
