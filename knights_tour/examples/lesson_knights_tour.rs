//! Four versions of the recursion, the *rungs* of a ladder. Each is a whole recursive function,
//! with a comment `New` on what it adds. To run them: `cargo run --example lesson_knights_tour`.

#![allow(missing_docs)] // A rung of your own needs no `///` comment.

use knights_tour::Board;

/// The row and the column of the first move on the 5 × 5 board, counted from 0.
pub const START: (i32, i32) = (4, 0);

/// The name and the function of each rung. Add your own rungs here.
pub const RUNGS: &[(&str, Rung)] = &[
    ("1. the hand-out", handout),
    ("2. one board, and only free squares", one_board),
    ("3. stop at a stranded square", stranded),
    ("4. fewest onward moves first", fewest_first),
];

const MOVES: [(i32, i32); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

/// The type of a rung. It makes the move with the given row, column and number, and all later ones.
pub type Rung = fn(&mut Board, i32, i32, u8, &mut Tally);

/// The counts and results of one run of a rung.
#[derive(Default)]
pub struct Tally {
    /// How often it was called.
    pub calls: u64,
    /// How often it was called until it found the first tour.
    pub calls_to_first: u64,
    /// The tours that it found.
    pub found: Vec<Board>,
}

/// Prints the table.
pub fn main() {
    println!("{:36}{:>8}{:>16}{:>20}", "", "tours", "calls for all", "calls for the first");
    for (name, rung) in RUNGS {
        let Tally { calls, calls_to_first, found } = run(*rung, START);
        println!("{name:36}{:>8}{calls:>16}{calls_to_first:>20}", found.len());
    }
}

/// Runs `rung` on a 5 × 5 board.
pub fn run(rung: Rung, (row, col): (i32, i32)) -> Tally {
    let mut tally = Tally::default();
    rung(&mut Board::new(5).expect("5 is a legal size"), row, col, 1, &mut tally);
    tally
}

/// `solve_knights_tour`, with a tally in place of the closure.
pub fn handout(board: &mut Board, row: i32, col: i32, number: u8, tally: &mut Tally) {
    tally.calls += 1;
    if board.get(row, col) != Some(0) {
        return;
    }
    let mut copy = *board;
    copy.set(row, col, number);
    keep_if_full(&copy, number, tally);
    if !is_last(board, number) {
        for (down, right) in MOVES {
            handout(&mut copy, row + down, col + right, number + 1, tally);
        }
    }
}

/// On rung 1, seven calls in eight only find that their square is taken or off the board.
pub fn one_board(board: &mut Board, row: i32, col: i32, number: u8, tally: &mut Tally) {
    tally.calls += 1;
    board.set(row, col, number);
    keep_if_full(board, number, tally);
    // New: look before the call.
    for (r, c) in free_moves(board, row, col) {
        one_board(board, r, c, number + 1, tally);
    }
    // New: there is no copy, so the move has to be taken back.
    board.clear(row, col);
}

/// A free square without a free neighbour is *stranded*: the knight could enter it but not leave.
pub fn stranded(board: &mut Board, row: i32, col: i32, number: u8, tally: &mut Tally) {
    tally.calls += 1;
    board.set(row, col, number);
    keep_if_full(board, number, tally);
    // New: a stranded square is a dead end, unless it is the last square of the tour.
    if is_last(board, number + 1) || !has_stranded_square(board, row, col) {
        for (r, c) in free_moves(board, row, col) {
            stranded(board, r, c, number + 1, tally);
        }
    }
    board.clear(row, col);
}

/// Warnsdorff's rule. The same branches are searched, but the first tour is found sooner.
pub fn fewest_first(board: &mut Board, row: i32, col: i32, number: u8, tally: &mut Tally) {
    tally.calls += 1;
    board.set(row, col, number);
    keep_if_full(board, number, tally);
    if is_last(board, number + 1) || !has_stranded_square(board, row, col) {
        // New: go first to the square with the fewest onward moves, which is hardest to reach
        // later.
        let mut moves = free_moves(board, row, col);
        moves.sort_by_key(|&(r, c)| free_moves(board, r, c).len());
        for (r, c) in moves {
            fewest_first(board, r, c, number + 1, tally);
        }
    }
    board.clear(row, col);
}

/// The free squares that are a knight's move from `row` and `col`.
pub fn free_moves(board: &Board, row: i32, col: i32) -> Vec<(i32, i32)> {
    let mut squares = Vec::new();
    for (down, right) in MOVES {
        if board.get(row + down, col + right) == Some(0) {
            squares.push((row + down, col + right));
        }
    }
    squares
}

/// Whether a square that is one move away is stranded. The latest move cannot strand any other.
pub fn has_stranded_square(board: &Board, row: i32, col: i32) -> bool {
    for (r, c) in free_moves(board, row, col) {
        if free_moves(board, r, c).is_empty() {
            return true;
        }
    }
    false
}

/// Whether the move with this `number` completes a tour.
pub fn is_last(board: &Board, number: u8) -> bool {
    number as usize == board.size() * board.size()
}

/// Records the tour, if the move with this `number` has completed one.
pub fn keep_if_full(board: &Board, number: u8, tally: &mut Tally) {
    if is_last(board, number) {
        if tally.found.is_empty() {
            tally.calls_to_first = tally.calls;
        }
        tally.found.push(*board);
    }
}
