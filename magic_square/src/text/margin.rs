//! The empty rows and columns around a sheet, as when it starts in cell B2.
//!
//! An empty field is a blank only in a sheet that has no symbol for its blanks. In any other, the
//! empty rows are gaps, and the empty columns around it are a *margin*.

use super::entries::{
    cells, counts_up, entries, fields, first_entry, has_entries, is_a_blank_symbol, whole_number,
};

/// A 2×2 has no solution, so nobody means that by a 3×3 sheet.
const SMALLEST_INSIDE_A_MARGIN: usize = 3;

/// The `rows` of a sheet without its gaps and its margin, if it has a symbol for its blanks.
/// Otherwise they stay as they are.
pub(super) fn without_the_margin(rows: &[&str]) -> Vec<String> {
    let mut rows = rows.to_vec();
    if has_a_symbol_for_blanks(&rows) {
        rows.retain(|row| has_entries(row));
        if let Some(inside) = without_empty_columns(&rows) {
            return inside;
        }
    }
    rows.into_iter().map(String::from).collect()
}

/// The `rows` without the empty columns on their left and right, if they have such columns.
fn without_empty_columns(rows: &[&str]) -> Option<Vec<String>> {
    let sheet: Vec<Vec<&str>> = rows.iter().map(|row| fields(row)).collect::<Option<_>>()?;

    // How many empty fields every row has on its left, and on its right.
    let is_filled = |field: &&str| !field.is_empty();
    let left = sheet.iter().filter_map(|row| row.iter().position(is_filled)).min()?;
    let right = sheet.iter().filter_map(|row| row.iter().rev().position(is_filled)).min()?;
    if left + right == 0 {
        return None;
    }
    Some(sheet.iter().map(|row| row[left..row.len() - right].join(",")).collect())
}

/// Whether a row is like `4,9,*` or `4,9,0`. The 0 at the start of a header or an index is no
/// blank.
pub(super) fn has_a_symbol_for_blanks(rows: &[&str]) -> bool {
    let mut rows = rows.to_vec();
    rows.retain(|row| has_entries(row) && !counts_up(&entries(row)));
    let first_column: Vec<&str> = rows.iter().map(|row| first_entry(row).0).collect();
    let has_an_index = counts_up(&first_column);
    for row in rows {
        let slots = if has_an_index { first_entry(row).1 } else { row };
        if entries(slots).into_iter().any(is_a_blank_symbol) {
            return true;
        }
    }
    false
}

/// Whether the givens of a sheet with `size` columns, whose blanks are empty fields, also fit a
/// square that is one smaller. One row and one column would then be no part of it.
pub(super) fn may_be_a_smaller_square(rows: &[&str], size: usize) -> bool {
    let is_a_sheet = rows.iter().all(|row| fields(row).is_some());
    let (Some(top), Some(bottom)) = (rows.first(), rows.last()) else { return false };
    if !is_a_sheet || size <= SMALLEST_INSIDE_A_MARGIN || has_a_symbol_for_blanks(rows) {
        return false;
    }
    let is_a_smaller_header = entries(top).len() == size - 1 && counts_up(&entries(top));
    let has_a_spare_row = !has_entries(top) || !has_entries(bottom) || is_a_smaller_header;
    let has_a_spare_column = is_an_empty_column(rows, 0) || is_an_empty_column(rows, size - 1);
    (has_a_spare_row && has_a_spare_column) || lone_number_on_top(rows) == Some(size - 1)
}

/// The number in the top row, if it is alone there and in the first column that the sheet uses.
/// That is the place for a size.
pub(super) fn lone_number_on_top(rows: &[&str]) -> Option<usize> {
    let top = rows.iter().find(|row| has_entries(row))?;
    let [entry] = entries(top)[..] else { return None };
    let column = cells(top).iter().position(|cell| !cell.is_empty())?;
    if (0..column).all(|left| is_an_empty_column(rows, left)) { whole_number(entry) } else { None }
}

fn is_an_empty_column(rows: &[&str], column: usize) -> bool {
    rows.iter().all(|row| cells(row).get(column).is_none_or(|cell| cell.is_empty()))
}
