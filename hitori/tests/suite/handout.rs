//! The checker, on the hand-out's 4 × 4 board.

use hitori::{Answer, Grid, Violation, check};

fn erase(cells: &[(usize, usize)]) -> Answer {
    let grid: Grid = "1 2 5 3\n4 2 2 2\n3 6 3 5\n2 4 5 1".parse().unwrap();
    Answer::new(&grid, |row, col| cells.contains(&(row, col)))
}

#[test]
fn the_solution_is_legal() {
    let answer = erase(&[(1, 1), (1, 3), (2, 0), (3, 2)]);
    assert_eq!((check(&answer), answer.erased()), (Ok(()), 4));
    assert_eq!([answer.get(0, 2), answer.get(1, 1), answer.get(0, 4)], [Some(5), None, None]);
}

#[test]
fn each_rule_is_named_with_its_place() {
    let verdict = |cells: &[_]| check(&erase(cells)).unwrap_err();
    assert_eq!(verdict(&[]), Violation::Repeated((0, 1), (1, 1)));
    assert_eq!(verdict(&[(1, 1), (1, 3), (3, 2)]), Violation::Repeated((2, 0), (2, 2)));
    assert_eq!(verdict(&[(1, 1), (1, 2), (2, 0), (3, 2)]), Violation::Adjacent((1, 1), (1, 2)));
    assert_eq!(
        verdict(&[(0, 2), (1, 1), (1, 3), (2, 2)]).to_string(),
        "the kept cells are not connected: row 1, column 1 and row 1, column 4"
    );
    let everything: Vec<_> = (0..16).map(|at| (at / 4, at % 4)).collect();
    assert_eq!(verdict(&everything), Violation::Adjacent((0, 0), (0, 1)));
}

#[test]
fn a_cell_can_be_erased_and_restored() {
    let grid: Grid = "4x4:1253422236352451".parse().unwrap();
    let mut answer = erase(&[(0, 1)]);
    answer.erase(2, 0);
    answer.erase(0, 4);
    answer.restore(&grid, 0, 1);
    assert_eq!(answer, erase(&[(2, 0)]));
}
