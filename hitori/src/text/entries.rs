//! Splitting a line into its entries.

const BRACKETS: [char; 4] = ['[', ']', '{', '}'];

/// Whether `symbol` stands between entries. Spreadsheets and source code put all these there.
pub fn is_separator(symbol: char) -> bool {
    !symbol.is_ascii_digit() && (symbol.is_whitespace() || ",;|\"'()[]{}\u{feff}".contains(symbol))
}

/// Whether `line` has any entry.
pub(super) fn has_entries(line: &str) -> bool {
    !entries(line).is_empty()
}

/// The entries of `line`, from left to right.
pub(super) fn entries(line: &str) -> Vec<&str> {
    let mut entries = Vec::with_capacity(16);
    if !is_drawn(line) {
        entries.extend(without_name(line).split(is_separator).filter(|entry| !entry.is_empty()));
    }
    entries
}

/// Whether `line` is empty, part of a frame such as `+--+`, or only a bracket.
pub fn is_drawn(line: &str) -> bool {
    let line = without_name(line).trim();
    line.chars().all(|symbol| is_separator(symbol) || matches!(symbol, '-' | '+' | ':'))
        && (line.is_empty() || line.contains(BRACKETS) || line.contains("--"))
}

/// Removes what surrounds a list in source code: `grid =` or `array(` before it, and numpy's
/// `dtype=` after it.
fn without_name(line: &str) -> &str {
    if !line.bytes().any(|byte| matches!(byte, b'=' | b':' | b'(')) {
        return line;
    }
    let mut openings = line.match_indices(['[', '{']).map(|(at, _)| at);
    let start = openings.find(|&at| line[..at].trim_end().ends_with(['=', ':', '(']));
    let list = &line[start.unwrap_or(0)..];
    list.split_once("dtype=").map_or(list, |(list, _)| list)
}

/// Whether an entry is left out between two others, as in `4,,2`.
pub(super) fn has_gap(line: &str) -> bool {
    let inside = line.trim_matches(is_separator);
    (line.contains(',') || line.contains(';'))
        && !inside.is_empty()
        && inside.split([',', ';']).any(|field| field.chars().all(is_separator))
}

/// The whole number in `entry`, which may be written as `4`, `4.`, `4.0` or `4.0e+00`.
pub(super) fn whole_number(entry: &str) -> Option<u64> {
    entry.parse().ok().or_else(|| {
        let is_decimal =
            entry.starts_with(|first: char| first.is_ascii_digit()) && entry.contains('.');
        let number =
            entry.parse::<f64>().ok().filter(|number| is_decimal && number.fract() == 0.0)?;
        Some(number as u64)
    })
}
