//! Printing a grid.
//!
//! `write!` for each cell would do, but is slow for a file of a million puzzles. So the text
//! is put together in an array, and written a line at a time.

use std::fmt;

use crate::explain::units::BLANK;
use crate::sudoku::Sudoku;

/// The hand-out's `operator<<`.
impl fmt::Display for Sudoku {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = self.grid.map(|digit| if digit == BLANK { b'*' } else { b'0' + digit });
        for line in symbols.chunks(if f.alternate() { 81 } else { 9 }) {
            f.write_str(std::str::from_utf8(line).map_err(|_| fmt::Error)?)?;
            f.write_str("\n")?;
        }
        Ok(())
    }
}
