//! Finding the answer that erases the fewest cells, and proving that none erases fewer.
//!
//! When nothing more can be deduced, the search guesses a mark, searches all that follows, and then
//! takes the opposite mark. It remembers the best answer so far. Three ideas keep the tree small:
//!
//! - *Branch and bound*: a lower bound (`bound.rs`) ends a branch that cannot beat the best answer.
//!   After a guess that took long, a second and slower bound (`groups.rs`) is computed too.
//! - *Probing* tries every open cell both ways before any real guess. If erasing a cell leads to a
//!   dead end by deduction alone, the cell is kept, without a recursive call. If both ways work for
//!   every cell, the search guesses at the cell whose probes decided the most other cells.
//! - A cell's *trouble* is how often its probes have failed. Cells with much trouble are guessed
//!   first. Otherwise an impossible corner would be searched again for every way to mark the rest.

use super::bound::{family_of, fewest_to_erase};
use super::cells::{CELLS, Cell, Cells};
use super::deduce::Marks;
use super::event::{DeadEnd, Event, Mark, Reason};
use super::groups::groups;
use super::twins::Twins;
use crate::backtrack::Outcome;
use crate::grid::{Answer, Grid};

/// After a guess that took more calls than this, it is worth solving the groups separately.
const PATIENCE: u64 = 30;

/// Solves `grid`. Where several answers tie, the same one is chosen every time.
pub fn solve(grid: &Grid) -> Outcome {
    search(grid, |_| {})
}

/// Solves `grid`, and tells `report` all that it does.
pub(crate) fn search(grid: &Grid, mut report: impl FnMut(Event)) -> Outcome {
    let twins = Twins::new(grid);
    let mut marks = Marks::new(&twins);
    let started = marks.start(&mut report);
    let mut search = Search::new(&twins, report);
    search.explore(started.map(|()| Node::new(&twins, marks)));

    let Search { best, calls, mut report, .. } = search;
    report(Event::Done(best.map(Cells::len)));
    let answer =
        best.map(|erased| Answer::new(grid, |row, col| erased.contains(Cell::new(row, col))));
    Outcome { answer, calls }
}

/// A lower bound for the answers with the marks `whole`, from solving each group alone
/// (`groups.rs`), and the number of calls that this took.
fn fewest_by_groups(twins: &Twins, whole: &Marks<'_>) -> (usize, u64) {
    let (groups, erased) = (groups(twins, whole.open), whole.erased.len());
    let (mut fewest, mut calls) = (erased, 0);
    if groups.iter().any(|group| 2 * group.len() > whole.open.len()) {
        return (fewest, calls); // Solving such a large group would be most of the search again.
    }
    for group in groups {
        let mut marks = whole.clone();
        marks.open = group;
        let mut search = Search::new(twins, ignore);
        search.explore(Ok(Node::new(twins, marks)));
        fewest += search.best.map_or(0, |best| best.len() - erased);
        calls += search.calls;
    }
    (fewest, calls)
}

fn ignore(_: Event) {}

/// Marks that break no rule so far.
struct Node<'a> {
    marks: Marks<'a>,
    /// No answer with these marks erases fewer cells.
    at_least: usize,
}

impl<'a> Node<'a> {
    fn new(twins: &Twins, marks: Marks<'a>) -> Self {
        Self {
            at_least: marks.erased.len() + fewest_to_erase(twins, marks.open, marks.open),
            marks,
        }
    }
}

/// The result of a probe. The smaller of two is tried first: it erases fewer or decides fewer
/// cells.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Prospect {
    at_least: usize,
    decided: u64,
}

struct Search<'a, R> {
    twins: &'a Twins,
    /// The erased cells of the best answer so far.
    best: Option<Cells>,
    /// The lower bound that the groups give: no answer in the current branch erases fewer cells.
    floor: usize,
    calls: u64,
    /// For each cell, how often probing it ran into a dead end.
    trouble: [u64; CELLS],
    report: R,
}

impl<'a, R: FnMut(Event)> Search<'a, R> {
    fn new(twins: &'a Twins, report: R) -> Self {
        Self { twins, best: None, floor: 0, calls: 0, trouble: [0; CELLS], report }
    }

    /// Finds the best answer that has the marks of `node`, if it beats the best so far.
    fn explore(&mut self, node: Result<Node<'a>, DeadEnd>) {
        self.calls += 1;
        let floor = self.floor;
        if let Err(cause) = node.and_then(|node| self.branch(node)) {
            (self.report)(Event::DeadEnd(cause));
        }
        self.floor = floor; // A bound for this branch says nothing about the others.
    }

    /// Guesses, and takes the opposite, until every cell is marked or a dead end comes.
    fn branch(&mut self, mut node: Node<'a>) -> Result<(), DeadEnd> {
        while let Some((cell, mark)) = self.choose_guess(&mut node)? {
            let guessed = self.decide(&node, cell, mark, Reason::Guess);
            let calls_before = self.calls;
            self.explore(guessed);
            if self.calls - calls_before > PATIENCE && self.may_improve(node.at_least).is_ok() {
                let (floor, calls) = fewest_by_groups(self.twins, &node.marks);
                (self.floor, self.calls) = (self.floor.max(floor), self.calls + calls);
            }
            self.take_opposite(&mut node, cell, mark)?;
        }
        self.best = Some(node.marks.erased);
        (self.report)(Event::Answer(node.marks.erased.len()));
        Ok(())
    }

    /// Probes until that decides nothing more. Returns the guess that promises the most, or `None`
    /// if no cell is open.
    fn choose_guess(&mut self, node: &mut Node<'a>) -> Result<Option<(Cell, Mark)>, DeadEnd> {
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
        self.trouble[cell.index()] += 1;
        // Probes are silent. This one has decided a cell, so it is run again and reported.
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

    /// Takes back the guess `mark`, which has been searched, and marks `cell` the other way.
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

    /// The lower bound for `marks`, which extend the marks of `before`. Only the families that have
    /// changed are counted again.
    fn weigh(&self, before: &Node<'a>, marks: &Marks<'a>) -> Result<usize, DeadEnd> {
        let changed = family_of(self.twins, before.marks.open, before.marks.open - marks.open);
        let at_least = before.at_least
            + (marks.erased - before.marks.erased).len()
            + fewest_to_erase(self.twins, marks.open, changed)
            - fewest_to_erase(self.twins, before.marks.open, changed);
        self.may_improve(at_least)?;
        Ok(at_least)
    }

    fn may_improve(&self, at_least: usize) -> Result<(), DeadEnd> {
        let at_least = at_least.max(self.floor);
        match self.best.map(Cells::len) {
            Some(best) if at_least >= best => Err(DeadEnd::NoBetter { at_least, best }),
            _ => Ok(()),
        }
    }
}
