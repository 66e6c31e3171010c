//! The player: a solver that works as a person does, and tells what it does.
//!
//! Apply the simplest deduction (`deduce.rs`) for as long as one applies. If blanks are left, guess
//! where there are the fewest choices, and solve a copy of the grid with that guess in it. If the
//! copy runs into a dead end, remove the guessed digit from the candidates, and go on.

use std::cmp::Reverse;

use super::candidates::Candidates;
use super::deduce::RULES;
use super::event::{Event, Placing, Removal};
use super::units::Cell;
use crate::sudoku::Grid;

/// A digit for a cell.
type Guess = (Cell, u8);

/// A run of the player.
pub(crate) struct Player<R> {
    /// If there are several solutions, the one to find. Its digits are guessed first.
    aim: Option<Grid>,
    /// For each cell, how many guesses there have failed.
    trouble: [usize; 81],
    /// Gets each step, and the grid as it is before it.
    report: R,
}

impl<R: FnMut(&Event, &Candidates)> Player<R> {
    pub(crate) fn new(aim: Option<Grid>, report: R) -> Self {
        Self { aim, trouble: [0; 81], report }
    }

    /// A solution of `grid`, if it has one.
    pub(crate) fn solve(&mut self, mut grid: Candidates) -> Option<Grid> {
        loop {
            while let Some(deduction) = RULES.iter().find_map(|rule| rule(&grid)) {
                self.apply(&mut grid, &deduction)?;
            }
            let Some((cell, digit)) = self.choose_guess(&grid) else {
                return Some(grid.grid);
            };
            let mut trial = grid.clone();
            self.apply(&mut trial, &Event::Place(cell, digit, Placing::Guess))?;
            if let Some(solution) = self.solve(trial) {
                return Some(solution);
            }
            self.trouble[cell.0] += 1;
            self.apply(&mut grid, &Event::Undo(cell, digit))?;
            self.apply(&mut grid, &Event::Remove(vec![(cell, digit)], Removal::FailedGuess))?;
        }
    }

    /// Reports `event` and carries it out. Returns `None` if it is a dead end.
    fn apply(&mut self, grid: &mut Candidates, event: &Event) -> Option<()> {
        (self.report)(event, grid);
        match event {
            Event::Place(cell, digit, _) => grid.place(*cell, *digit),
            Event::Remove(candidates, _) => {
                candidates.iter().for_each(|&(cell, digit)| grid.remove(cell, digit))
            }
            Event::DeadEnd(_) => return None,
            _ => {}
        }
        Some(())
    }

    /// The most constrained guess: a blank with the fewest candidates, or a digit with the fewest
    /// places in a unit. Among equals, one where guesses have failed before.
    fn choose_guess(&self, grid: &Candidates) -> Option<Guess> {
        // In each of these lists, one guess is right.
        let mut lists: Vec<Vec<Guess>> = Vec::new();
        for (cell, digits) in grid.blanks() {
            lists.push(digits.into_iter().map(|digit| (cell, digit)).collect());
        }
        for (_, digit, places) in grid.needs() {
            lists.push(places.into_iter().map(|cell| (cell, digit)).collect());
        }
        let trouble =
            |list: &[Guess]| list.iter().map(|(cell, _)| self.trouble[cell.0]).sum::<usize>();
        let shortest = lists.iter().min_by_key(|list| (list.len(), Reverse(trouble(list))))?;

        let is_aimed_for =
            |&&(cell, digit): &&Guess| self.aim.is_some_and(|aim| aim[cell.0] == digit);
        shortest.iter().find(is_aimed_for).or(shortest.first()).copied()
    }
}
