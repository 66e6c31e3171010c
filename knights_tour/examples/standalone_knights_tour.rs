//! The knight's tour assignment as one file. A chess knight moves two squares in one direction and
//! one square to the side. A *tour* takes it to every square of the board exactly once. The task is
//! to ask for a size and a starting square, and to print every tour from there.
//!
//! To run it: `cargo run --example standalone_knights_tour`.

use std::io::{self, Write};
use std::process;
use std::sync::atomic::{AtomicI32, Ordering};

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
    let tours = solve_knights_tour(board, row - 1, col - 1, 1);
    println!("Found {tours} solutions.");
}

/// Finds the tours by brute force, and prints each one.
///
/// Arguments:
/// - `board`: the size, and the moves so far. Each call gets its own copy.
/// - `row`, `col`: the square for this move, counted from 0. It may be off the board or taken.
/// - `current_move_num`: the number of this move. The first is 1, and the last on a 4x4 is 16.
///
/// Returns how many tours this board and this move lead to.
fn solve_knights_tour(mut board: Board, row: i32, col: i32, current_move_num: i32) -> i32 {
    if row < 0 || row >= board.size || col < 0 || col >= board.size {
        return 0;
    }
    if board.squares[row as usize][col as usize] != 0 {
        return 0;
    }
    // This call has its own copy of the board, so the move never has to be taken back.
    board.squares[row as usize][col as usize] = current_move_num;

    if current_move_num == board.size * board.size {
        print_solution(&board);
        return 1;
    }

    let mut tours = 0;
    for (down, right) in MOVES {
        tours += solve_knights_tour(board, row + down, col + right, current_move_num + 1);
    }
    tours
}

/// Prints the solution's number, the moves with two digits each, and then an empty line.
fn print_solution(board: &Board) {
    // It keeps its value from one call to the next. In Rust, such a variable must be safe to use
    // from several threads, so it is *atomic*. `fetch_add(1, …)` is C++'s `printed++`.
    static PRINTED: AtomicI32 = AtomicI32::new(0);
    println!("Solution #{}:", PRINTED.fetch_add(1, Ordering::Relaxed) + 1);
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
