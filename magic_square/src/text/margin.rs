//! Dropping the empty rows and columns around a sheet, as when it starts in cell B2.
//!
//! An empty field is a blank. But if the sheet writes its blanks with a symbol, the empty fields
//! around it are only a *margin*.

use std::ops::RangeInclusive;

use super::entries::{counts_up, entries, fields, first_entry};

/// The `rows` of a sheet without its margin, if it has one.
pub(super) fn without_the_margin(rows: &[&str]) -> Option<Vec<String>> {
    let sheet: Vec<Vec<&str>> = rows.iter().map(|row| fields(row)).collect::<Option<_>>()?;
    let width = sheet.iter().map(Vec::len).max()?;
    let used_rows = used(sheet.len(), |row| (0..width).any(|col| is_filled(&sheet[row], col)))?;
    let used_columns = used(width, |col| sheet.iter().any(|row| is_filled(row, col)))?;

    let used_width = used_columns.clone().count();
    if used_width == width || !has_a_symbol_for_blanks(rows) {
        return None;
    }
    let mut inside = Vec::new();
    for row in &sheet[used_rows] {
        let fields = row.iter().copied().skip(*used_columns.start()).take(used_width);
        inside.push(fields.collect::<Vec<&str>>().join(","));
    }
    Some(inside)
}

fn is_filled(row: &[&str], col: usize) -> bool {
    row.get(col).is_some_and(|field| !field.is_empty())
}

/// From the first to the last of `count` rows or columns that `has_an_entry`.
fn used(count: usize, has_an_entry: impl Fn(usize) -> bool) -> Option<RangeInclusive<usize>> {
    Some((0..count).position(&has_an_entry)?..=(0..count).rposition(&has_an_entry)?)
}

/// Whether a row is like `4,9,*` or `4,9,0`. The 0 at the start of a header or an index is no blank.
fn has_a_symbol_for_blanks(rows: &[&str]) -> bool {
    let mut body = rows.to_vec();
    body.retain(|row| !entries(row).is_empty() && !counts_up(&entries(row)));
    let (first_column, rest): (Vec<&str>, Vec<&str>) =
        body.iter().map(|row| first_entry(row)).unzip();
    let slots = if counts_up(&first_column) { rest } else { body };
    slots.iter().flat_map(|row| entries(row)).any(|entry| ["*", "0", ".", "_"].contains(&entry))
}
