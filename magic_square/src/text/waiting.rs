//! Whether the lines that were read so far call for more.

use super::entries::{TABLE_SEPARATORS, is_separator};
use super::kinds::{is_empty_row, is_text, may_be_extra};
use super::size::is_a_size;

/// Like `0,1,2` or `,,`: a row of a table that may be a header or a gap. `0 1 2` is not doubtful,
/// because rows with spaces are the hand-out's own format.
pub fn is_doubtful(line: &str) -> bool {
    let has_separators_inside = line.trim_matches(is_separator).contains(TABLE_SEPARATORS);
    is_empty_row(line) || (has_separators_inside && may_be_extra(line))
}

/// Whether `line` stands below a grid, and is no part of it: it is text, or the size of the next
/// grid. Any other line may be a mistyped row, and must not be left out.
pub fn ends_a_grid(line: &str) -> bool {
    if line.contains(TABLE_SEPARATORS) {
        // Without a letter, as in `,7.02.0`, a line of a table is a row that has lost a separator.
        is_text(line) && line.contains(char::is_alphabetic)
    } else {
        is_text(line) || is_a_size(line)
    }
}
