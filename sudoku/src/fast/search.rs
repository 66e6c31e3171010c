//! The fast solver's guesses.
//!
//! When `places.rs` can deduce nothing more, guess a digit, search all that follows, and then rule
//! the digit out. A cell with two candidates is best, because either result decides it. Among
//! those, the search takes the one with the most open cells in its row, column and box.
//!
//! That can be slow on a nearly empty grid with a contradiction in one corner: the search fills the
//! rest in millions of ways, and meets the same contradiction after each. So it also counts the
//! *trouble* of each cell: how often ruling out a guess there led straight to a dead end. After
//! many guesses without a solution, it guesses in the cells with the most trouble.

use super::bands::{Band, PEERS, members};
use super::places::{Cells, Places};
use crate::backtrack::Outcome;
use crate::sudoku::Sudoku;

/// How many guesses without a solution make the search turn to the cells in trouble.
const PATIENCE: u64 = 1_000;

impl Sudoku {
    /// Counts the solutions, and stops on reaching `limit`. A limit of 2 tells whether a puzzle has
    /// exactly one.
    pub fn search(&self, limit: u64) -> Outcome {
        let outcome = Outcome { first: None, solutions: 0, guesses: 0 };
        let mut search = Search { outcome, limit, patient_until: PATIENCE, trouble: [0; 81] };
        search.explore(&mut Places::new(&self.grid));
        search.outcome
    }
}

struct Search {
    outcome: Outcome,
    limit: u64,
    /// From this number of guesses on, the search chooses cells by their trouble.
    patient_until: u64,
    trouble: [u64; 81],
}

impl Search {
    fn explore(&mut self, places: &mut Places) {
        let mut guessed: Option<usize> = None;
        while self.outcome.solutions < self.limit {
            let Some(pairs) = places.settle() else {
                if let Some(cell) = guessed {
                    self.trouble[cell] += 1;
                }
                return;
            };
            let Some(cell) = self.choose_cell(places, pairs) else {
                self.outcome.first.get_or_insert_with(|| Sudoku { grid: places.grid() });
                self.outcome.solutions += 1;
                self.patient_until = self.outcome.guesses + PATIENCE;
                return;
            };
            let digit = places.candidates(cell).trailing_zeros() as usize;
            let mut trial = places.clone();
            trial.place(digit, cell);
            self.outcome.guesses += 1;
            self.explore(&mut trial);
            places.rule_out(digit, cell);
            guessed = Some(cell);
        }
    }

    /// The cell to guess in, or `None` if the grid is full.
    fn choose_cell(&self, places: &Places, pairs: Cells) -> Option<usize> {
        let candidates = |cell: usize| u64::from(places.candidates(cell).count_ones());
        let open_peers = |cell: usize| {
            let in_band = |(peers, open): (&Band, Band)| u64::from((peers & open).count_ones());
            PEERS[cell].iter().zip(places.open).map(in_band).sum()
        };
        if self.outcome.guesses >= self.patient_until {
            // The most trouble per candidate, in hundredths.
            best(places.open, |cell| 100 * (1 + self.trouble[cell]) / candidates(cell))
        } else if pairs == Cells::default() {
            best(places.open, |cell| 9 - candidates(cell))
        } else {
            best(pairs, open_peers)
        }
    }
}

/// The one of `cells` that has the highest `score`.
fn best(cells: Cells, score: impl Fn(usize) -> u64) -> Option<usize> {
    // The score in the high bits and the cell in the low eight, so that no branch is needed.
    let mut best = 0;
    for (band, &cells) in cells[..3].iter().enumerate() {
        for cell in members(cells).map(|cell| 27 * band + cell) {
            best = best.max(score(cell) << 8 | (255 - cell as u64));
        }
    }
    (best != 0).then_some(255 - best as usize % 256)
}
