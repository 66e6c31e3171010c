//! The smallest parts of a file. A *cell* is a digit or a blank, and a *plain* cell is a digit,
//! `*`, `.` or `_`. *Spacing* is what people put between cells. It splits a line into *words*.

use std::collections::BTreeSet;

/// The 81 cells of a puzzle, as the characters that stood in the input.
pub(super) type Cells = [u8; 81];

/// The cell that a table's empty field gives.
pub(super) const EMPTY_FIELD: u8 = b' ';

/// What stands between the fields of a table.
pub(super) const TABLE_SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// What programs write for a missing value.
pub(super) const NULLS: [&str; 5] = ["null", "None", "NaN", "nan", "NA"];

/// The fewest givens that a proper puzzle can have.
const FEWEST_GIVENS: usize = 17;

/// Few ids or titles have so many digits in a row.
const LONGER_THAN_AN_ID: usize = 30;

pub(super) fn is_plain_cell(symbol: u8) -> bool {
    symbol.is_ascii_digit() | (symbol == b'*') | (symbol == b'.') | (symbol == b'_')
}

/// Whether a puzzle may use `symbol` for all its blanks, in place of `*`, `.`, `0` and `_`.
fn is_stand_in(symbol: u8) -> bool {
    matches!(symbol, b'x' | b'X' | b'?' | b'-')
}

pub(super) fn is_cell(symbol: u8) -> bool {
    is_plain_cell(symbol) || is_stand_in(symbol)
}

/// Like `3`, `3.0` or `003`.
pub(super) fn is_only_cells(word: &str) -> bool {
    word.bytes().all(is_cell)
}

pub(super) fn is_given(symbol: u8) -> bool {
    matches!(symbol, b'1'..=b'9')
}

/// Whether `symbol` is a blank that is written out, unlike an empty field.
pub(super) fn is_a_blank_symbol(symbol: u8) -> bool {
    is_cell(symbol) && !is_given(symbol)
}

pub(super) fn is_spacing(symbol: char) -> bool {
    match symbol {
        '0'..='9' | '*' | '.' => false,
        ',' | ';' | ':' | '|' | '!' | '=' | '/' | '"' | '\'' => true,
        '(' | ')' | '[' | ']' | '{' | '}' | '<' | '>' => true,
        '\u{2500}'..='\u{257f}' => true, // The lines and corners of boxes.
        _ => symbol.is_whitespace(),
    }
}

/// The words of `line`. A `+` on its own is spacing, but the one in `3.0e+00` is not.
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_spacing).filter(|&word| !word.is_empty() && word != "+")
}

/// The fields of `line`, without their quotes, for each separator of a table that it has.
pub(super) fn tables(line: &str) -> impl Iterator<Item = Vec<&str>> {
    let framed = line.trim().strip_prefix('|').and_then(|line| line.strip_suffix('|'));
    let line = framed.unwrap_or(line);
    let separators = TABLE_SEPARATORS.into_iter().filter(|&separator| line.contains(separator));
    separators.map(|separator| line.split(separator).map(without_quotes).collect())
}

fn without_quotes(field: &str) -> &str {
    field.trim().trim_matches('"').trim()
}

/// The cell that a whole word or field stands for. Here `3.` and `3.0` are 3.
pub(super) fn one_cell(text: &str) -> Option<u8> {
    match text.as_bytes() {
        [] => Some(EMPTY_FIELD),
        &[symbol] => is_cell(symbol).then_some(symbol),
        &[digit @ b'0'..=b'9', b'.' | b'E' | b'e', ..] => {
            (text.parse() == Ok(f64::from(digit - b'0'))).then_some(digit)
        }
        _ => None,
    }
}

/// `text`, if it is exactly `N` plain cells. The loop has no early exit, which lets the compiler
/// test 16 bytes at a time. Most lines pass, so an exit would save little.
pub(super) fn plain_cells<const N: usize>(text: &str) -> Option<[u8; N]> {
    let cells: [u8; N] = text.as_bytes().try_into().ok()?;
    cells.iter().fold(true, |all, &symbol| all & is_plain_cell(symbol)).then_some(cells)
}

/// The cells of `text`, if each word is one cell or all words have the same length. So a two-digit
/// id followed by 79 cells is not taken for a puzzle.
pub(super) fn spaced_cells(text: &str) -> Option<Vec<u8>> {
    let length = words(text).next()?.len();
    if let Some(cells) = words(text).map(one_cell).collect() {
        return Some(cells);
    }
    let is_in_groups = words(text).all(|word| word.len() == length && is_only_cells(word));
    is_in_groups.then(|| words(text).flat_map(str::bytes).collect())
}

/// Whether `word` looks like a large part of a puzzle.
pub(super) fn is_long_run(word: &str) -> bool {
    is_long_with_few_letters(word) || has_many_cells_in_a_row(word)
}

/// Like `ooooo329oo865oooo`, with one or two different letters as blanks or by mistake. A word
/// with just one dot is a decimal number instead.
fn is_long_with_few_letters(word: &str) -> bool {
    let is_long = word.len() >= FEWEST_GIVENS && has_a_digit(word.as_bytes());
    is_long && letters(word).len() <= 2 && word.matches('.').count() != 1
}

/// Like `easy000003290086500000020001000003`, where other text is attached to the cells.
fn has_many_cells_in_a_row(word: &str) -> bool {
    let mut runs = word.as_bytes().split(|&symbol| !is_cell(symbol));
    runs.any(|run| run.len() >= LONGER_THAN_AN_ID && has_a_digit(run))
}

fn has_a_digit(symbols: &[u8]) -> bool {
    symbols.iter().any(u8::is_ascii_digit)
}

/// The different letters in `text`.
pub(super) fn letters(text: &str) -> BTreeSet<char> {
    text.chars().filter(|symbol| symbol.is_alphabetic()).collect()
}

/// The place of an `x`, `X`, `?` or `-` among `cells` that also have another kind of blank. That
/// suggests a typo.
pub(super) fn odd_blank(cells: &[u8]) -> Option<usize> {
    let at = cells.iter().position(|&cell| is_stand_in(cell))?;
    cells.iter().any(|&cell| cell != cells[at] && !is_given(cell)).then_some(at)
}

/// Whether `solution` is a full grid that has all the givens of `puzzle`.
pub(super) fn solves(solution: &Cells, puzzle: &Cells) -> bool {
    let fits = |(&own, &given): (&u8, &u8)| is_given(own) && (own == given || !is_given(given));
    solution.iter().zip(puzzle).all(fits)
}
