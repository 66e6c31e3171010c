//! Whether the lines that were read so far call for more.

use super::brackets::rows;
use super::entries::{TABLE_SEPARATORS, cells, counts_up, first_entry, is_separator};
use super::kinds::{is_empty_row, may_be_extra};
use crate::MagicSquare;

/// How many of the `lines` are not empty or a piece of a frame.
pub fn count_rows(lines: &[String]) -> usize {
    filled(lines).len()
}

fn filled(lines: &[String]) -> Vec<&str> {
    lines.iter().map(String::as_str).filter(|line| !cells(line).is_empty()).collect()
}

/// Like `0,1,2` or `,,`: a row of a table that may be a header or a gap. `0 1 2` is not doubtful,
/// because rows with spaces are the hand-out's own format.
pub fn is_doubtful(line: &str) -> bool {
    let is_from_a_table = line.trim_matches(is_separator).contains(TABLE_SEPARATORS);
    is_empty_row(line) || (is_from_a_table && may_be_extra(line))
}

/// Whether `lines`, which are a whole grid, may also be the start of another grid that has an empty
/// line below each row.
pub fn may_go_on(lines: &[String]) -> bool {
    match filled(lines)[..] {
        [only] => may_be_a_first_row(only),
        ref rows => is_spread(lines) && may_have_labels(rows),
    }
}

/// Like `4 9 * * * * * * *`, which is a 3×3 square, or the first row of a 9×9.
fn may_be_a_first_row(line: &str) -> bool {
    matches!(rows(line)[..], [row] if MagicSquare::SIZES.contains(&cells(row).len()))
}

/// Whether an empty line stands above the last of the `lines`.
fn is_spread(lines: &[String]) -> bool {
    matches!(lines, [.., above, _] if above.is_empty())
}

/// Whether one of the `rows` may be a header or a gap, or their first column an index.
fn may_have_labels(rows: &[&str]) -> bool {
    let first_column: Vec<&str> = rows.iter().map(|row| first_entry(row).0).collect();
    rows.iter().any(|row| may_be_extra(row)) || counts_up(&first_column)
}
