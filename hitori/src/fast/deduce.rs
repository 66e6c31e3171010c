//! What follows from the marks so far, without a guess. This is called *constraint propagation*.
//!
//! A cell is *open* until it is marked as kept or erased. Two rules trigger each other: the
//! neighbours of an erased cell are kept, and the twins of a kept cell are erased.
//!
//! ```text
//! 4 2 2 2     The middle 2 lies between two equals, so it is kept. Its twins are erased,
//! 3 6 3 5     and so their neighbours 4, 6 and 5 are kept.
//! ```
//!
//! Every mark is reported with its [`Reason`]. `solve` passes a closure that does nothing,
//! and the compiler removes it.

use super::cells::{Cell, Cells};
use super::event::{DeadEnd, Event, Mark, Reason};
use super::twins::Twins;
use super::walls::Walls;

/// A board on the way to an answer.
#[derive(Clone)]
pub(crate) struct Marks<'a> {
    twins: &'a Twins,
    pub(crate) open: Cells,
    pub(crate) erased: Cells,
    walls: Walls,
    /// Marked cells whose consequences are not worked out yet.
    fresh: Cells,
    /// Open cells that touch an erased one at a corner, and so might cut the board.
    at_risk: Cells,
}

impl<'a> Marks<'a> {
    /// A board with every cell open.
    pub(crate) fn new(twins: &'a Twins) -> Self {
        let none = Cells::default();
        let walls = Walls::new(twins.size);
        Self { twins, open: twins.board, erased: none, walls, fresh: none, at_risk: none }
    }

    /// Makes the marks that follow from the numbers alone, and all that follows from those.
    pub(crate) fn start(&mut self, report: &mut impl FnMut(Event)) -> Result<(), DeadEnd> {
        let twins = self.twins;
        for cell in twins.board {
            let [up, left, right, down] = cell.neighbours();
            for (before, after) in [(left, right), (up, down)] {
                if twins.of(before).contains(after) {
                    self.mark(cell, Mark::Keep, Reason::BetweenEquals(before, after), report)?;
                }
                if twins.of(cell).contains(after) {
                    for third in twins.of(cell) & twins.of(after) {
                        self.mark(third, Mark::Erase, Reason::BesidePair(cell, after), report)?;
                    }
                }
            }
        }
        self.follow_up(report)?;
        for cell in self.open {
            self.keep_if_twinless(cell, report)?;
        }
        self.follow_up(report)
    }

    /// Marks `cell`, and then all that follows from it.
    pub(crate) fn decide(
        &mut self,
        cell: Cell,
        mark: Mark,
        reason: Reason,
        report: &mut impl FnMut(Event),
    ) -> Result<(), DeadEnd> {
        self.mark(cell, mark, reason, report)?;
        self.follow_up(report)
    }

    fn follow_up(&mut self, report: &mut impl FnMut(Event)) -> Result<(), DeadEnd> {
        while !self.fresh.is_empty() {
            let mut walls_grew = false;
            while let Some(cell) = self.fresh.next() {
                let open_twins = self.twins.of(cell) & self.open;
                if self.erased.contains(cell) {
                    walls_grew = true;
                    for neighbour in cell.neighbours() {
                        self.mark(neighbour, Mark::Keep, Reason::NeighbourOfErased(cell), report)?;
                    }
                    for twin in open_twins {
                        self.keep_if_twinless(twin, report)?;
                    }
                } else {
                    for twin in open_twins {
                        self.mark(twin, Mark::Erase, Reason::TwinOfKept(cell), report)?;
                    }
                }
            }
            if walls_grew {
                for cell in self.at_risk & self.open {
                    if let Some(corners) = self.walls.cut_by(cell) {
                        self.mark(cell, Mark::Keep, Reason::WouldCut(corners), report)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Keeps `cell` if all its twins are erased. An answer that erased it would stay legal with the
    /// cell put back, so it would not be the smallest.
    fn keep_if_twinless(
        &mut self,
        cell: Cell,
        report: &mut impl FnMut(Event),
    ) -> Result<(), DeadEnd> {
        let twins = self.twins.of(cell);
        if (twins - self.erased).is_empty() {
            self.mark(cell, Mark::Keep, Reason::NoTwinLeft(twins), report)?;
        }
        Ok(())
    }

    /// Marks `cell` if it is open, and checks the new mark against the three rules. A cell that has
    /// the opposite mark already is skipped, because that conflict breaks one of the rules too.
    fn mark(
        &mut self,
        cell: Cell,
        mark: Mark,
        reason: Reason,
        report: &mut impl FnMut(Event),
    ) -> Result<(), DeadEnd> {
        if !self.open.contains(cell) {
            return Ok(());
        }
        report(Event::Mark(cell, mark, reason));
        self.open.remove(cell);
        self.fresh.insert(cell);
        if mark == Mark::Keep {
            let kept_twin = (self.twins.of(cell) - self.open - self.erased).first();
            return kept_twin.map_or(Ok(()), |twin| Err(DeadEnd::Repeated(twin, cell)));
        }
        if let Some(other) = cell.neighbours().into_iter().find(|&next| self.erased.contains(next))
        {
            return Err(DeadEnd::Adjacent(other, cell));
        }
        if self.walls.cut_by(cell).is_some() {
            return Err(DeadEnd::Cut(cell));
        }
        self.erased.insert(cell);
        self.walls.add(cell);
        cell.corners().into_iter().for_each(|corner| self.at_risk.insert(corner));
        Ok(())
    }
}
