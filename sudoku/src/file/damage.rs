//! Telling a mistyped row or puzzle from a title, and finding out what is wrong with it.
//!
//! Titles can have digits too, so the shape of the line decides. A mistyped row that passes for a
//! title is still noticed, because its grid is then a row short.

use super::cells::{is_cell, is_spacing, odd_blank, one_cell, plain_cells, tables};
use super::error::{Problem, mixed_blanks, quote, wrong_count};
use super::row::counts_up;

/// What programs write for a missing value.
pub(super) const NULLS: [&str; 5] = ["null", "None", "NaN", "nan", "NA"];

/// What is wrong with `line`, which is not a valid row or puzzle. `None` means that it is text.
pub(super) fn damage(line: &str, words: &[&str]) -> Option<Problem> {
    let is_rounded =
        |word: &&str| word.contains('+') && word.parse().is_ok_and(|it: f64| it > 1e40);
    let is_list = words.iter().all(|word| NULLS.contains(word) || one_cell(word).is_some());
    let has_spaces = line.trim().contains("  ") || line.len() == 9 && line.contains(' ');
    if let Some(null) = words.iter().find(|word| is_list && NULLS.contains(word)) {
        Some(format!("has {null} for a blank; write 0 or * instead"))
    } else if words.iter().any(is_rounded) {
        Some("has a puzzle that a spreadsheet has rounded to a number; type it as text".into())
    } else if line.starts_with("3x3") && words.len() == 2 && words[1].len() > 16 {
        Some("is a game id, which cannot be read here; give the cells instead".into())
    } else if has_spaces && line.bytes().all(|symbol| b"123456789 ".contains(&symbol)) {
        Some("has spaces for blanks, but spaces only separate cells; write * for a blank".into())
    } else {
        (!is_label(line) && !counts_up(words) && holds_cells(line, words))
            .then(|| fault(line, words))
    }
}

/// Whether `line` is like `17.`, `9x9` or `2026-12-25 10:30`.
fn is_label(line: &str) -> bool {
    let (is_a_letter, line) = (line == "X", line.trim_matches(is_spacing));
    let date = line.split_once(' ').filter(|(_, time)| time.contains(':')).map_or(line, |it| it.0);
    let parts = date.strip_suffix('.').unwrap_or(date).split(['-', '/', '.']);
    let lengths: Vec<usize> = parts.map(|it| it.parse().map_or(0, |_: u16| it.len())).collect();
    is_a_letter
        || matches!(lengths[..], [1..=4] | [4, 1..=2, 1..=2] | [1..=2, 1..=2, 4])
        || matches!(&*line.to_lowercase().replace(is_spacing, ""), "99" | "9x9" | "9×9")
}

/// Whether `line` has no letters, holds much of a puzzle, or is nearly a row, as `****l329*` is.
fn holds_cells(line: &str, words: &[&str]) -> bool {
    let symbols = words.concat();
    let is_word = |word: &&str| different_letters(word) > 1 && !word.contains(char::is_numeric);
    let is_prose = different_letters(&symbols) > 2 || words.iter().any(is_word);
    let is_table_row = |fields: Vec<&str>| fields.into_iter().filter_map(one_cell).count() >= 7;
    let is_nearly_a_row =
        (7..=11).contains(&symbols.chars().count()) || tables(line).any(is_table_row);
    let has_blanks = |word: &str| word.contains(['*', '_']) || word.contains("..");
    let is_row = |word: &str| plain_cells::<9>(word).is_some() && has_blanks(word);
    let cells = words.iter().filter(|word| word.bytes().all(is_cell));
    let (count, length) = (cells.clone().count(), cells.map(|word| word.len()).sum::<usize>());

    !symbols.contains(|symbol: char| symbol.is_alphabetic() && !"xX".contains(symbol))
        || is_nearly_a_row && !is_prose
        || words
            .iter()
            .any(|word| is_long_run(word) || is_row(word) && word.contains(char::is_numeric))
        || 2 * count > words.len() && (count >= 8 || length > 35)
}

/// Whether `word` looks like a large part of a puzzle. It may have other text attached, or use one
/// or two different letters, as blanks or by mistake. Such a word needs 17 symbols, the fewest
/// givens that a proper puzzle can have. With more letters, it needs 30 cells in a row, which few
/// ids or titles have. A word with one dot is a decimal number.
pub(super) fn is_long_run(word: &str) -> bool {
    let is_long =
        |run: &[u8], least: usize| run.len() >= least && run.iter().any(u8::is_ascii_digit);
    is_long(word.as_bytes(), 17) && different_letters(word) <= 2 && word.matches('.').count() != 1
        || word.as_bytes().split(|&symbol| !is_cell(symbol)).any(|run| is_long(run, 30))
}

/// How many different letters `text` has, up to 3.
fn different_letters(text: &str) -> usize {
    let mut letters = text.chars().filter(|symbol| symbol.is_alphabetic());
    let Some(first) = letters.next() else { return 0 };
    let Some(second) = letters.find(|&letter| letter != first) else { return 1 };
    2 + usize::from(letters.any(|letter| letter != first && letter != second))
}

/// What is wrong with `line`, which is meant to hold cells. The first cause that applies is given.
pub(super) fn fault(line: &str, words: &[&str]) -> Problem {
    // Beside a long run of cells, the other words are an id or a rating.
    let run = words.iter().find(|word| is_long_run(word));
    let symbols = run.map_or_else(|| words.concat(), |word| (*word).to_owned());
    let bad_symbol = symbols.char_indices().find(|&(_, it)| !u8::try_from(it).is_ok_and(is_cell));
    let fields = tables(line).find(|it| run.is_none() && it.len() > 3 && it.contains(&""));
    let long_word = words.iter().find(|word| one_cell(word).is_none());

    if let Some((81, _)) = bad_symbol {
        let rest = quote(&symbols[81..]);
        format!("has {rest} right after its 81 cells; put a space or a line break between them")
    } else if bad_symbol == Some((0, '#')) && symbols.len() > 81 {
        "has # right before its cells; for a comment, put a space after it".into()
    } else if let Some((_, symbol)) = bad_symbol {
        format!("has {symbol:?}, but a cell is a digit, or one of * . 0 _ for a blank")
    } else if let Some(at) = odd_blank(symbols.as_bytes()) {
        mixed_blanks(symbols.as_bytes()[at])
    } else if let Some(word) = long_word.filter(|_| fields.is_some() || words.len() % 9 == 0) {
        format!("has {} in one cell; give only the givens, without pencil marks", quote(word))
    } else if let Some(fields) = fields {
        format!("has {} fields, but a row needs 9, with one kind of blank", fields.len())
    } else if matches!(symbols.len(), 9 | 81) {
        "is unevenly spaced, so two cells may be one number; space all cells alike".into()
    } else {
        wrong_count("has", if long_word.is_some() { symbols.len() } else { words.len() })
    }
}
