//! The hand-out's `main`: the dialogue, from the first prompt to the last line.

mod cli;

use std::process::ExitCode;

use knights_tour::{count_tours, solve_knights_tour, solve_pruned, trace};

use cli::{Dialogue, Failure, Flags, Search, Solutions, print};

fn main() -> ExitCode {
    cli::run(solve)
}

fn solve(flags: &Flags) -> Result<(), Failure> {
    let mut dialogue = Dialogue::new();
    print("Welcome to the Knights Tour solver!\n")?;
    let board = dialogue.ask_size("Board size (3-7): ")?;
    let (row, col) = dialogue.ask_start("Starting position (row, col): ", &board)?;
    print("Thinking....\n")?;

    let mut solutions = Solutions::new(flags);
    let stats = match flags.search() {
        Search::Textbook => {
            let _ = solve_knights_tour(board, row, col, 1, &mut |tour| solutions.print(tour));
            None
        }
        Search::Traced => Some(trace(board, row, col, |call| solutions.follow(call))),
        Search::Fast => Some(solve_pruned(board, row, col, |tour| solutions.print(tour))),
        Search::Count => Some(count_tours(board, row, col, flags.limit, Solutions::progress)),
    };

    let count = solutions.finish(stats)?;
    if count == flags.limit {
        print(format_args!("Stopped after solution {count}.\n"))?;
    } else {
        print(format_args!("Found {count} solutions.\n"))?;
    }
    Ok(())
}
