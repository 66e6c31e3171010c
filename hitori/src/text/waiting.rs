//! Whether the lines that were read so far call for more.

use super::entries::{counts_up, entries, has_entries, is_separator};
use super::kinds::is_text;
use super::size::is_a_size;

/// What stands between the fields of a table.
const TABLE_SEPARATORS: [char; 4] = [',', ';', '|', '\t'];

/// How many of the `lines` are not empty or a piece of a frame.
pub fn count_rows(lines: &[String]) -> usize {
    lines.iter().filter(|line| has_entries(line)).count()
}

/// Like `1,2,3,4`: a row of a table that may be a header. `1 2 3 4` is not doubtful, because rows
/// with spaces are the hand-out's own format.
pub fn is_doubtful(line: &str) -> bool {
    line.trim_matches(is_separator).contains(TABLE_SEPARATORS) && counts_up(&entries(line))
}

/// Whether `line` stands below a grid, and is no part of it: it is text, or the size of the next
/// grid. Any other line may be a mistyped row, and must not be left out.
pub fn ends_a_grid(line: &str) -> bool {
    is_text(line) || (is_a_size(line) && !line.contains(TABLE_SEPARATORS))
}
