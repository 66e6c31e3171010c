//! The fast solver's deductions.
//!
//! A player asks which digits a cell can take. This solver asks which cells a digit can take, and
//! keeps the answer as 27 sets of bits, one for each digit and band (`bands.rs`). To *narrow* a set
//! is to remove the cells that the tables rule out, and then to update the other sets:
//!
//! ```text
//! x x . | . . . | . . .     The left box has its 5 in the top row, and the middle box in the
//! . . . | . x . | x . .     middle row. So the right box has it in the bottom row. Two cells are
//! . . . | . . . | . . x     solved, and their columns have no 5 in the other two bands.
//! ```
//!
//! Only the sets that have changed are narrowed again. Finding them takes the same steps for every
//! set, so the compiler can use *SIMD* instructions, which work on several numbers at once.

use super::bands::{
    Band, LONE_COLUMNS, ROOM_BESIDE, WAYS, WHOLE_BAND, columns, members, rows, triads,
};
use crate::sudoku::Grid;

/// A set of the cells of the grid. The fourth band is always empty: SIMD works on four at once.
pub(crate) type Cells = [Band; 4];

fn each_band(band: impl FnMut(usize) -> Band) -> Cells {
    std::array::from_fn(band)
}

/// The digit and the band of each of the 27 sets. Neighbours in this list differ in both, so that
/// the processor can work on them at the same time.
static SETS: [(u8, u8); 32] = {
    let mut sets = [(0, 0); 32];
    let mut i = 0;
    while i < 27 {
        sets[i as usize] = ((i / 3 + 3 * (i % 3)) % 9, i % 3);
        i += 1;
    }
    sets
};

/// For each digit and band, a word with the bit of that set's number.
static SET_BITS: [[u32; 4]; 9] = {
    let mut bits = [[0; 4]; 9];
    let mut i = 0;
    while i < 27 {
        bits[SETS[i].0 as usize][SETS[i].1 as usize] = 1 << i;
        i += 1;
    }
    bits
};

/// Where each digit may stand. Digits count from 0 here.
#[derive(Clone)]
#[repr(align(16))]
pub(crate) struct Places {
    /// May still list cells that another digit has solved. See [`Self::current`].
    possible: [Cells; 9],
    /// Each set as it was when last narrowed.
    narrowed: [Cells; 9],
    solved: [Cells; 9],
    /// The cells that no digit has solved.
    pub(crate) open: Cells,
}

impl Places {
    pub(crate) fn new(grid: &Grid) -> Self {
        let mut holding = [Cells::default(); 16];
        for (band, digits) in grid.chunks_exact(27).enumerate() {
            for (cell, &digit) in digits.iter().enumerate() {
                holding[usize::from(digit) % 16][band] |= 1 << cell;
            }
        }
        let blanks = holding[0];
        let possible = std::array::from_fn(|digit| {
            let givens = holding[digit + 1];
            each_band(|band| givens[band] | blanks[band] & !rows(givens[band]))
        });
        let none = [Cells::default(); 9];
        Self {
            possible,
            narrowed: none,
            solved: none,
            open: [WHOLE_BAND, WHOLE_BAND, WHOLE_BAND, 0],
        }
    }

    /// The grid, once no cell is open.
    pub(crate) fn grid(&self) -> Grid {
        let mut grid = [0; 81];
        for (digit, cells) in (1..).zip(&self.solved) {
            for (row_of_grid, &band) in grid.chunks_exact_mut(27).zip(cells) {
                members(band).take(3).for_each(|cell| row_of_grid[cell] = digit);
            }
        }
        grid
    }

    /// The digits that the open `cell` can take, as nine bits.
    pub(crate) fn candidates(&self, cell: usize) -> u32 {
        (0..9).map(|digit| (self.possible[digit][cell / 27] >> (cell % 27) & 1) << digit).sum()
    }

    /// Removes `digit` from the other cells in the row of `cell`. Narrowing does the rest.
    pub(crate) fn place(&mut self, digit: usize, cell: usize) {
        let bit = 1 << (cell % 27);
        self.possible[digit][cell / 27] &= bit | !rows(bit);
    }

    pub(crate) fn rule_out(&mut self, digit: usize, cell: usize) {
        self.possible[digit][cell / 27] &= !(1 << (cell % 27));
    }

    /// Deduces until nothing more follows. Returns the open cells that have two candidates, or
    /// `None` at a contradiction.
    pub(crate) fn settle(&mut self) -> Option<Cells> {
        let mut last_singles = Cells::default();
        loop {
            while let changed @ 1.. = self.changed_sets() {
                for set in members(changed) {
                    let (digit, band) = SETS[set];
                    self.narrow(digit.into(), band.into())?;
                }
            }
            let [once, twice, thrice] = self.count_candidates();
            let singles = each_band(|band| once[band] & !twice[band]);
            if once != self.open {
                return None;
            } else if singles == Cells::default() {
                if self.open == Cells::default() || !self.claim_columns() {
                    return Some(each_band(|band| twice[band] & !thrice[band]));
                }
            } else if singles == last_singles {
                // Placing them did not solve them, so two in one row want the same digit.
                return None;
            } else {
                self.place_singles(singles);
                last_singles = singles;
            }
        }
    }

    /// A set without the cells that other digits have solved. Removing them only here, when the set
    /// is read, saves eight writes in each narrowing.
    fn current(&self, digit: usize, band: usize) -> Band {
        self.possible[digit][band] & (self.open[band] | self.solved[digit][band])
    }

    /// The sets that have lost a cell since they were narrowed, as bits.
    fn changed_sets(&self) -> u32 {
        // `current` for all sets, in one loop. For nested loops, the SIMD code is slower.
        let open = [self.open; 9];
        let [possible, open, solved, narrowed, bits] =
            [&self.possible, &open, &self.solved, &self.narrowed, &SET_BITS]
                .map(|sets| sets.as_flattened());
        (0..bits.len()).fold(0, |changed, i| {
            let same = possible[i] & (open[i] | solved[i]) == narrowed[i];
            changed | if same { 0 } else { bits[i] }
        })
    }

    fn narrow(&mut self, digit: usize, band: usize) -> Option<()> {
        let cells = self.current(digit, band);
        let ways = WAYS[triads(cells)];
        let cells = Some(cells & ways.possible).filter(|&cells| cells != 0)?;

        // A box that has the digit in one column takes that column from the other bands.
        let lone = LONE_COLUMNS[columns(cells)];
        self.possible[digit].iter_mut().for_each(|other| *other &= !lone);
        self.possible[digit][band] = cells;
        self.narrowed[digit][band] = cells;

        // Where the row is certain too, the cell is solved.
        let solved = cells & lone & ways.certain;
        self.solved[digit][band] = solved;
        self.open[band] &= !solved;
        Some(())
    }

    /// The open cells that have at least one, two and three candidates.
    fn count_candidates(&self) -> [Cells; 3] {
        let [mut once, mut twice, mut thrice] = [Cells::default(); 3];
        for cells in &self.possible {
            for band in 0..4 {
                let cells = cells[band] & self.open[band];
                thrice[band] |= twice[band] & cells;
                twice[band] |= once[band] & cells;
                once[band] |= cells;
            }
        }
        [once, twice, thrice]
    }

    /// Does [`Self::place`] for all cells that have one candidate.
    fn place_singles(&mut self, singles: Cells) {
        for cells in &mut self.possible {
            for band in 0..4 {
                let own = cells[band] & singles[band];
                cells[band] &= own | !rows(own);
            }
        }
    }

    /// If a column can have a digit in only one band, the rest of that box cannot have it. Returns
    /// whether anything changed.
    fn claim_columns(&mut self) -> bool {
        let mut lost = 0;
        for cells in &mut self.possible {
            let [top, middle, bottom] = [0, 1, 2].map(|band| columns(cells[band]));
            let shared = top & middle | top & bottom | middle & bottom;
            for (cells, columns) in cells.iter_mut().zip([top, middle, bottom]) {
                let room = ROOM_BESIDE[columns & !shared];
                lost |= *cells & !room;
                *cells &= room;
            }
        }
        lost != 0
    }
}
