//! The Hitori assignment as one file. It erases as few cells of a board as the rules allow.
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
///
/// A *twin* of a cell is another cell of its row or column with the same number.
fn decide(board: &mut Board, cell: usize, erased: usize, best: &mut Best) {
    let n = board.len();
    if cell == n * n {
        if erased < best.erased && connected_cells(board) == n * n - erased {
            best.board = Some(board.clone());
            best.erased = erased;
        }
        return;
    }
    let (row, col) = (cell / n, cell % n);

    // First choice: keep the cell, unless an earlier twin was kept.
    if !has_twin(board, row, col, cell) {
        decide(board, cell + 1, erased, best);
    }

    // Second choice: erase it. That helps only if it has a twin, and no neighbour may be erased.
    let above_is_erased = row > 0 && board[row - 1][col] == ERASED;
    let left_is_erased = col > 0 && board[row][col - 1] == ERASED;
    if has_twin(board, row, col, n * n) && !above_is_erased && !left_is_erased {
        let number = board[row][col];
        board[row][col] = ERASED;
        decide(board, cell + 1, erased + 1, best);
        board[row][col] = number; // Take the move back.
    }
}

/// Whether the cell has a twin that is not erased, among the cells before number `end`.
fn has_twin(board: &Board, row: usize, col: usize, end: usize) -> bool {
    let n = board.len();
    for i in 0..n {
        for (r, c) in [(row, i), (i, col)] {
            if (r, c) != (row, col) && r * n + c < end && board[r][c] == board[row][col] {
                return true;
            }
        }
    }
    false
}

/// How many kept cells can be reached from the first kept cell.
fn connected_cells(board: &Board) -> usize {
    // Erased cells are not adjacent, so one of the first two cells is kept.
    let first_col = if board[0][0] == ERASED { 1 } else { 0 };
    flood_fill(&mut board.clone(), 0, first_col)
}

/// Counts the kept cells that can be reached from this one. It erases them, to count each once.
fn flood_fill(board: &mut Board, row: i32, col: i32) -> usize {
    let n = board.len() as i32;
    if row < 0 || row >= n || col < 0 || col >= n || board[row as usize][col as usize] == ERASED {
        return 0;
    }
    board[row as usize][col as usize] = ERASED;
    let mut count = 1;
    for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
        count += flood_fill(board, row + down, col + right);
    }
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
