//! Splitting a line into its *entries*, which are what stands between the separators.

pub(super) const OPENING: [char; 2] = ['[', '{'];
pub(super) const CLOSING: [char; 2] = [']', '}'];

/// Whether `symbol` stands between entries. Spreadsheets and source code put all these there.
pub fn is_separator(symbol: char) -> bool {
    if symbol.is_ascii_digit() {
        return false; // Most symbols are digits, so they get a quick answer.
    }
    symbol.is_whitespace() || ",;|\"'()[]{}\u{feff}".contains(symbol)
}

/// The entries of `line`, from left to right. A piece of a frame has none.
pub(super) fn entries(line: &str) -> Vec<&str> {
    if is_frame(line) {
        return Vec::new();
    }
    line.split(is_separator).filter(|entry| !entry.is_empty()).collect()
}

/// Like `+--+--+`, a Markdown rule, or the backticks around code in Markdown.
fn is_frame(line: &str) -> bool {
    let has_strokes = ["--", "==", "``"].iter().any(|strokes| line.contains(strokes));
    (has_strokes && !line.contains(char::is_alphanumeric)) || is_rule(line)
}

/// Like `|---|---|` or `|:-:|:-:|`, the *rule* below the top row of a Markdown table.
fn is_rule(line: &str) -> bool {
    line.contains('|')
        && line.contains('-')
        && line.trim().chars().all(|symbol| "|-: ".contains(symbol))
}

/// The first entry of `line`, and what follows the separator after it.
pub(super) fn first_entry(line: &str) -> (&str, &str) {
    let line = line.trim_start_matches(is_separator);
    line.split_once(is_separator).unwrap_or((line, ""))
}

/// Whether `line` has any entry.
pub fn has_entries(line: &str) -> bool {
    !entries(line).is_empty()
}

/// The whole number in `entry`, which may be written as `4`, `4.`, `4.0` or `4.0e+00`.
pub(super) fn whole_number(entry: &str) -> Option<usize> {
    if let Ok(number) = entry.parse() {
        return Some(number);
    }
    let starts_with_a_digit = entry.starts_with(|symbol: char| symbol.is_ascii_digit());
    if !starts_with_a_digit || !entry.contains(['.', '+']) {
        return None;
    }
    let number: f64 = entry.parse().ok()?;
    (number.fract() == 0.0).then_some(number as usize)
}

/// Whether `labels` are 0, 1, 2, … or 1, 2, 3, … or A, B, C, …
pub(super) fn counts_up(labels: &[&str]) -> bool {
    labels.len() > 1 && (counts_from(0, labels) || counts_from(1, labels) || is_alphabet(labels))
}

/// Whether `labels` are the numbers from `first` on.
pub(super) fn counts_from(first: usize, labels: &[&str]) -> bool {
    labels.iter().zip(first..).all(|(label, number)| whole_number(label) == Some(number))
}

fn is_alphabet(labels: &[&str]) -> bool {
    labels.iter().zip(b'A'..=b'Z').all(|(label, letter)| label.as_bytes() == [letter])
}
