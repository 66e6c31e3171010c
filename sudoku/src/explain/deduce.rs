//! The deductions that a player knows by name. Each looks for one place where it applies.

use super::candidates::Candidates;
use super::event::{DeadEnd, Event, Placing, Removal};
use super::units::{Cell, Unit};

/// A deduction: it returns its step, if it applies somewhere.
type Rule = fn(&Candidates) -> Option<Event>;

/// All rules, the simplest first.
pub(crate) const RULES: &[Rule] =
    &[dead_end, naked_single, hidden_single, locked_candidates, naked_pair, hidden_pair];

/// A blank without a candidate, or a digit without a place in some unit.
fn dead_end(grid: &Candidates) -> Option<Event> {
    let no_candidate = grid.blanks().find(|(_, digits)| digits.is_empty());
    let no_place = || grid.needs().find(|(_, _, places)| places.is_empty());
    let cause = (no_candidate.map(|(cell, _)| DeadEnd::NoCandidate(cell)))
        .or_else(|| no_place().map(|(unit, digit, _)| DeadEnd::NoPlace(unit, digit)));
    cause.map(Event::DeadEnd)
}

/// A blank with one candidate takes it.
fn naked_single(grid: &Candidates) -> Option<Event> {
    grid.blanks().find_map(|(cell, digits)| match digits[..] {
        [digit] => Some(Event::Place(cell, digit, why_naked(grid, cell, digit))),
        _ => None,
    })
}

/// A digit with one place in a unit goes there.
fn hidden_single(grid: &Candidates) -> Option<Event> {
    grid.needs().find_map(|(unit, digit, places)| match places[..] {
        [cell] => Some(Event::Place(cell, digit, why_hidden(grid, unit, cell, digit))),
        _ => None,
    })
}

/// If a box has a digit only within one row, the rest of that row cannot have it. The same goes
/// for a column, and the other way round.
fn locked_candidates(grid: &Candidates) -> Option<Event> {
    grid.needs().find_map(|(home, digit, places)| {
        let holds_all = |unit: &Unit| places.iter().all(|cell| cell.units().contains(unit));
        let other =
            places.first()?.units().into_iter().filter(holds_all).find(|&unit| unit != home)?;
        let losers = all_but(other, &places);
        remove(grid, &losers, &[digit], Removal::LockedCandidates { home, other, places })
    })
}

/// Two cells of a unit with the same two candidates use both up, so the other cells lose them.
fn naked_pair(grid: &Candidates) -> Option<Event> {
    grid.blanks().find_map(|(cell, digits)| {
        let digits: [u8; 2] = digits.try_into().ok()?;
        cell.units().into_iter().find_map(|unit| {
            let partner =
                all_but(unit, &[cell]).into_iter().find(|&other| grid.of(other) == digits)?;
            let pair = [cell, partner];
            remove(grid, &all_but(unit, &pair), &digits, Removal::NakedPair(unit, pair, digits))
        })
    })
}

/// Two digits with the same two places in a unit fill both, so those lose their other candidates.
fn hidden_pair(grid: &Candidates) -> Option<Event> {
    grid.needs().find_map(|(unit, digit, places)| {
        let pair: [Cell; 2] = places.try_into().ok()?;
        let digits = [digit, (digit + 1..=9).find(|&other| grid.places(unit, other) == pair)?];
        let others: Vec<u8> = (1..=9).filter(|other| !digits.contains(other)).collect();
        remove(grid, &pair, &others, Removal::HiddenPair(unit, pair, digits))
    })
}

/// What rules out each digit but `digit` in `cell`.
fn why_naked(grid: &Candidates, cell: Cell, digit: u8) -> Placing {
    let mut others: Vec<u8> = (1..=9).filter(|&other| other != digit).collect();
    let mut held = Vec::new();
    for unit in cell.units() {
        let (here, rest): (Vec<u8>, Vec<u8>) =
            others.iter().partition(|&&other| grid.holder(unit, other).is_some());
        held.extend((!here.is_empty()).then_some((unit, here)));
        others = rest;
    }
    Placing::NakedSingle { held, removed: others }
}

/// What keeps `digit` out of each blank of `unit` but `cell`.
fn why_hidden(grid: &Candidates, unit: Unit, cell: Cell, digit: u8) -> Placing {
    let (mut blockers, mut removed) = (Vec::new(), Vec::new());
    for blank in all_but(unit, &[cell]).into_iter().filter(|&other| grid.is_blank(other)) {
        match blank.units().into_iter().find_map(|crossing| grid.holder(crossing, digit)) {
            Some(blocker) if blockers.contains(&blocker) => {}
            Some(blocker) => blockers.push(blocker),
            None => removed.push(blank),
        }
    }
    Placing::HiddenSingle { unit, blockers, removed }
}

fn all_but(unit: Unit, cells: &[Cell]) -> Vec<Cell> {
    unit.cells().into_iter().filter(|cell| !cells.contains(cell)).collect()
}

/// The removal of `digits` from `cells`, unless none of them is there to remove.
fn remove(grid: &Candidates, cells: &[Cell], digits: &[u8], reason: Removal) -> Option<Event> {
    let all = cells.iter().flat_map(|&cell| digits.iter().map(move |&digit| (cell, digit)));
    let present: Vec<(Cell, u8)> = all.filter(|&(cell, digit)| grid.fits(cell, digit)).collect();
    (!present.is_empty()).then_some(Event::Remove(present, reason))
}
