//! A grid with pencil marks: the *candidates* of a blank are the digits that it can still take.

use super::units::{Cell, Unit};
use crate::sudoku::{BLANK, Grid};

/// The digits, and the candidates of each blank.
#[derive(Debug, Clone)]
pub(crate) struct Candidates {
    pub(crate) grid: Grid,
    /// `fits[cell][digit]`. Index 0 is not used, and a filled cell has no candidates.
    fits: [[bool; 10]; 81],
}

impl Candidates {
    /// The pencil marks for `givens`.
    pub(crate) fn new(givens: &Grid) -> Self {
        let mut candidates = Self { grid: [BLANK; 81], fits: [[true; 10]; 81] };
        for cell in Cell::all().filter(|cell| givens[cell.0] != BLANK) {
            candidates.place(cell, givens[cell.0]);
        }
        candidates
    }

    /// Fills `cell`, and takes the digit from its peers.
    pub(crate) fn place(&mut self, cell: Cell, digit: u8) {
        self.grid[cell.0] = digit;
        self.fits[cell.0] = [false; 10];
        for peer in cell.units().into_iter().flat_map(Unit::cells) {
            self.remove(peer, digit);
        }
    }

    pub(crate) fn remove(&mut self, cell: Cell, digit: u8) {
        self.fits[cell.0][usize::from(digit)] = false;
    }

    pub(crate) fn fits(&self, cell: Cell, digit: u8) -> bool {
        self.fits[cell.0][usize::from(digit)]
    }

    pub(crate) fn is_blank(&self, cell: Cell) -> bool {
        self.grid[cell.0] == BLANK
    }

    /// The cell of `unit` that is filled with `digit`, if one is.
    pub(crate) fn holder(&self, unit: Unit, digit: u8) -> Option<Cell> {
        unit.cells().into_iter().find(|cell| self.grid[cell.0] == digit)
    }

    /// Every blank, with its candidates.
    pub(crate) fn blanks(&self) -> impl Iterator<Item = (Cell, Vec<u8>)> {
        Cell::all().filter(|&cell| self.is_blank(cell)).map(|cell| (cell, self.of(cell)))
    }

    /// Every digit that a unit lacks, with the places that it has there.
    pub(crate) fn needs(&self) -> impl Iterator<Item = (Unit, u8, Vec<Cell>)> {
        let pairs = Unit::all().flat_map(|unit| (1..=9).map(move |digit| (unit, digit)));
        pairs
            .filter(|&(unit, digit)| self.holder(unit, digit).is_none())
            .map(|(unit, digit)| (unit, digit, self.places(unit, digit)))
    }

    /// The candidates of `cell`.
    pub(crate) fn of(&self, cell: Cell) -> Vec<u8> {
        (1..=9).filter(|&digit| self.fits(cell, digit)).collect()
    }

    /// The cells of `unit` that can take `digit`.
    pub(crate) fn places(&self, unit: Unit, digit: u8) -> Vec<Cell> {
        unit.cells().into_iter().filter(|&cell| self.fits(cell, digit)).collect()
    }
}
