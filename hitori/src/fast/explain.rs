//! The search's events in words, with the board at the start and at each guess.

use std::fmt;

use super::cells::{CELLS, Cell, Cells, STRIDE};
use super::event::{DeadEnd, Event, Mark, Reason};
use super::search::search;
use crate::backtrack::Outcome;
use crate::grid::Grid;

/// The longest line that is printed.
const WIDTH: usize = 80;

/// A step is indented for at most this many guesses.
const DEEPEST: usize = 10;

/// Does just what [`solve`](crate::solve) does, and hands each step of the work to `on_step`.
pub fn explain(grid: &Grid, mut on_step: impl FnMut(Step)) -> Outcome {
    let (size, none) = (grid.size(), Cells::default());
    let numbers = std::array::from_fn(|i| grid.get(i / STRIDE, i % STRIDE).unwrap_or(0));
    let mut board = Board { size, numbers, kept: none, erased: none };
    let (mut before_guesses, mut is_first) = (Vec::new(), true);
    search(grid, |event| {
        if let Event::Undo(_) = event {
            (board.kept, board.erased) = before_guesses.pop().unwrap_or_default();
        }
        let step = Step { depth: before_guesses.len(), event, board, is_first };
        on_step(step);
        is_first = false;
        if step.is_guess() {
            before_guesses.push((board.kept, board.erased));
        }
        match event {
            Event::Mark(cell, Mark::Keep, _) => board.kept.insert(cell),
            Event::Mark(cell, Mark::Erase, _) => board.erased.insert(cell),
            _ => {}
        }
    })
}

/// One step of the solver's work. It prints as a sentence in lines of up to 80 characters, indented
/// once for each guess that it depends on. The first step and each guess show the board first.
#[derive(Debug, Clone, Copy)]
pub struct Step {
    depth: usize,
    event: Event,
    /// As it is before the step.
    board: Board,
    is_first: bool,
}

impl Step {
    /// Whether this step is a guess, and so does not follow from those before it.
    pub fn is_guess(&self) -> bool {
        matches!(self.event, Event::Mark(_, _, Reason::Guess))
    }

    fn sentence(&self) -> String {
        let the = |cell: Cell| self.board.name(cell);
        match self.event {
            Event::Mark(cell, Mark::Keep, Reason::Guess) => format!("Guess: keep {}.", the(cell)),
            Event::Mark(cell, Mark::Erase, Reason::Guess) => format!("Guess: erase {}.", the(cell)),
            Event::Mark(cell, Mark::Keep, why) => {
                format!("Keep {}: {}.", the(cell), self.reason(why))
            }
            Event::Mark(cell, Mark::Erase, why) => {
                format!("Erase {}: {}.", the(cell), self.reason(why))
            }
            Event::DeadEnd(DeadEnd::Adjacent(a, b)) => {
                format!("Dead end: two erased cells are adjacent ({} and {}).", the(a), the(b))
            }
            Event::DeadEnd(DeadEnd::Repeated(a, b)) => {
                format!("Dead end: two twins are kept ({} and {}).", the(a), the(b))
            }
            Event::DeadEnd(DeadEnd::Cut(cell)) => {
                format!("Dead end: an erased cell cuts the board ({}).", the(cell))
            }
            Event::DeadEnd(DeadEnd::NoBetter { at_least, best }) => {
                format!(
                    "Dead end: this way erases at least {at_least} cells, and an answer has {best}."
                )
            }
            Event::Undo(cell) => format!("Undo the guess at {}.", the(cell)),
            Event::Answer(erased) => {
                format!("Answer: all cells are decided, with {erased} erased.")
            }
            Event::Done(Some(erased)) => format!("Done: no answer erases fewer than {erased}."),
            Event::Done(None) => "Done: there is no answer.".to_owned(),
        }
    }

    fn reason(&self, reason: Reason) -> String {
        let the = |cell: Cell| self.board.name(cell);
        let list = |cells: Cells| cells.map(the).collect::<Vec<String>>().join(" and ");
        match reason {
            Reason::NeighbourOfErased(cell) => {
                format!("neighbour of an erased cell ({})", the(cell))
            }
            Reason::TwinOfKept(cell) => format!("twin of a kept cell ({})", the(cell)),
            Reason::BetweenEquals(a, b) => {
                format!("between two equals ({} and {})", the(a), the(b))
            }
            Reason::BesidePair(a, b) => {
                format!("beside a pair of its number ({} and {})", the(a), the(b))
            }
            Reason::WouldCut(cells) if cells.len() == 1 => {
                format!("erasing it would cut the board (with the border and {})", list(cells))
            }
            Reason::WouldCut(cells) => {
                format!("erasing it would cut the board (with {})", list(cells))
            }
            Reason::NoTwinLeft(cells) if cells.is_empty() => {
                "no twin in its row or column".to_owned()
            }
            Reason::NoTwinLeft(cells) => format!("no twin left (erased: {})", list(cells)),
            Reason::Guess => "a guess".to_owned(),
            Reason::OnlyWayLeft => "the only way left after that guess".to_owned(),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_first || self.is_guess() {
            self.board.fmt(f)?;
        }
        // A long line is broken, before a bracket if possible, and its rest is indented.
        let (sentence, margin) = (self.sentence(), 2 * self.depth.min(DEEPEST));
        let (mut rest, mut indent) = (sentence.as_str(), margin);
        while indent + rest.len() > WIDTH {
            let room = &rest[..=WIDTH - indent];
            let end = room.rfind(" (").or(room.rfind(" and ")).or(room.rfind(' ')).unwrap_or(0);
            writeln!(f, "{:indent$}{}", "", &rest[..end])?;
            (rest, indent) = (&rest[end + 1..], margin + 4);
        }
        write!(f, "{:indent$}{rest}", "")
    }
}

/// A grid with its marks. It prints with `[5]` for a kept 5 and `@` for an erased cell.
#[derive(Debug, Clone, Copy)]
struct Board {
    size: usize,
    numbers: [u32; CELLS],
    kept: Cells,
    erased: Cells,
}

impl Board {
    /// A cell as the user counts, from 1.
    fn name(&self, cell: Cell) -> String {
        format!(
            "the {} in row {}, column {}",
            self.numbers[cell.index()],
            cell.row() + 1,
            cell.col() + 1
        )
    }

    fn symbol(&self, cell: Cell) -> String {
        match self.numbers[cell.index()] {
            _ if self.erased.contains(cell) => "@ ".to_owned(),
            number if self.kept.contains(cell) => format!("[{number}]"),
            number => format!("{number} "),
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.numbers.iter().max().map_or(0, |largest| largest.to_string().len()) + 3;
        let columns: Vec<usize> = (0..self.size).collect();
        // A board of long numbers is shown in strips that fit.
        for strip in columns.chunks((WIDTH - 4) / width) {
            let mut line = |label: String, symbol: &dyn Fn(usize) -> String| {
                let symbols = strip.iter().map(|&col| format!("{:>width$}", symbol(col)));
                writeln!(f, "{}", format!("{label:>2} |{}", symbols.collect::<String>()).trim_end())
            };
            line(String::new(), &|col| format!("c{} ", col + 1))?;
            for row in 0..self.size {
                line((row + 1).to_string(), &|col| self.symbol(Cell::new(row, col)))?;
            }
        }
        Ok(())
    }
}
