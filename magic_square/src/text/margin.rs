//! Dropping the empty rows and columns around a sheet, as when it starts in cell B2.
//!
//! An empty field is a blank. But if the sheet writes its blanks with a symbol, the empty fields
//! around it are only a *margin*.

use super::entries::{counts_up, entries, fields, first_entry, has_entries};

/// The `rows` of a sheet without its margin, if it has one.
pub(super) fn without_the_margin(rows: &[&str]) -> Option<Vec<String>> {
    let top = rows.iter().position(|row| has_entries(row))?;
    let bottom = rows.iter().rposition(|row| has_entries(row))?;
    let sheet: Vec<Vec<&str>> =
        rows[top..=bottom].iter().map(|row| fields(row)).collect::<Option<_>>()?;

    // How many empty fields every row has on its left, and on its right.
    let is_filled = |field: &&str| !field.is_empty();
    let left = sheet.iter().filter_map(|row| row.iter().position(is_filled)).min()?;
    let right = sheet.iter().filter_map(|row| row.iter().rev().position(is_filled)).min()?;
    if left + right == 0 || !has_a_symbol_for_blanks(rows) {
        return None;
    }
    let mut inside = Vec::new();
    for row in sheet {
        inside.push(row.get(left..row.len().saturating_sub(right)).unwrap_or_default().join(","));
    }
    // Nothing is left of an empty row that was no wider than the margin.
    inside.retain(|row| !row.is_empty());
    Some(inside)
}

/// Whether a row is like `4,9,*` or `4,9,0`. The 0 at the start of a header or an index is no
/// blank.
pub(super) fn has_a_symbol_for_blanks(rows: &[&str]) -> bool {
    let mut body = rows.to_vec();
    body.retain(|row| has_entries(row) && !counts_up(&entries(row)));
    let (first_column, rest): (Vec<&str>, Vec<&str>) =
        body.iter().map(|row| first_entry(row)).unzip();
    let slots = if counts_up(&first_column) { rest } else { body };
    slots.iter().flat_map(|row| entries(row)).any(|entry| ["*", "0", ".", "_"].contains(&entry))
}
