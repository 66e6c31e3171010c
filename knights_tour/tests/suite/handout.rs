//! The function that the hand-out asks for.

use std::ops::ControlFlow::{Break, Continue};

use knights_tour::{Board, solve_knights_tour, solve_pruned};

#[test]
fn the_sample_tour_is_one_of_304() {
    let sample = "23 10 19 14 25\n18 05 24 09 20\n11 22 13 04 15\n06 17 02 21 08\n01 12 07 16 03\n";
    let mut seen = 0;
    let tours = solve_knights_tour(Board::new(5).unwrap(), 4, 0, 1, &mut |tour| {
        seen += usize::from(tour.to_string() == sample);
        Continue(())
    });
    assert_eq!((tours, seen), (Continue(304), 1));
}

#[test]
fn a_square_off_the_board_or_taken_leads_to_no_tour() {
    let mut board = Board::new(5).unwrap();
    for (row, col) in [(-1, 0), (0, -1), (5, 0), (0, 5), (i32::MAX, i32::MIN)] {
        assert_eq!(solve_knights_tour(board, row, col, 1, &mut |_| Break(())), Continue(0));
        assert_eq!(board.get(row, col), None);
    }
    let stopped = solve_knights_tour(board, 0, 0, 1, &mut |tour| {
        board = *tour;
        Break(())
    });
    assert_eq!((stopped, board.get(0, 0)), (Break(()), Some(1)));
    assert_eq!(solve_knights_tour(board, 2, 2, 1, &mut |_| Break(())), Continue(0));
}

#[test]
fn boards_have_3_to_7_rows() {
    let sizes: Vec<usize> = (0..10).filter_map(Board::new).map(|board| board.size()).collect();
    assert_eq!(sizes, [3, 4, 5, 6, 7]);
    assert_eq!(Board::new(3).unwrap().to_string(), "00 00 00\n".repeat(3));
}

#[test]
fn a_board_that_lacks_the_earlier_moves_leads_to_no_tour() {
    let empty = Board::new(5).unwrap();
    let mut jumped = empty;
    jumped.set(0, 0, 1);
    for (board, move_number) in
        [(empty, 0), (empty, 24), (empty, 25), (empty, 255), (jumped, 2), (jumped, 1)]
    {
        assert_eq!(solve_knights_tour(board, 2, 2, move_number, &mut |_| Break(())), Continue(0));
    }
    assert_eq!(solve_pruned(jumped, 2, 2, |_| Break(())).solutions, 0);
    // The corner's two moves mirror each other, so each has half of its 304 tours.
    assert_eq!(solve_knights_tour(jumped, 1, 2, 2, &mut |_| Continue(())), Continue(152));
}

#[test]
fn a_move_can_be_set_and_taken_back() {
    let mut board = Board::new(3).unwrap();
    board.set(0, 2, 9);
    assert_eq!(board.to_string(), "00 00 09\n00 00 00\n00 00 00\n");
    board.clear(0, 2);
    assert_eq!(Some(board), Board::new(3));
    for (row, col, number) in [(3, 0, 1), (0, -1, 1), (0, 0, 0), (0, 0, 10)] {
        assert!(std::panic::catch_unwind(|| { board }.set(row, col, number)).is_err());
    }
}
