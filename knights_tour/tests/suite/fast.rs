//! The fast layer and the traced twin, against the textbook recursion and published counts.

use std::ops::ControlFlow::{Break, Continue};

use knights_tour::{Board, count_tours, solve_knights_tour, solve_pruned, trace};

use crate::harness::random::Random;

fn squares(n: i32) -> impl Iterator<Item = (i32, i32)> {
    (0..n * n).map(move |at| (at / n, at % n))
}

fn board(n: i32) -> Board {
    Board::new(n as usize).unwrap()
}

fn count(n: i32, (row, col): (i32, i32)) -> u64 {
    count_tours(board(n), row, col, u64::MAX, |_, _| {}).solutions
}

/// The first `limit` tours that the fast layer finds.
fn list(n: i32, (row, col): (i32, i32), limit: usize) -> Vec<Board> {
    let mut tours = Vec::new();
    solve_pruned(board(n), row, col, |tour| {
        tours.push(*tour);
        if tours.len() == limit { Break(()) } else { Continue(()) }
    });
    tours
}

/// The squares of `tour` in the order of its moves. Fails unless it is a tour.
fn path(tour: &Board) -> Vec<(i32, i32)> {
    let n = tour.size() as i32;
    let find = |number: i32| {
        squares(n).find(|&(row, col)| tour.get(row, col) == Some(number as u8)).unwrap()
    };
    let path: Vec<(i32, i32)> = (1..=n * n).map(find).collect();
    assert!(
        path.windows(2).all(|step| ((step[0].0 - step[1].0) * (step[0].1 - step[1].1)).abs() == 2)
    );
    path
}

fn assert_all_four_searches_agree(n: i32, (row, col): (i32, i32)) {
    let (mut textbook, mut traced) = (Vec::new(), Vec::new());
    let _ = solve_knights_tour(board(n), row, col, 1, &mut |tour| {
        textbook.push(*tour);
        Continue(())
    });
    trace(board(n), row, col, |call| {
        traced.extend(call.solution().copied());
        Continue(())
    });
    assert_eq!(list(n, (row, col), usize::MAX), textbook);
    assert_eq!(traced, textbook);
    assert_eq!(count(n, (row, col)), textbook.len() as u64);
}

#[test]
fn all_four_searches_agree_on_small_boards_and_off_the_board() {
    for n in 3..=5 {
        let starts = squares(n).filter(|&start| n < 5 || start == (1, 3));
        for start in starts.chain([(-1, 0), (n, n)]) {
            assert_all_four_searches_agree(n, start);
        }
    }
    let total: u64 = (3..=5).flat_map(|n| squares(n).map(move |start| count(n, start))).sum();
    assert_eq!(total, 1_728, "OEIS A165134");
}

#[test]
#[ignore = "slow"]
fn all_four_searches_agree_on_every_start_of_the_5x5() {
    squares(5).for_each(|start| assert_all_four_searches_agree(5, start));
}

#[test]
#[ignore = "slow"]
fn listing_and_counting_agree_on_random_6x6_starts() {
    let mut random = Random(1);
    for _ in 0..3 {
        let (row, col) = (random.below(6) as i32, random.below(6) as i32);
        let listed = solve_pruned(board(6), row, col, |_| Continue(())).solutions;
        assert_eq!(count(6, (row, col)), listed);
        assert_eq!(count(6, (col, 5 - row)), listed, "a quarter turn");
    }
}

#[test]
fn the_first_7x7_tours_are_tours_in_the_handouts_order() {
    for start in squares(7) {
        let paths: Vec<_> = list(7, start, 50).iter().map(path).collect();
        assert_eq!(paths.len(), if (start.0 + start.1) % 2 == 0 { 50 } else { 0 });
        assert!(paths.iter().all(|path| path[0] == start) && paths.is_sorted_by(|a, b| a < b));
    }
}

#[test]
fn a_count_stops_at_its_limit() {
    for (n, limit, expected) in
        [(5, 0, 0), (5, 300, 300), (5, 305, 304), (6, 2_000_000, 524_486), (7, 9, 9)]
    {
        assert_eq!(count_tours(board(n), 0, 0, limit, |_, _| {}).solutions, expected);
    }
}

#[test]
#[ignore = "takes a minute"]
fn the_totals_over_all_starts_are_the_published_ones() {
    // OEIS A165134.
    assert_eq!(squares(6).map(|start| count(6, start)).sum::<u64>(), 6_637_920);
    let counts: Vec<u64> = squares(7).map(|start| count(7, start)).collect();
    assert_eq!((counts[0], counts.iter().sum()), (19_023_006_776, 165_575_218_320_u64));
}
