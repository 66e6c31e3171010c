//! Splitting a text into its rows, and a row into its entries.

const OPENING: [char; 2] = ['[', '{'];
const CLOSING: [char; 2] = [']', '}'];

/// Whether `symbol` stands between entries. Spreadsheets and source code put all these there.
pub(super) fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || ",;|\"'()[]{}\u{feff}".contains(symbol)
}

/// The entries of `line`, from left to right. A piece of a frame, such as `+--+`, has none.
pub(super) fn entries(line: &str) -> Vec<&str> {
    let is_frame = !line.contains(char::is_alphanumeric)
        && ["--", "==", "``"].iter().any(|it| line.contains(it));
    line.split(is_separator).filter(|entry| !entry.is_empty() && !is_frame).collect()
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

/// The fields of `line`, empty ones too, if it is a row of a table. Otherwise its entries.
pub(super) fn cells(line: &str) -> Vec<&str> {
    let framed = line.trim().strip_prefix('|').and_then(|line| line.strip_suffix('|'));
    let separator = [',', ';', '|', '\t'].into_iter().find(|&symbol| line.contains(symbol));
    let fields = separator.iter().flat_map(|&symbol| framed.unwrap_or(line).split(symbol));
    let fields: Vec<&str> = fields.map(|field| field.trim_matches(is_separator)).collect();
    let is_table = !fields.is_empty() && !fields.iter().any(|it| it.contains(is_separator));
    let is_drawn = line.contains(OPENING) || line.contains(CLOSING) || line.contains("--");
    if is_table && !is_drawn { fields } else { entries(line) }
}

/// The rows of `text`: its innermost lists in brackets if it has such, and otherwise its lines. In
/// JSON they must all be under one name, because lists with a name each may be columns.
pub(super) fn rows(text: &str) -> Vec<&str> {
    let is_list =
        |list: &&str| entries(list).len() > 1 && list.contains(|it| "0123456789*._".contains(it));
    let mut values = text.split(':').filter_map(|value| {
        let lists = value.split(OPENING).skip(1).filter_map(|it| Some(it.split_once(CLOSING)?.0));
        Some(lists.filter(is_list).collect::<Vec<&str>>()).filter(|lists| !lists.is_empty())
    });
    values
        .next()
        .filter(|_| values.next().is_none())
        .unwrap_or_else(|| text.split(['\n', '\r']).collect())
}

/// Whether `text` opens a list that goes on in the next line, unlike the title `Easy [set A`.
pub fn opens_a_list(text: &str) -> bool {
    let Some((_, rest)) = text.split_once(OPENING) else { return false };
    rest.matches(OPENING).count() >= text.matches(CLOSING).count()
        && !rest.starts_with(char::is_alphabetic)
}

/// Whether `line` is the `|---|---|` below the header of a Markdown table.
pub(super) fn is_rule(line: &str) -> bool {
    line.contains("--") && line.contains('|') && !line.contains('+')
}

/// Whether `line` is a title, a comment or a header with letters. A row with a typo is not.
pub fn is_text(line: &str) -> bool {
    let entries = entries(rows(line)[0]);
    let is_word = |it: &&str| it.starts_with('#') || it.matches(char::is_alphabetic).count() > 1;
    let is_cell = |it: &&&str| matches!(**it, "*" | "." | "_") || whole_number(it).is_some();
    match entries.iter().filter(is_cell).count() {
        0 => !entries.is_empty(),
        cells => entries.iter().any(is_word) && (cells < 3 || counts_up(&entries[1..])),
    }
}

/// Whether `line` may be a row. One or two numbers, as in `4` or `4 x 4`, are a size instead.
pub fn is_row(line: &str) -> bool {
    !is_text(line)
        && match cells(line)[..] {
            [] | [_] | [_, "x" | "X" | "×", ..] => false,
            [_, _] => entries(line).into_iter().any(|entry| whole_number(entry).is_none()),
            [first, ..] => !first.contains(['x', 'X', '×']) || line.contains(OPENING),
        }
}

/// The whole number in `entry`, which may be written as `4`, `4.`, `4.0` or `4.0e+00`.
pub(super) fn whole_number(entry: &str) -> Option<usize> {
    let is_decimal =
        entry.starts_with(|it: char| it.is_ascii_digit()) && entry.contains(['.', '+']);
    let decimal = || entry.parse::<f64>().ok().filter(|number| is_decimal && number.fract() == 0.0);
    entry.parse().ok().or_else(|| Some(decimal()? as usize))
}

/// Whether `labels` are 0, 1, 2, … or 1, 2, 3, … or A, B, C, …
pub(super) fn counts_up(labels: &[&str]) -> bool {
    let from = |first: usize| labels.iter().zip(first..).all(|(it, n)| whole_number(it) == Some(n));
    let letters = labels.iter().zip(b'A'..=b'Z').all(|(it, letter)| it.as_bytes() == [letter]);
    labels.len() > 1 && (from(0) || from(1) || letters)
}
