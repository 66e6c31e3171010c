//! Telling a title from cells with a slip in them.
//!
//! A title is skipped, so mistaking `****l329*` for one would lose a row, and mistaking a whole
//! puzzle for one would lose it in silence. Titles hold digits too, so the test is one of shape.

use std::collections::BTreeSet;

use crate::file::parse::{is_cell, nine_fields};

/// Whether `line`, which has these `words`, is text for people.
pub(crate) fn is_title(line: &str, words: &[&str]) -> bool {
    if !line.contains(char::is_alphabetic) {
        return is_number_or_date(line.trim());
    }
    let plain_words = words.iter().filter(|word| word.chars().all(is_cell)).count();
    let digits = line.chars().filter(char::is_ascii_digit).count();
    plain_words < 9
        && digits < 60
        && !words.iter().any(|word| is_run_of_cells(word))
        && !is_mistyped(words)
        && !is_mistyped_in_a_spreadsheet(line)
}

/// Whether `word` is a row with blanks in it, or a good part of a puzzle, whatever stands beside
/// it.
pub(crate) fn is_run_of_cells(word: &str) -> bool {
    let is_row = word.len() == 9
        && word.chars().all(is_cell)
        && (word.contains(['*', '_']) || word.contains(".."));
    let is_long = word.len() >= 17 && different_letters(word) <= 2;
    (is_row || is_long) && word.contains(|symbol: char| symbol.is_ascii_digit())
}

/// Whether `words` are about as long as a row or a puzzle, with no real word among them and at most
/// two different letters: a typo or two, or an `x` for every blank.
fn is_mistyped(words: &[&str]) -> bool {
    let symbols = words.concat();
    matches!(symbols.chars().count(), 7..=11 | 70..)
        && different_letters(&symbols) <= 2
        && !words.iter().any(|word| is_real_word(word))
}

/// Whether `line` has nine fields, most of them cells or empty, and is not a name in the first
/// field with at most a number after it.
fn is_mistyped_in_a_spreadsheet(line: &str) -> bool {
    nine_fields(line).any(|fields| {
        let cells =
            fields.iter().filter(|field| field.len() == 1 && field.chars().all(is_cell)).count();
        let empty = fields.iter().filter(|field| field.is_empty()).count();
        cells + empty >= 7 && !(different_letters(fields[0]) >= 2 && cells <= 1)
    })
}

/// Whether `line` is a label such as `17.`, or a date. Neither has digits enough for a row.
fn is_number_or_date(line: &str) -> bool {
    let parts: Vec<&str> = line.trim_end_matches(['.', ')', ':']).split(['-', '/']).collect();
    let lengths: Vec<usize> = parts.iter().map(|part| part.len()).collect();
    matches!(lengths[..], [1..=4] | [4, 1..=2, 1..=2] | [1..=2, 1..=2, 4])
        && parts.concat().bytes().all(|byte| byte.is_ascii_digit())
}

fn is_real_word(word: &str) -> bool {
    word.trim_end_matches('.').chars().all(char::is_alphabetic) && different_letters(word) >= 2
}

fn different_letters(text: &str) -> usize {
    text.chars().filter(|symbol| symbol.is_alphabetic()).collect::<BTreeSet<char>>().len()
}
