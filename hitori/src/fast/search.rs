//! Finding the answer that erases the fewest cells, and proving that none erases fewer.
//!
//! When the deductions run out, the search guesses a mark, follows it to the end, and then takes
//! the opposite mark. It remembers the best answer so far. Three ideas keep the tree small:
//!
//! - The *bound* (`bound.rs`) ends a branch that cannot beat that answer.
//! - *Probing* tries every open cell both ways before any real guess. If erasing a cell runs into a
//!   dead end by deduction alone, it is kept, and nothing has branched. If both ways survive
//!   everywhere, the search guesses where they decided the most.
//! - Cells whose probes keep failing are in *trouble*, and are guessed sooner. Otherwise one corner
//!   that has no answer would be refuted anew for every way to mark the rest of the board.

use crate::fast::bound::{family_of, fewest_to_erase};
use crate::fast::cells::{CELLS, Cell, Cells};
use crate::fast::deduce::Marks;
use crate::fast::step::{DeadEnd, Event, Mark, Reason, Step};
use crate::fast::twins::Twins;
use crate::grid::{Answer, Grid};

/// The result of a search.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// A legal answer that erases the fewest cells, or `None` if no answer is legal.
    pub answer: Option<Answer>,
    /// How often the recursive function was called.
    pub calls: u64,
}

/// Solves `grid`. Where several answers tie, the same one is chosen every time.
pub fn solve(grid: &Grid) -> Outcome {
    search(grid, Pruning::ALL, |_| {})
}

/// Does just what [`solve`] does, and hands each step of the work to `on_step`.
pub fn explain(grid: &Grid, mut on_step: impl FnMut(Step)) -> Outcome {
    let mut depth = 0;
    search(grid, Pruning::ALL, |event| {
        depth -= usize::from(matches!(event, Event::Undo(_)));
        on_step(Step { depth, event });
        depth += usize::from(matches!(event, Event::Mark(_, _, Reason::Guess)));
    })
}

/// Which ideas are in use. Tests turn them off, to check them and to measure what they save.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Pruning {
    pub(crate) bound: bool,
    pub(crate) probing: bool,
    pub(crate) trouble: bool,
}

impl Pruning {
    pub(crate) const ALL: Self = Self { bound: true, probing: true, trouble: true };
}

pub(crate) fn search(grid: &Grid, pruning: Pruning, mut report: impl FnMut(Event)) -> Outcome {
    let twins = Twins::new(grid);
    let mut marks = Marks::new(&twins);
    let started = marks.start(&mut report);
    let mut search =
        Search { twins: &twins, pruning, best: None, calls: 0, trouble: [0; CELLS], report };
    let root = started.map(|()| Node {
        at_least: marks.erased.len() + search.bound(marks.open, marks.open),
        marks,
    });
    search.explore(root);

    let Search { best, calls, mut report, .. } = search;
    report(Event::Done(best.map(Cells::len)));
    let answer =
        best.map(|erased| Answer::new(grid, |row, col| erased.contains(Cell::new(row, col))));
    Outcome { answer, calls }
}

/// Marks that break no rule so far.
struct Node<'a> {
    marks: Marks<'a>,
    /// No answer with these marks erases fewer cells.
    at_least: usize,
}

/// Where a probe leads. The lesser of two is tried first: it erases fewer, or leaves more open.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Prospect {
    at_least: usize,
    decided: u64,
}

struct Search<'a, R> {
    twins: &'a Twins,
    pruning: Pruning,
    /// The erased cells of the best answer so far.
    best: Option<Cells>,
    calls: u64,
    /// For each cell, how often probing it ran into a dead end.
    trouble: [u64; CELLS],
    report: R,
}

impl<'a, R: FnMut(Event)> Search<'a, R> {
    /// Finds the best answer that has the marks of `node`, if it beats the best so far.
    fn explore(&mut self, node: Result<Node<'a>, DeadEnd>) {
        self.calls += 1;
        if let Err(cause) = node.and_then(|node| self.branch(node)) {
            (self.report)(Event::DeadEnd(cause));
        }
    }

    /// Guesses, and takes the opposite, until every cell is marked or a dead end comes.
    fn branch(&mut self, mut node: Node<'a>) -> Result<(), DeadEnd> {
        while let Some((cell, mark)) = self.choose_guess(&mut node)? {
            let guessed = self.decide(&node, cell, mark, Reason::Guess);
            self.explore(guessed);
            self.take_opposite(&mut node, cell, mark)?;
        }
        self.best = Some(node.marks.erased);
        (self.report)(Event::Answer(node.marks.erased.len()));
        Ok(())
    }

    /// Probes until that decides nothing more. Returns the guess that promises the most, or `None`
    /// if no cell is open.
    fn choose_guess(&mut self, node: &mut Node<'a>) -> Result<Option<(Cell, Mark)>, DeadEnd> {
        if !self.pruning.probing {
            return Ok(node.marks.open.first().map(|cell| (cell, Mark::Keep)));
        }
        loop {
            let open = node.marks.open;
            let (mut guess, mut most_promise) = (None, 0);
            for cell in open {
                let Some([erase, keep]) = self.probe(node, cell)? else { continue };
                let promise = erase.decided * keep.decided * (1 + self.trouble[cell.index()]);
                if promise > most_promise {
                    guess = Some((cell, if erase < keep { Mark::Erase } else { Mark::Keep }));
                    most_promise = promise;
                }
            }
            if node.marks.open == open {
                return Ok(guess);
            }
        }
    }

    /// Tries `cell` erased and kept. If one way fails, marks it the other way. Returns what the two
    /// ways lead to if the cell is still open then.
    fn probe(&mut self, node: &mut Node<'a>, cell: Cell) -> Result<Option<[Prospect; 2]>, DeadEnd> {
        if !node.marks.open.contains(cell) {
            return Ok(None);
        }
        let failed = match self.prospect(node, cell, Mark::Erase) {
            None => Mark::Erase,
            Some(erase) => match self.prospect(node, cell, Mark::Keep) {
                None => Mark::Keep,
                Some(keep) => return Ok(Some([erase, keep])),
            },
        };
        self.trouble[cell.index()] += u64::from(self.pruning.trouble);
        // Probes that teach nothing go unreported. This one is run again, aloud.
        if let Err(cause) = self.decide(node, cell, failed, Reason::Guess) {
            (self.report)(Event::DeadEnd(cause));
        }
        self.take_opposite(node, cell, failed)?;
        Ok(None)
    }

    /// Where marking `cell` would lead, or `None` for a dead end. Nothing is reported.
    fn prospect(&self, node: &Node<'a>, cell: Cell, mark: Mark) -> Option<Prospect> {
        let mut marks = node.marks.clone();
        marks.decide(cell, mark, Reason::Guess, &mut |_| {}).ok()?;
        let at_least = self.weigh(node, &marks).ok()?;
        Some(Prospect { at_least, decided: (node.marks.open - marks.open).len() as u64 })
    }

    /// Takes back the guess `mark`, which has nothing more to give, and marks `cell` the other way.
    fn take_opposite(
        &mut self,
        node: &mut Node<'a>,
        cell: Cell,
        mark: Mark,
    ) -> Result<(), DeadEnd> {
        (self.report)(Event::Undo(cell));
        self.may_improve(node.at_least)?;
        *node = self.decide(node, cell, mark.opposite(), Reason::OnlyWayLeft)?;
        Ok(())
    }

    /// The node that has `cell` marked, and all that follows from it.
    fn decide(
        &mut self,
        node: &Node<'a>,
        cell: Cell,
        mark: Mark,
        reason: Reason,
    ) -> Result<Node<'a>, DeadEnd> {
        let mut marks = node.marks.clone();
        marks.decide(cell, mark, reason, &mut self.report)?;
        Ok(Node { at_least: self.weigh(node, &marks)?, marks })
    }

    /// The bound for `marks`, which follow on those of `before`. Only the families that changed are
    /// counted anew.
    fn weigh(&self, before: &Node<'a>, marks: &Marks<'a>) -> Result<usize, DeadEnd> {
        let changed = family_of(self.twins, before.marks.open, before.marks.open - marks.open);
        let at_least = before.at_least
            + (marks.erased - before.marks.erased).len()
            + self.bound(marks.open, changed)
            - self.bound(before.marks.open, changed);
        self.may_improve(at_least)?;
        Ok(at_least)
    }

    fn bound(&self, open: Cells, seeds: Cells) -> usize {
        if self.pruning.bound { fewest_to_erase(self.twins, open, seeds) } else { 0 }
    }

    fn may_improve(&self, at_least: usize) -> Result<(), DeadEnd> {
        match self.best.map(Cells::len) {
            Some(best) if at_least >= best => Err(DeadEnd::NoBetter { at_least, best }),
            _ => Ok(()),
        }
    }
}
