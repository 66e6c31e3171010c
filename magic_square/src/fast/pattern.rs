//! A pattern as the fast searches see it. Slots are numbered in reading order.

use super::bits::{Set, members, set_of};
use crate::magic_square::{EMPTY, MagicSquare};

/// The most lines that a square has.
pub(super) const MOST_LINES: usize = 2 * 11 + 2;

/// A square in which some slots are *open*, that is empty, and as many numbers are *unused*.
#[derive(Clone)]
pub(super) struct Pattern {
    pub(super) n: usize,
    pub(super) target: i32,
    /// The number in each slot. The entries of open slots are left over, and must be ignored.
    pub(super) slots: Vec<u8>,
    pub(super) open: Set,
    pub(super) unused: Set,
}

impl Pattern {
    /// `None` if a number is given twice.
    pub(super) fn new(square: &MagicSquare) -> Option<Self> {
        let slots = square.rows.concat();
        let open = set_of((0..slots.len()).filter(|&slot| slots[slot] == EMPTY));
        let unused =
            set_of(square.numbers().filter(|&number| !square.taken(number)).map(usize::from));
        let (n, target) = (square.size(), square.target() as i32);
        (unused.count_ones() == open.count_ones()).then_some(Self {
            n,
            target,
            slots,
            open,
            unused,
        })
    }

    /// The pattern that has `value` in the open `slot` as well.
    pub(super) fn with(&self, slot: usize, value: usize) -> Self {
        let mut slots = self.slots.clone();
        slots[slot] = value as u8;
        Self { slots, open: self.open ^ 1 << slot, unused: self.unused ^ 1 << value, ..*self }
    }

    /// The indices in [`lines`] of the row, the column and the two diagonals of `slot`. If the slot
    /// is not on a diagonal, the spare index `MOST_LINES` is given for it.
    pub(super) fn lines_through(&self, slot: usize) -> [usize; 4] {
        let (n, row, col) = (self.n, slot / self.n, slot % self.n);
        let falling = if row == col { 2 * n } else { MOST_LINES };
        let rising = if row + col == n - 1 { 2 * n + 1 } else { MOST_LINES };
        [row, n + col, falling, rising]
    }

    /// What each line still needs from its open slots.
    pub(super) fn needs(&self) -> [i32; MOST_LINES + 1] {
        let mut needs = [0; MOST_LINES + 1];
        for (need, line) in needs.iter_mut().zip(lines(self.n)) {
            let filled = members(line & !self.open).map(|slot| i32::from(self.slots[slot]));
            *need = self.target - filled.sum::<i32>();
        }
        needs
    }
}

/// The slots of each row, of each column and of the two diagonals of an `n` × `n` square.
pub(super) fn lines(n: usize) -> Vec<Set> {
    let line = |first: usize, step: usize| set_of((0..n).map(|i| first + i * step));
    let rows = (0..n).map(|row| line(row * n, 1));
    let columns = (0..n).map(|col| line(col, n));
    rows.chain(columns).chain([line(0, n + 1), line(n - 1, n - 1)]).collect()
}

/// Puts `slots` into `square`, which can then be handed on.
pub(super) fn copy_into<'a>(square: &'a mut MagicSquare, slots: &[u8]) -> &'a MagicSquare {
    let n = square.size();
    for (row, values) in square.rows.iter_mut().zip(slots.chunks(n)) {
        row.copy_from_slice(values);
    }
    square
}
