//! Finding out why a line is neither a row nor a puzzle, so that the message gives the true cause.

use super::cells::{check_blanks, is_cell, is_long_run, one_cell, tables};
use super::error::{NOT_TEXT, Problem, mixed_blanks, quote, wrong_count};

const PENCIL_MARKS: &str = "has pencil marks, several digits in a cell; give only the givens";

/// The problem, if `line` holds a puzzle in a notation that this program does not read.
pub(super) fn other_notation(line: &str, words: &[&str]) -> Option<Problem> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
    let is_rounded = |(before, after): (&str, &str)| {
        before.strip_suffix(['E', 'e']).is_some_and(|number| number.ends_with(char::is_numeric))
            && after.get(..2).is_some_and(|power| is_digits(power) && power >= "40")
    };
    let (size, cells) = line.trim().split_once([':', '#']).unwrap_or_default();
    let symbols = words.concat();
    let is_spaced = line.contains("  ") && words.len() > 1 || line.len() == 9 && line.contains(' ');
    let is_null = |word: &&str| ["null", "None", "NaN", "nan", "NA"].contains(word);
    let is_list = words.iter().all(|word| is_null(word) || one_cell(word).is_some());
    if let Some(null) = words.iter().copied().find(is_null).filter(|_| is_list) {
        Some(format!("has {null} for a blank; write 0 or * instead"))
    } else if line.split_once('+').is_some_and(is_rounded) {
        Some("has a puzzle that a spreadsheet has rounded to a number; type it as text".into())
    } else if size.starts_with("3x3") && cells.len() >= 9 && !cells.contains(' ') {
        Some("is a game id, which cannot be read here; give the cells instead".into())
    } else if !is_digits(&symbols) || symbols.contains('0') || line.contains([',', ';', '/']) {
        None
    } else if words.len() % 9 == 0 && symbols.len() > words.len() + 1 && words[0].len() < 9 {
        Some(PENCIL_MARKS.into())
    } else if is_spaced && symbols.len() % 9 != 0 && symbols.len() < 81 {
        Some("has spaces for blanks, but spaces only separate cells; write * for a blank".into())
    } else {
        None
    }
}

/// What is wrong with `line`, which is meant to hold cells. The first cause that applies is given.
pub(super) fn fault(line: &str, words: &[&str]) -> Problem {
    // Beside a long run of cells, the other words are an id or a rating.
    let run = words.iter().find(|word| is_long_run(word));
    let symbols = run.map_or_else(|| words.concat(), |word| (*word).to_owned());
    let is_table = |fields: &Vec<&str>| run.is_none() && fields.len() > 3 && fields.contains(&"");
    let fields = tables(line).map(|(_, fields)| fields).find(is_table).unwrap_or_default();
    let bad_field = fields.iter().find(|field| one_cell(field).is_none());
    let bad_symbol = symbols.char_indices().find(|&(_, it)| !u8::try_from(it).is_ok_and(is_cell));
    let long_word = words.iter().find(|word| words.iter().any(|other| other.len() < word.len()));

    if let Some((_, char::REPLACEMENT_CHARACTER)) = bad_symbol {
        NOT_TEXT.into()
    } else if let Some(field) = bad_field.filter(|_| words.len() < 9) {
        format!("has {} in a field, but a field holds one digit or nothing", quote(field))
    } else if let Some((81, _)) = bad_symbol {
        let rest = quote(&symbols[81..]);
        format!("has {rest} right after its 81 cells; put a space or a line break between them")
    } else if bad_symbol == Some((0, '#')) && symbols.len() > 81 {
        "has # right before its cells; for a comment, put a space after it".into()
    } else if let Some((_, symbol)) = bad_symbol {
        format!("has {symbol:?}, but a cell is a digit, or one of * . 0 _ for a blank")
    } else if let Err(problem) = check_blanks(symbols.as_bytes()) {
        problem
    } else if bad_field.is_none() && fields.len() == 9 {
        mixed_blanks(symbols.chars().find(|it| !it.is_numeric()).unwrap_or('x'))
    } else if let (None, count @ 1..) = (bad_field, fields.len()) {
        format!("has {count} fields, but a row needs 9, or the same extra column in every row")
    } else if let Some(word) = long_word.filter(|_| matches!(symbols.len(), 9 | 81)) {
        format!("is unevenly spaced, so {} may be a number; space all cells alike", quote(word))
    } else if symbols.len() == 9 * 81 {
        PENCIL_MARKS.into()
    } else {
        wrong_count("has", symbols.len())
    }
}
