//! Finding the nine columns of a grid that are cells. A table may also have a first column that
//! numbers the rows (an *index*), and empty columns on the right.

use super::cells::{Cells, EMPTY_FIELD, is_a_blank_symbol, odd_blank};
use super::error::{Done, ReadError, mixed_blanks, wrong_count};
use super::row::{ONLY_AN_INDEX, Row};

/// Drops an index from the nine `rows` of a grid, and checks that nine columns of cells remain.
pub(super) fn keep_nine_columns(rows: &mut [Row]) -> Done {
    let Row { width, all_fields, .. } = usual_row(rows);
    check_the_number_of_fields(rows, all_fields)?;
    drop_the_index(rows, width)?;

    let cells: Cells = std::array::from_fn(|at| rows[at / 9].cells[at % 9]);
    if let Some(at) = odd_blank(&cells) {
        return Err(ReadError::at(rows[at / 9].line, mixed_blanks(cells[at])));
    }
    check_the_empty_fields(rows, &cells)
}

/// Of the rows that are not empty, the one with the median number of fields.
fn usual_row(rows: &[Row]) -> Row {
    let mut filled: Vec<&Row> = rows.iter().filter(|row| !row.is_empty()).collect();
    filled.sort_unstable_by_key(|row| row.all_fields);
    *filled[filled.len() / 2]
}

/// Where an empty field is a blank, a separator that is lost or added moves the cells of its row.
/// So there all rows must have the `usual` number of fields. Only an empty row is clear at any
/// width.
fn check_the_number_of_fields(rows: &[Row], usual: u8) -> Done {
    let filled = || rows.iter().filter(|row| !row.is_empty());
    let Some(odd) = filled().find(|row| row.all_fields != usual) else { return Ok(()) };
    let columns = if rows.iter().any(needs_ten_columns) { 10 } else { 9 };
    if filled().any(|row| row.cells[..columns].contains(&EMPTY_FIELD)) {
        let problem = format!("has {} fields, but the other rows have {usual}", odd.all_fields);
        return Err(ReadError::at(odd.line, problem));
    }
    Ok(())
}

/// Drops the first column if it is an index. Fails if the table has ten columns for another reason,
/// or if either its first or its last could be the one to drop.
fn drop_the_index(rows: &mut [Row], width: u16) -> Done {
    let row_of_ten = rows.iter().find(|row| needs_ten_columns(row));
    match row_of_ten {
        Some(_) if first_column_counts_up(rows) => {
            rows.iter_mut().for_each(|row| row.cells.rotate_left(1));
        }
        Some(row) => return Err(ReadError::at(row.line, wrong_count("has", 9 + 1))),
        None if first_column_counts_up(rows) || first_column_may_be_a_margin(rows, width) => {
            let problem = "starts a table with a column too many; remove its first or its last";
            return Err(ReadError::at(rows[0].line, problem));
        }
        None => {}
    }
    Ok(())
}

/// Like `3,,,,,,3,2,9,1`, whose tenth field is filled, or `A,,,,,,3,2,9,`, whose first is no cell.
fn needs_ten_columns(row: &Row) -> bool {
    row.cells[9] != EMPTY_FIELD || row.cells[0] == ONLY_AN_INDEX
}

/// Whether the rows have more than nine fields, and start with 0, 1, 2, … or A, B, C, …
fn first_column_counts_up(rows: &[Row]) -> bool {
    let Some(first) = rows[0].index else { return false };
    let has_its_number = |(row, at): (&Row, u8)| row.index == Some(first.wrapping_add(at));
    rows.iter().all(|row| row.width > 9) && rows.iter().zip(0..).all(has_its_number)
}

/// Whether the rows have more than nine fields, and the first is empty in all of them.
fn first_column_may_be_a_margin(rows: &[Row], width: u16) -> bool {
    width > 9 && rows.iter().all(|row| row.cells[0] == EMPTY_FIELD)
}

/// An empty field is a blank only in a grid that has no symbol for its blanks. So `0,8,,5,…` has
/// lost a cell. The `cells` are those of the nine `rows`.
fn check_the_empty_fields(rows: &[Row], cells: &Cells) -> Done {
    let Some(&symbol) = cells.iter().find(|&&cell| is_a_blank_symbol(cell)) else { return Ok(()) };
    let Some(row) = rows.iter().find(|row| row.has_an_empty_field()) else { return Ok(()) };
    let filled = row.cells[..9].iter().filter(|&&cell| cell != EMPTY_FIELD).count();
    let reason = format!("an empty field is no blank in a grid that has {:?}", char::from(symbol));
    Err(ReadError::at(row.line, format!("{}; {reason}", wrong_count("has", filled))))
}
