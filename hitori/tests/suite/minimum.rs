//! Both searches against exhaustive search.

use hitori::{Grid, backtrack, check, solve};

use crate::exhaustive::{each_answer, random_grid};
use crate::harness::random::Random;
use crate::harness::runner::files;

/// How many cells the solver erases. Fails if its answer is not legal.
fn solved(grid: &Grid) -> Option<usize> {
    let answer = solve(grid).answer?;
    assert_eq!(check(&answer), Ok(()), "{grid}");
    Some(answer.erased())
}

#[test]
fn the_minimum_is_that_of_exhaustive_search_on_4x4_boards() {
    let mut random = Random(1);
    let (mut first_is_not_smallest, mut fail_only_on_connectedness) = (0, 0);
    for round in 0..12_000 {
        let grid = random_grid(&mut random, 4, 3 + round % 5);
        let (mut legal, mut cut) = (Vec::new(), 0);
        each_answer(&grid, false, &mut |answer, connected| match connected {
            true => legal.push(answer.erased()),
            false => cut += 1,
        });
        let fewest = legal.iter().copied().min();
        assert_eq!(solved(&grid), fewest, "{grid}");
        assert_eq!(backtrack(&grid).answer.map(|it| it.erased()), fewest, "{grid}");
        first_is_not_smallest += usize::from(legal.first().copied() > fewest);
        fail_only_on_connectedness += usize::from(legal.is_empty() && cut > 0);
    }
    assert!(
        first_is_not_smallest >= 25 && fail_only_on_connectedness >= 25,
        "{first_is_not_smallest} {fail_only_on_connectedness}"
    );
}

#[test]
fn the_minimum_is_that_of_the_textbook_search_on_larger_boards() {
    let mut random = Random(2);
    for size in [5, 6, 7].repeat(100) {
        let grid = random_grid(&mut random, size, 2 * size);
        assert_eq!(solved(&grid), backtrack(&grid).answer.map(|it| it.erased()), "{grid}");
    }
}

#[test]
fn turning_a_large_board_changes_nothing() {
    let (mut random, mut solvable) = (Random(3), 0);
    for size in (8..=15).cycle().take(200) {
        let grid = random_grid(&mut random, size, 5 * size);
        let row = |col| column_as_row(&grid, col);
        let turned: Grid = (0..size).map(row).collect::<String>().parse().unwrap();
        assert_eq!(solved(&grid), solved(&turned), "{grid}");
        solvable += usize::from(solved(&grid).is_some());
    }
    assert!(solvable > 50);
}

#[test]
fn boards_that_leave_much_to_choose_get_the_textbook_minimum() {
    // Every other cell has one of a few numbers, and the rest have no twin.
    let mut random = Random(7);
    for size in [4, 5, 6, 7, 8].repeat(60) {
        let mut number = |at: usize| {
            if (at / size + at % size) % 2 == 0 { 1 + random.below(size) } else { 100 + at }
        };
        let grid: Grid =
            format!("{:?}", (0..size * size).map(&mut number).collect::<Vec<_>>()).parse().unwrap();
        assert_eq!(solved(&grid), backtrack(&grid).answer.map(|it| it.erased()), "{grid}");
    }
}

#[test]
fn separate_groups_add_up_and_do_not_multiply() {
    // A constraint solver has proved 54. Each of the 18 groups needs a search of its own.
    let text = include_str!("../../../fixtures/hitori/extra/separate_groups.in");
    let mut grid: Grid = text[3..].parse().unwrap();
    for _ in 0..4 {
        assert!(solved(&grid) == Some(54) && solve(&grid).calls < 1 << 12);
        grid = (0..15).map(|col| column_as_row(&grid, col)).collect::<String>().parse().unwrap();
    }
}

#[test]
fn hard_boards_get_the_minimum_that_a_constraint_solver_has_proved() {
    for (name, bytes) in files("hard") {
        let grid: Grid = String::from_utf8(bytes).unwrap().parse().unwrap();
        assert_eq!(solved(&grid), name.split('_').next().unwrap().parse().ok(), "{name}");
        // Without a new bound after a wrong guess, one of them takes over 40,000 calls.
        assert!(solve(&grid).calls < 10_000, "{name}");
    }
}

/// Column `col` from the bottom up, as a row of text.
fn column_as_row(grid: &Grid, col: usize) -> String {
    (0..grid.size())
        .rev()
        .map(|row| format!("{} ", grid.get(row, col).unwrap()))
        .collect::<String>()
        + "\n"
}
