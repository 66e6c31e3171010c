//! The hand-out's class at work, with each C++ call in a comment. It reads `puzzle.txt` and writes
//! `solved.txt`: `cargo run --example use_sudoku`.
//!
//! `Box<dyn Error>` stands for any kind of error, so each `?` passes its error out of `main`.

use std::error::Error;

use sudoku::Sudoku;

fn main() -> Result<(), Box<dyn Error>> {
    let mut a = Sudoku::from_file("puzzle.txt")?; // Sudoku a("puzzle.txt");
    print!("{a}"); // std::cout << a;
    println!("{}", a[(0, 5)]); // std::cout << a(0, 5) << '\n';

    // try { a(0, 9); } catch (const OutOfBounds& error) { ... }
    if let Err(error) = a.get(0, 9) {
        println!("{error}");
    }

    a.solve()?; // a.Solve();
    a.save("solved.txt")?; // a.Save("solved.txt");
    Ok(())
}
