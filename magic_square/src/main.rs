//! The hand-out's `Solve.cpp`: the dialogue, from the first prompt to the last line.

mod cli;

use std::process::ExitCode;

use magic_square::{count_squares, solve_any_order, solve_promptly, solve_pruned, trace};

use cli::{Dialogue, Failure, Flags, Search, Solutions, print};

fn main() -> ExitCode {
    cli::run(solve)
}

fn solve(flags: &Flags) -> Result<(), Failure> {
    let mut dialogue = Dialogue::new();
    let size = dialogue.ask_size("Enter a square size: ")?;
    let mut square = dialogue.ask_square("Enter square format:\n", size)?;

    let mut solutions = Solutions::new(flags, &square)?;
    let stats = match flags.search() {
        Search::Textbook => {
            let _ = square.solve_square(0, &mut |found| solutions.print(found));
            None
        }
        Search::Traced => Some(trace(&square, |call| solutions.follow(call))),
        Search::Fast => {
            Some(solve_promptly(&square, Solutions::note_new_order, |found| solutions.print(found)))
        }
        Search::InOrder => Some(solve_pruned(&square, |found| solutions.print(found))),
        Search::AnyOrder => Some(solve_any_order(&square, |found| solutions.print(found))),
        Search::Count => Some(count_squares(&square, flags.limit, Solutions::progress)),
    };

    let count = solutions.finish(stats)?;
    if count == flags.limit {
        print(format_args!("Stopped after solution {count}.\n"))?;
    } else {
        print(format_args!("Solving complete!\nThere were {count} of solutions!\n"))?;
    }
    Ok(())
}
