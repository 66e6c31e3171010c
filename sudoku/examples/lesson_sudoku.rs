//! Four versions of the recursion, the *rungs* of a ladder. Each is a whole recursive function,
//! with a comment `New` on what it adds. To run them: `cargo run --example lesson_sudoku`.

#![allow(missing_docs)] // A rung of your own needs no `///` comment.

use sudoku::Sudoku;

/// The hand-out's puzzle, and a harder one.
pub const PUZZLES: [&str; 2] = [
    "*****329**865******2***1*****37*51**9*******8**29*83*****4***8******647**471*****",
    "7***68****5*17**381*****9****1*9**7*4**6***8****2***51**5*****3*9****5****345****",
];

/// The name and the function of each rung. Add your own rungs here.
pub const RUNGS: &[(&str, Rung)] = &[
    ("1. the textbook", textbook),
    ("2. stop at a blank without candidates", dead_end),
    ("3. fewest candidates first", fewest_first),
    ("4. a digit with one place in a row", one_place),
];

/// The type of a rung. It fills the blanks in every possible way.
pub type Rung = fn(&mut Sudoku, &mut Tally);

/// The counts and results of one run of a rung.
#[derive(Default)]
pub struct Tally {
    /// How often it was called.
    pub calls: u64,
    /// The solutions that it found.
    pub found: Vec<Sudoku>,
}

/// Prints the table.
pub fn main() {
    println!("{:38}{:>18}{:>18}", "calls (solutions)", "first puzzle", "second puzzle");
    for (name, rung) in RUNGS {
        let [first, second] = PUZZLES.map(|puzzle| run(*rung, puzzle));
        println!("{name:38}{first:>18}{second:>18}");
    }
}

/// The calls that `rung` makes for `puzzle`, and how many solutions it finds.
pub fn run(rung: Rung, puzzle: &str) -> String {
    let mut tally = Tally::default();
    rung(&mut puzzle.parse().expect("the puzzle is well-formed"), &mut tally);
    format!("{} ({})", tally.calls, tally.found.len())
}

/// `fill` of `src/backtrack.rs`, with no calls for the givens.
pub fn textbook(sudoku: &mut Sudoku, tally: &mut Tally) {
    tally.calls += 1;
    let blanks = blanks(sudoku);
    if blanks.is_empty() {
        tally.found.push(sudoku.clone());
        return;
    }
    let (row, col) = blanks[0];
    for digit in candidates(sudoku, row, col) {
        sudoku.set(row, col, digit);
        textbook(sudoku, tally);
        sudoku.clear(row, col);
    }
}

/// Rung 1 notices a blank without candidates only when it gets there. This rung looks ahead.
pub fn dead_end(sudoku: &mut Sudoku, tally: &mut Tally) {
    tally.calls += 1;
    let blanks = blanks(sudoku);
    if blanks.is_empty() {
        tally.found.push(sudoku.clone());
        return;
    }
    // New.
    for &(row, col) in &blanks {
        if candidates(sudoku, row, col).is_empty() {
            return;
        }
    }
    let (row, col) = blanks[0];
    for digit in candidates(sudoku, row, col) {
        sudoku.set(row, col, digit);
        dead_end(sudoku, tally);
        sudoku.clear(row, col);
    }
}

/// Fills the blank with the fewest candidates first. If that blank has none, the branch ends as on
/// rung 2. If it has one, it is a naked single, and filling it is not a guess.
pub fn fewest_first(sudoku: &mut Sudoku, tally: &mut Tally) {
    tally.calls += 1;
    let mut blanks = blanks(sudoku);
    if blanks.is_empty() {
        tally.found.push(sudoku.clone());
        return;
    }
    // New.
    blanks.sort_by_key(|&(row, col)| candidates(sudoku, row, col).len());
    let (row, col) = blanks[0];
    for digit in candidates(sudoku, row, col) {
        sudoku.set(row, col, digit);
        fewest_first(sudoku, tally);
        sudoku.clear(row, col);
    }
}

/// A digit with only one possible place in a row is a hidden single, so placing it is not a guess.
pub fn one_place(sudoku: &mut Sudoku, tally: &mut Tally) {
    tally.calls += 1;
    let mut blanks = blanks(sudoku);
    if blanks.is_empty() {
        tally.found.push(sudoku.clone());
        return;
    }
    blanks.sort_by_key(|&(row, col)| candidates(sudoku, row, col).len());
    let (mut row, mut col) = blanks[0];
    let mut digits = candidates(sudoku, row, col);
    // New.
    for line in 0..9 {
        for digit in 1..=9 {
            let mut places = blanks.clone();
            places.retain(|&(r, c)| r == line && candidates(sudoku, r, c).contains(&digit));
            if places.len() == 1 && digits.len() > 1 {
                ((row, col), digits) = (places[0], vec![digit]);
            }
        }
    }
    for digit in digits {
        sudoku.set(row, col, digit);
        one_place(sudoku, tally);
        sudoku.clear(row, col);
    }
}

/// The row and the column of each blank, in reading order.
pub fn blanks(sudoku: &Sudoku) -> Vec<(usize, usize)> {
    let mut blanks = Vec::new();
    for cell in 0..81 {
        if sudoku[(cell / 9, cell % 9)] == 0 {
            blanks.push((cell / 9, cell % 9));
        }
    }
    blanks
}

/// The digits that are still missing from the row, the column and the box of a cell.
pub fn candidates(sudoku: &Sudoku, row: usize, col: usize) -> Vec<u8> {
    let mut is_seen = [false; 10];
    for i in 0..9 {
        for cell in [(row, i), (i, col), (row / 3 * 3 + i / 3, col / 3 * 3 + i % 3)] {
            is_seen[sudoku[cell] as usize] = true;
        }
    }
    let mut digits = vec![1, 2, 3, 4, 5, 6, 7, 8, 9];
    digits.retain(|&digit| !is_seen[digit as usize]);
    digits
}
