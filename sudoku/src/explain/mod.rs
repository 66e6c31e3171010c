//! Solving as a person does, and saying why.
//!
//! `units.rs` and `candidates.rs` are the grid with its pencil marks. `deduce.rs` has the rules,
//! and `player.rs` applies them and guesses. `event.rs` is what they report, and `step.rs` puts
//! that into words. `clash.rs` has the message for givens that clash.

mod candidates;
mod clash;
mod deduce;
mod event;
mod player;
mod step;
mod units;

pub use event::Level;
pub use step::Step;

use self::candidates::Candidates;
use self::event::{Event, Placing};
use self::player::Player;
use crate::backtrack::Outcome;
use crate::sudoku::Sudoku;

impl Sudoku {
    /// Finds the solution that [`solve`](Self::solve) gives, but the way a person would, and hands
    /// each step of the work to `on_step`. The outcome is that of a search with a limit of 1.
    pub fn explain(&self, mut on_step: impl FnMut(Step)) -> Outcome {
        let (mut depth, mut guesses, mut level, mut is_first) = (0, 0, Level::Easy, true);
        let mut report = |event: &Event, grid: &Candidates| {
            let needs = match event {
                Event::Place(_, _, Placing::Guess) => Level::Hard,
                Event::Remove(..) => Level::Medium,
                _ => Level::Easy,
            };
            let is_more = needs > Level::Easy;
            let board = (std::mem::take(&mut is_first) || is_more).then(|| (grid.clone(), is_more));
            depth -= usize::from(matches!(event, Event::Undo(..)));
            on_step(Step { depth, event: event.clone(), board });
            level = level.max(needs);
            if needs == Level::Hard {
                (depth, guesses) = (depth + 1, guesses + 1);
            }
        };
        // With several solutions, the player is steered to the one that `solve` gives.
        let (known, start) = (self.search(2), Candidates::new(&self.grid));
        let aim = known.first.filter(|_| known.solutions > 1).map(|solution| solution.grid);
        if aim.is_some() {
            report(&Event::SeveralSolutions, &start);
        }
        let solution = match self.check_givens() {
            Err(_) => None,
            Ok(()) => Player::new(aim, &mut report).solve(start.clone()),
        };
        let board = is_first.then_some((start, false));
        on_step(Step { depth: 0, event: Event::Done(solution.map(|_| level)), board });
        Outcome {
            first: solution.map(|grid| Self { grid }),
            solutions: solution.is_some().into(),
            guesses,
        }
    }

    /// The level that [`explain`](Self::explain) ends with, or `None` without a solution.
    pub fn level(&self) -> Option<Level> {
        let mut level = None;
        self.explain(|step| {
            if let Event::Done(found) = step.event {
                level = found;
            }
        });
        level
    }
}
