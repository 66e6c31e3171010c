//! `sudoku [IN [OUT]]`. The hand-out asks for no `main`, so this one only chooses a search.
//! `examples/use_sudoku.rs` shows the class at work.

mod cli;

use std::process::ExitCode;

use sudoku::Sudoku;

use cli::{Search, answer_all, explain_all};

fn main() -> ExitCode {
    cli::run(|flags| match flags.search {
        Search::Textbook => answer_all(flags, Sudoku::backtrack),
        Search::Fast => answer_all(flags, Sudoku::search),
        Search::Explained => explain_all(flags),
    })
}
