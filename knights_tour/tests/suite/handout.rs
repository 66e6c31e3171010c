//! The function that the hand-out asks for.

use std::ops::ControlFlow::{Break, Continue};

use knights_tour::{Board, solve_knights_tour};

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
