//! The Sudoku assignment as one file. The blanks of a 9 × 9 grid must be filled so that every row,
//! every column and every 3 × 3 box has the digits 1 to 9. The task is a class that reads, solves
//! and saves a grid. A small `main` solves the puzzle in the file IN, and saves it as OUT.
//!
//! To run it: `cargo run --example standalone_sudoku -- IN OUT`.

use std::ffi::OsString;
use std::ops::Index;
use std::path::Path;
use std::{env, fmt, fs, io, process};

fn main() {
    let args: Vec<OsString> = env::args_os().collect(); // The `argv` of C++.
    if args.len() != 3 {
        fail("Give two file names: IN for the puzzle, and OUT for its solution.");
    }
    let (input, output) = (Path::new(&args[1]), Path::new(&args[2]));

    let mut sudoku = match Sudoku::from_file(input) {
        Ok(sudoku) => sudoku,
        Err(cause) => fail(&format!("Cannot read {}: {cause}.", input.display())),
    };
    if !sudoku.solve() {
        fail(&format!("The puzzle in {} has no solution.", input.display()));
    }
    if let Err(cause) = sudoku.save(output) {
        fail(&format!("Cannot write {}: {cause}.", output.display()));
    }
}

struct Sudoku {
    grid: [[u8; 9]; 9], // A blank holds 0.
}

/// The hand-out's exception.
struct OutOfBounds;

impl Sudoku {
    /// The hand-out's constructor: reads nine rows of nine characters. A blank is `*`, `0` or `.`.
    fn from_file(path: &Path) -> Result<Self, String> {
        // This one call does the work of an `ifstream`: it opens, reads and closes the file.
        let text = match fs::read_to_string(path) {
            Ok(text) => text,
            Err(error) => return Err(error.to_string()),
        };
        let rows: Vec<&str> = text.split_whitespace().collect();
        if rows.len() != 9 {
            return Err(format!("it must have 9 rows, not {}", rows.len()));
        }
        let mut sudoku = Self { grid: [[0; 9]; 9] };
        for cell in 0..81 {
            let (row, col) = (cell / 9, cell % 9);
            if rows[row].len() != 9 {
                return Err(format!("row {} must have 9 cells, but is {:?}", row + 1, rows[row]));
            }
            let symbol = rows[row].as_bytes()[col];
            let digit = match symbol {
                b'*' | b'0' | b'.' => continue,
                b'1'..=b'9' => symbol - b'0',
                _ => return Err(format!("row {}, column {} is not 1 to 9 or *", row + 1, col + 1)),
            };
            if !sudoku.fits(row, col, digit) {
                return Err(format!("the {digit} in row {} repeats an earlier one", row + 1));
            }
            sudoku.grid[row][col] = digit;
        }
        Ok(sudoku)
    }

    /// The hand-out's `Save`. `fs::write` does the work of an `ofstream`.
    fn save(&self, path: &Path) -> io::Result<()> {
        fs::write(path, self.to_string()) // `to_string` gives what `Display` prints.
    }

    /// The hand-out's `operator()`. Rust has no exceptions, so it returns `OutOfBounds`.
    fn get(&self, row: usize, col: usize) -> Result<&u8, OutOfBounds> {
        if row > 8 || col > 8 { Err(OutOfBounds) } else { Ok(&self.grid[row][col]) }
    }

    /// The hand-out's `Solve`. It returns whether there is a solution.
    fn solve(&mut self) -> bool {
        self.fill(0)
    }

    /// Fills the blanks from cell number `cell` on, row by row. Returns whether that is possible.
    fn fill(&mut self, cell: usize) -> bool {
        if cell == 81 {
            return true;
        }
        let (row, col) = (cell / 9, cell % 9);
        if self.grid[row][col] != 0 {
            return self.fill(cell + 1); // This digit is given, so skip it.
        }
        for digit in 1..=9 {
            if self.fits(row, col, digit) {
                self.grid[row][col] = digit;
                if self.fill(cell + 1) {
                    return true;
                }
                self.grid[row][col] = 0; // Take the move back.
            }
        }
        false
    }

    /// Whether `digit` is still missing from the row, the column and the box of a cell.
    fn fits(&self, row: usize, col: usize, digit: u8) -> bool {
        let (top, left) = (row / 3 * 3, col / 3 * 3); // The first cell of the box.
        for i in 0..9 {
            let in_box = self.grid[top + i / 3][left + i % 3];
            if self.grid[row][i] == digit || self.grid[i][col] == digit || in_box == digit {
                return false;
            }
        }
        true
    }
}

/// Rust cannot overload `()`, so `a(2, 3)` is written `a[(2, 3)]`. Outside the grid it stops the
/// program, as an exception does if nobody catches it.
impl Index<(usize, usize)> for Sudoku {
    type Output = u8;

    fn index(&self, (row, col): (usize, usize)) -> &u8 {
        match self.get(row, col) {
            Ok(digit) => digit,
            Err(OutOfBounds) => panic!("row {row}, column {col} is out of bounds"),
        }
    }
}

/// The hand-out's `operator<<`. `f` is the stream, and `?` returns early if writing to it fails.
impl fmt::Display for Sudoku {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for row in 0..9 {
            for col in 0..9 {
                match self[(row, col)] {
                    0 => write!(f, "*")?,
                    digit => write!(f, "{digit}")?,
                }
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

/// Prints `message` on stderr and ends the program. `-> !` says that it never returns.
fn fail(message: &str) -> ! {
    eprintln!("{message}");
    process::exit(1);
}
