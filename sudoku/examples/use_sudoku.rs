//! The hand-out's class at work, with each C++ call in a comment. Run it from the top folder of
//! the project, where it writes `solved.txt`: `cargo run --example use_sudoku`.
//!
//! `Box<dyn Error>` stands for any kind of error, so each `?` passes its error out of `main`.

use std::error::Error;

use sudoku::Sudoku;

const PUZZLE: &str = "fixtures/sudoku/handout/sample.in";

fn main() -> Result<(), Box<dyn Error>> {
    let mut a = Sudoku::from_file(PUZZLE)?; // Sudoku a(PUZZLE);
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
