//! The Hitori assignment as one file. The board is a square of numbers, and the task is to erase
//! as few cells as possible so that three rules hold:
//!
//! 1. No number is kept twice in a row or in a column.
//! 2. No two erased cells are side by side, or one above the other.
//! 3. The kept cells are connected, by steps up, down, left and right.
//!
//! To run it: `cargo run --example standalone_hitori`.

use std::io::{self, Write};
use std::process;

/// The numbers, row by row. An erased cell holds `ERASED`.
type Board = Vec<Vec<u32>>;
const ERASED: u32 = 0;

/// The best answer so far.
struct Best {
    board: Option<Board>,
    erased: usize,
}

fn main() {
    loop {
        let size = ask_size();
        println!("Enter a Hitori puzzle:");
        let mut board = Vec::new();
        for row_number in 1..=size {
            board.push(ask_row(row_number, size));
        }

        let mut best = Best { board: None, erased: usize::MAX };
        decide(&mut board, 0, 0, &mut best);
        match best.board {
            Some(answer) => print_answer(&answer),
            None => println!("No solution."),
        }
        if !ask_again() {
            break;
        }
    }
}

/// Keeps or erases each cell from number `cell` on, row by row, and notes the best answer in
/// `best`. `erased` is how many of the earlier cells are erased.
fn decide(board: &mut Board, cell: usize, erased: usize, best: &mut Best) {
    let n = board.len();
    if cell == n * n {
        if erased < best.erased && is_connected(board, erased) {
            best.board = Some(board.clone());
            best.erased = erased;
        }
        return;
    }

    let (row, col) = (cell / n, cell % n);
    if may_keep(board, row, col) {
        decide(board, cell + 1, erased, best);
    }
    if may_erase(board, row, col) {
        let number = board[row][col];
        board[row][col] = ERASED;
        decide(board, cell + 1, erased + 1, best);
        board[row][col] = number; // Take the move back.
    }
}

/// Rule 1: the same number must not be kept to the left of the cell, or above it.
fn may_keep(board: &Board, row: usize, col: usize) -> bool {
    for c in 0..col {
        if board[row][c] == board[row][col] {
            return false;
        }
    }
    for r in 0..row {
        if board[r][col] == board[row][col] {
            return false;
        }
    }
    true
}

/// Rule 2: the neighbour to the left and the one above must not be erased.
fn may_erase(board: &Board, row: usize, col: usize) -> bool {
    if (col > 0 && board[row][col - 1] == ERASED) || (row > 0 && board[row - 1][col] == ERASED) {
        return false;
    }
    // Erasing a cell helps only if its number stands again in its row or its column.
    let n = board.len();
    for i in 0..n {
        let in_row = i != col && board[row][i] == board[row][col];
        let in_column = i != row && board[i][col] == board[row][col];
        if in_row || in_column {
            return true;
        }
    }
    false
}

/// Rule 3: all kept cells can be reached from the first kept cell.
fn is_connected(board: &Board, erased: usize) -> bool {
    let n = board.len();
    // The first two cells are adjacent, so by rule 2 they are not both erased.
    let first_col = if board[0][0] == ERASED { 1 } else { 0 };
    flood_fill(&mut board.clone(), 0, first_col) == n * n - erased
}

/// Counts the kept cells that can be reached from this one. It erases them, to count each once.
fn flood_fill(board: &mut Board, row: i32, col: i32) -> usize {
    let n = board.len() as i32;
    if row < 0 || row >= n || col < 0 || col >= n || board[row as usize][col as usize] == ERASED {
        return 0;
    }
    board[row as usize][col as usize] = ERASED;
    let mut count = 1;
    count += flood_fill(board, row - 1, col);
    count += flood_fill(board, row + 1, col);
    count += flood_fill(board, row, col - 1);
    count += flood_fill(board, row, col + 1);
    count
}

fn print_answer(board: &Board) {
    println!("Solved board:");
    for row in board {
        let mut cells = Vec::new();
        for &number in row {
            cells.push(if number == ERASED { "@".to_string() } else { number.to_string() });
        }
        println!("{}", cells.join("  "));
    }
}

fn ask_size() -> usize {
    loop {
        let Some(line) = ask("Enter the board size: ") else {
            fail("The input ended before the board size.");
        };
        match line.parse() {
            Ok(size) if (4..=15).contains(&size) => return size,
            _ => println!("The size must be a whole number from 4 to 15, not {line:?}."),
        }
    }
}

fn ask_row(row_number: usize, size: usize) -> Vec<u32> {
    loop {
        let Some(line) = ask("") else {
            fail(&format!("The input ended before row {row_number}."));
        };
        let mut row = Vec::new();
        for entry in line.split_whitespace() {
            row.push(entry.parse().unwrap_or(0)); // This gives 0 if the entry is not a number.
        }
        if row.len() == size && !row.contains(&0) {
            return row;
        }
        println!("Row {row_number} must be {size} positive whole numbers. Enter it again:");
    }
}

fn ask_again() -> bool {
    loop {
        let Some(line) = ask("Run again (Y/N)? ") else {
            return false; // If the input ends here, that counts as N.
        };
        match line.as_str() {
            "Y" | "y" => return true,
            "N" | "n" => return false,
            _ => println!("The answer must be Y or N, not {line:?}."),
        }
    }
}

/// Prints `prompt`, and returns the next line that is not empty, or `None` if the input has ended.
fn ask(prompt: &str) -> Option<String> {
    print!("{prompt}");
    let _ = io::stdout().flush(); // Without this, the prompt would wait for the end of its line.
    let mut line = String::new();
    while line.trim().is_empty() {
        match io::stdin().read_line(&mut line) {
            Ok(0) => return None, // It has read 0 bytes.
            Ok(_) => {}
            Err(error) => fail(&format!("The input cannot be read: {error}.")),
        }
    }
    Some(line.trim().to_string())
}

/// Prints `message` on stderr and ends the program. `-> !` says that it never returns.
fn fail(message: &str) -> ! {
    eprintln!("{message}");
    process::exit(1);
}
