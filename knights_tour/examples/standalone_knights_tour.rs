//! The knight's tour assignment as one file. A chess knight moves two squares in one direction and
//! one square to the side. A *tour* takes it to every square of the board exactly once. The task is
//! to ask for a size and a starting square, and to print every tour from there.
//!
//! To run it: `cargo run --example standalone_knights_tour`.

use std::io::{self, Write};
use std::process;

const MAX_SIZE: usize = 7;

/// The knight's eight moves, each as (rows down, columns to the right).
const MOVES: [(i32, i32); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

/// A fixed array, of which only `size` rows and columns are used. A square holds the number of the
/// move that visited it, or 0. `Copy` means that passing a board by value copies it, as in C++.
#[derive(Clone, Copy)]
struct Board {
    size: i32,
    squares: [[i32; MAX_SIZE]; MAX_SIZE],
}

fn main() {
    println!("Welcome to the Knights Tour solver!");
    let size = to_number(&ask("Board size (3-7): "), "size", 3, MAX_SIZE as i32);

    let position = ask("Starting position (row, col): ");
    let Some((row_text, col_text)) = position.split_once(',') else {
        fail("The position must be a row, a comma and a column, such as 5,1.");
    };
    let row = to_number(row_text, "row", 1, size);
    let col = to_number(col_text, "column", 1, size);

    println!("Thinking....");
    let board = Board { size, squares: [[0; MAX_SIZE]; MAX_SIZE] };
    // The user counts rows and columns from 1, but the array counts from 0.
    let tours = solve_knights_tour(board, row - 1, col - 1, 1, 0);
    println!("Found {tours} solutions.");
}

/// Tries to make move number `move_num` to `row` and `col`, which may be off the board or taken.
/// Prints every tour that this move leads to, and returns how many there are.
///
/// `printed` is how many tours were printed before this call. It is used to number the next one.
fn solve_knights_tour(mut board: Board, row: i32, col: i32, move_num: i32, printed: u64) -> u64 {
    if row < 0 || row >= board.size || col < 0 || col >= board.size {
        return 0;
    }
    if board.squares[row as usize][col as usize] != 0 {
        return 0;
    }
    // This call has its own copy of the board, so the move never has to be taken back.
    board.squares[row as usize][col as usize] = move_num;

    if move_num == board.size * board.size {
        println!("Solution #{}:", printed + 1);
        print_board(&board);
        return 1;
    }

    let mut tours = 0;
    for (down, right) in MOVES {
        tours += solve_knights_tour(board, row + down, col + right, move_num + 1, printed + tours);
    }
    tours
}

/// Prints the move numbers with two digits each, and then an empty line.
fn print_board(board: &Board) {
    for row in 0..board.size as usize {
        for col in 0..board.size as usize {
            if col > 0 {
                print!(" ");
            }
            print!("{:02}", board.squares[row][col]);
        }
        println!();
    }
    println!();
}

/// The number in `text`, which must be from `least` to `most`. The error message calls it `name`.
fn to_number(text: &str, name: &str, least: i32, most: i32) -> i32 {
    match text.trim().parse() {
        Ok(number) if least <= number && number <= most => number,
        _ => fail(&format!("The {name} must be from {least} to {most}, not {:?}.", text.trim())),
    }
}

/// Prints `prompt`, and returns the next line that is not empty.
fn ask(prompt: &str) -> String {
    print!("{prompt}");
    let _ = io::stdout().flush(); // Without this, the prompt would wait for the end of its line.
    let mut line = String::new();
    while line.trim().is_empty() {
        match io::stdin().read_line(&mut line) {
            Ok(0) => fail("The input ended too early."), // It has read 0 bytes.
            Ok(_) => {}
            Err(error) => fail(&format!("The input cannot be read: {error}.")),
        }
    }
    line
}

/// Prints `message` on stderr and ends the program. `-> !` says that it never returns.
fn fail(message: &str) -> ! {
    eprintln!("{message}");
    process::exit(1);
}
