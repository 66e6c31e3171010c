//! Splitting a typed line into its entries.

/// Whether `symbol` stands between entries. Quotes and brackets count, since spreadsheets and
/// source code put them around entries, and so does a byte-order mark.
pub fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | '"' | '(' | ')' | '[' | ']' | '\u{feff}')
}

/// The entries of `line`, from left to right.
pub fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|field| !field.is_empty())
}

/// Whether an entry is left out between two others, as in `4,,2`.
pub fn has_gap(line: &str) -> bool {
    let inside = line.trim_matches(is_separator);
    let is_empty = |field: &str| field.chars().all(is_separator);
    !inside.is_empty() && inside.split([',', ';']).any(is_empty)
}
