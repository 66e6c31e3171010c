//! The magic square assignment as one file. A *magic square* holds the numbers 1 to n², once each,
//! so that every row, every column and both diagonals have the same sum. The task is to read a
//! square in which some slots are empty, and to print every way to fill them.
//!
//! To run it: `cargo run --example standalone_magic_square`.

use std::io::{self, Write};
use std::{fmt, process};

fn main() {
    print!("Enter a square size: ");
    let _ = io::stdout().flush(); // Without this, the prompt would wait for the end of its line.
    let size = to_number(read_line().trim(), 11, "The size");

    println!("Enter square format:");
    let mut square = MagicSquare { size, rows: vec![vec![0; size]; size], solutions: 0 };
    read_rows(&mut square.rows);
    square.solve_square(0);
    println!("Solving complete!");
    println!("There were {} of solutions!", square.solutions);
}

struct MagicSquare {
    size: usize,
    rows: Vec<Vec<usize>>, // An empty slot holds 0.
    solutions: u64,
}

/// The hand-out's `operator>>`: fills `rows`, which has the right size already. Each line is a row,
/// with `*` for an empty slot.
fn read_rows(rows: &mut [Vec<usize>]) {
    let size = rows.len();
    for row_number in 1..=size {
        let name = format!("A number in row {row_number}");
        let mut row = Vec::new();
        for entry in read_line().split_whitespace() {
            row.push(if entry == "*" { 0 } else { to_number(entry, size * size, &name) });
        }
        if row.len() != size {
            fail(&format!("Row {row_number} must have {size} entries, not {}.", row.len()));
        }
        rows[row_number - 1] = row;
    }
}

impl MagicSquare {
    fn empty(&self, row: usize, col: usize) -> bool {
        self.rows[row][col] == 0
    }

    fn taken(&self, value: usize) -> bool {
        for row in &self.rows {
            if row.contains(&value) {
                return true;
            }
        }
        false
    }

    /// Whether the full square is magic.
    fn check_valid(&self) -> bool {
        let n = self.size;
        let target = n * (n * n + 1) / 2;
        let (mut falling, mut rising) = (0, 0); // The sums of the diagonals \ and /.
        for i in 0..n {
            let (mut row_sum, mut column_sum) = (0, 0);
            for j in 0..n {
                row_sum += self.rows[i][j];
                column_sum += self.rows[j][i];
            }
            if row_sum != target || column_sum != target {
                return false;
            }
            falling += self.rows[i][i];
            rising += self.rows[i][n - 1 - i];
        }
        // If the user has given a number twice, another number is missing.
        for value in 1..=n * n {
            if !self.taken(value) {
                return false;
            }
        }
        falling == target && rising == target
    }

    /// Prints and counts every solution. The first `num` slots are filled already.
    fn solve_square(&mut self, num: usize) {
        let n = self.size;
        if num == n * n {
            if self.check_valid() {
                println!("{self}");
                self.solutions += 1;
            }
            return;
        }

        let (row, col) = (num / n, num % n);
        if !self.empty(row, col) {
            self.solve_square(num + 1); // The user filled this slot, so skip it.
            return;
        }

        for value in 1..=n * n {
            if !self.taken(value) {
                self.rows[row][col] = value;
                self.solve_square(num + 1);
                self.rows[row][col] = 0; // Take the move back.
            }
        }
    }
}

/// The hand-out's `operator<<`. `f` is the stream, and `?` returns early if writing to it fails.
impl fmt::Display for MagicSquare {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for row in 0..self.size {
            for col in 0..self.size {
                let after = if col + 1 < self.size { " " } else { "\n" };
                write!(f, "{}{after}", self.rows[row][col])?;
            }
        }
        Ok(())
    }
}

/// The number in `text`, which must be from 1 to `most`. The error message calls it `name`.
fn to_number(text: &str, most: usize, name: &str) -> usize {
    match text.parse() {
        Ok(number) if 1 <= number && number <= most => number,
        _ => fail(&format!("{name} must be from 1 to {most}, not {text:?}.")),
    }
}

/// The next line of the input that is not empty.
fn read_line() -> String {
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
