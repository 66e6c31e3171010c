//! Whether the lines that were read so far call for more.

use super::entries::{counts_up, entries, first_entry, has_entries, is_separator};

/// What stands between the fields of a table.
const TABLE_SEPARATORS: [char; 4] = [',', ';', '|', '\t'];

/// How many of the `lines` are not empty or a piece of a frame.
pub fn count_rows(lines: &[String]) -> usize {
    filled(lines).len()
}

fn filled(lines: &[String]) -> Vec<&str> {
    lines.iter().map(String::as_str).filter(|line| has_entries(line)).collect()
}

/// Like `1,2,3,4`: a row of a table that may be a header. `1 2 3 4` is not doubtful, because rows
/// with spaces are the hand-out's own format.
pub fn is_doubtful(line: &str) -> bool {
    line.trim_matches(is_separator).contains(TABLE_SEPARATORS) && counts_up(&entries(line))
}

/// Whether `lines`, which are a whole grid, may also be the start of another grid that has an empty
/// line below each row.
pub fn may_go_on(lines: &[String]) -> bool {
    is_spread(lines) && may_have_labels(&filled(lines))
}

/// Whether an empty line stands above the last of the `lines`.
fn is_spread(lines: &[String]) -> bool {
    matches!(lines, [.., above, _] if above.is_empty())
}

/// Whether the first of the `rows` may be a header, or their first column an index.
fn may_have_labels(rows: &[&str]) -> bool {
    let first_column: Vec<&str> = rows.iter().map(|row| first_entry(row).0).collect();
    counts_up(&entries(rows[0])) || counts_up(&first_column)
}
