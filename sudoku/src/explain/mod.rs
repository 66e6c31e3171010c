//! Running the readable solver for an audience.

pub(crate) mod candidates;
pub(crate) mod deduce;
pub(crate) mod player;
pub(crate) mod step;
pub(crate) mod units;

use crate::explain::candidates::Candidates;
use crate::explain::deduce::RULES;
use crate::explain::player::Solver;
use crate::explain::step::{Event, Placing, Step};
use crate::fast::search::Outcome;
use crate::grid_error::SolveError;
use crate::sudoku::Sudoku;

impl Sudoku {
    /// Finds the solution that [`solve`](Self::solve) gives, but the way a player would, and hands
    /// each step of the work to `on_step`. The outcome is that of a search with a limit of 1.
    pub fn explain(&self, mut on_step: impl FnMut(Step)) -> Outcome {
        let (mut depth, mut guesses) = (0, 0);
        let mut report = |event: &Event| {
            depth -= usize::from(matches!(event, Event::Undo(..)));
            on_step(Step { depth, event: event.clone() });
            if let Event::Place(_, _, Placing::Guess) = event {
                (depth, guesses) = (depth + 1, guesses + 1);
            }
        };
        // The readable solver gets no help, unless it has to pick the same of several solutions.
        let known = self.search(2);
        let aim = known.first.filter(|_| known.solutions > 1).map(|solution| solution.grid);
        if aim.is_some() {
            report(&Event::SeveralSolutions);
        }
        let solution = match SolveError::clash_in(&self.grid) {
            Some(_) => None,
            None => Solver::new(RULES, aim, &mut report).solve(Candidates::new(&self.grid)),
        };
        on_step(Step { depth: 0, event: Event::Done { solved: solution.is_some() } });
        Outcome {
            first: solution.map(|grid| Self { grid }),
            solutions: solution.is_some().into(),
            guesses,
        }
    }
}
