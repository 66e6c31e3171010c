//! The smallest parts of a file. A *cell* is a digit or a blank, and a *plain* cell is a digit,
//! `*`, `.` or `_`. *Spacing* is what people put between cells. It splits a line into *words*.

use super::error::{Problem, mixed_blanks};

/// The 81 cells of a puzzle, as the characters that stood in the input.
pub(super) type Cells = [u8; 81];

/// The cell that a table's empty field gives.
pub(super) const EMPTY_FIELD: u8 = b' ';

pub(super) fn is_plain_cell(symbol: u8) -> bool {
    symbol.is_ascii_digit() | (symbol == b'*') | (symbol == b'.') | (symbol == b'_')
}

/// Whether a puzzle may use `symbol` for all its blanks, in place of `*`, `.`, `0` and `_`.
pub(super) fn is_stand_in(symbol: u8) -> bool {
    matches!(symbol, b'x' | b'X' | b'?' | b'-')
}

pub(super) fn is_cell(symbol: u8) -> bool {
    is_plain_cell(symbol) || is_stand_in(symbol)
}

pub(super) fn is_given(symbol: u8) -> bool {
    matches!(symbol, b'1'..=b'9')
}

pub(super) fn is_spacing(symbol: char) -> bool {
    match symbol {
        '0'..='9' | '*' | '.' => false,
        ',' | ';' | ':' | '|' | '!' | '+' | '=' | '/' | '"' | '\'' => true,
        '(' | ')' | '[' | ']' | '{' | '}' | '<' | '>' => true,
        '\u{2500}'..='\u{257f}' => true, // The lines and corners of boxes.
        _ => symbol.is_whitespace(),
    }
}

pub(super) fn words(line: &str) -> Vec<&str> {
    let (mut words, mut rest) = (Vec::with_capacity(12), line);
    while !rest.is_empty() {
        // For speed, a whole puzzle is skipped in one step.
        let known = rest.get(..81).and_then(plain_cells::<81>).map_or(0, |cells| cells.len());
        let end = rest[known..].find(is_spacing).map_or(rest.len(), |at| known + at);
        words.extend((end > 0).then_some(&rest[..end]));
        rest = rest[end..].trim_start_matches(is_spacing);
    }
    words
}

/// The fields of `line` between its `separator`s, without their quotes.
pub(super) fn fields(line: &str, separator: char) -> Vec<&str> {
    let framed = line.trim().strip_prefix(separator).and_then(|line| line.strip_suffix(separator));
    let line = framed.filter(|_| separator == '|').unwrap_or(line);
    line.split(separator).map(|field| field.trim().trim_matches('"').trim()).collect()
}

/// Each way to read `line` as a row of a table.
pub(super) fn tables(line: &str) -> impl Iterator<Item = (char, Vec<&str>)> {
    let separators =
        [',', ';', '\t', '|'].into_iter().filter(|&separator| line.contains(separator));
    separators.map(|separator| (separator, fields(line, separator)))
}

/// The cell that a whole word or field stands for. Here `3.` and `3.0` are 3.
pub(super) fn one_cell(text: &str) -> Option<u8> {
    match text.as_bytes() {
        [] => Some(EMPTY_FIELD),
        &[symbol] => is_cell(symbol).then_some(symbol),
        &[digit @ b'0'..=b'9', b'.', ..] => {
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

/// Fails if `cells` have `x`, `X`, `?` or `-` and also another kind of blank, which suggests a
/// typo.
pub(super) fn check_blanks(cells: &[u8]) -> Result<(), Problem> {
    // Any stand-in will do, and finding the largest is quicker than finding the first.
    let stand_in = cells.iter().map(|&it| if is_stand_in(it) { it } else { 0 }).max().unwrap_or(0);
    let is_mixed = stand_in > 0 && cells.iter().any(|&it| it != stand_in && !is_given(it));
    if is_mixed { Err(mixed_blanks(stand_in.into())) } else { Ok(()) }
}

/// Whether `solution` is a full grid that has all the givens of `puzzle`.
pub(super) fn solves(solution: &Cells, puzzle: &Cells) -> bool {
    let fits = |(&own, &given): (&u8, &u8)| is_given(own) && (own == given || !is_given(given));
    solution.iter().zip(puzzle).all(fits)
}

/// A puzzle with one solution has at least 17 givens, and no title has 17 cells in a row.
const LONG_RUN: usize = 17;

/// Whether `word` looks like a large part of a puzzle. It may have other text attached, or use one
/// or two different letters, as blanks or by mistake.
pub(super) fn is_long_run(word: &str) -> bool {
    let is_long = |run: &[u8]| run.len() >= LONG_RUN && run.iter().any(u8::is_ascii_digit);
    word.as_bytes().split(|&symbol| !is_cell(symbol)).any(is_long)
        || is_long(word.as_bytes()) && different_letters(word) <= 2
}

/// How many different letters `text` has, up to 3.
pub(super) fn different_letters(text: &str) -> usize {
    let mut letters = text.chars().filter(|symbol| symbol.is_alphabetic());
    let Some(first) = letters.next() else { return 0 };
    let Some(second) = letters.find(|&letter| letter != first) else { return 1 };
    2 + usize::from(letters.any(|letter| letter != first && letter != second))
}

/// The `N` cells in `words`, if each word is one cell or all words have the same length. So a
/// two-digit id followed by 79 cells is not taken for a puzzle.
pub(super) fn spaced_cells<const N: usize>(words: &[&str]) -> Option<[u8; N]> {
    let cells: Vec<u8> = if words.len() == N {
        words.iter().map(|word| one_cell(word)).collect::<Option<Vec<u8>>>()?
    } else {
        let is_even = words.iter().all(|word| word.len() == words[0].len());
        (is_even || N == 9 && words.len() <= 3).then(|| words.concat().into_bytes())?
    };
    cells.try_into().ok().filter(|cells: &[u8; N]| cells.iter().all(|&symbol| is_cell(symbol)))
}
