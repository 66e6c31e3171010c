//! Stage 4: any other line is skipped, unless it may be a mistyped row or puzzle.
//!
//! Titles can have digits too, so the shape of the line decides. A line is taken for cells if it
//! has no letter, if it holds a long run of cells, or if it looks like a row with a typo (a
//! *slip*).

use super::cells::{
    different_letters, is_given, is_long_run, is_plain_cell, is_spacing, one_cell, plain_cells,
    tables, words,
};
use super::error::Problem;
use super::fault::{fault, other_notation};
use super::row::counting;

/// A line that holds no puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Text {
    /// It starts with `#` or `//`, and may stand anywhere.
    Comment,
    /// Part of a frame, or a bracket. It may stand anywhere too.
    Drawn,
    /// A number, a date or the size, which may stand between puzzles.
    Label,
    /// Words, such as a title. They may stand between puzzles too.
    Words,
}

/// Tells what kind of text `line` is, or what is wrong with its cells. `words` are its words.
pub(super) fn skip(line: &str, words: &[&str]) -> Result<Text, Problem> {
    let has_letter = line.chars().any(|symbol| symbol.is_alphabetic() && !"xX".contains(symbol));
    let is_header = has_letter && words.len() <= 11 && counting(words).is_some();
    if let Some(problem) = other_notation(line, words) {
        Err(problem)
    } else if is_frame(line) {
        Ok(Text::Drawn)
    } else if is_label(line.trim(), words) {
        Ok(Text::Label)
    } else if is_header || has_letter && !has_long_run(words) && !is_row_with_slip(line, words) {
        Ok(Text::Words)
    } else {
        Err(fault(line, words))
    }
}

/// Whether `line` is a comment. It is not if the `#` touches a whole puzzle, which may be a typo,
/// or if the line is a row with `#` for its blanks.
pub(super) fn is_comment(line: &str) -> bool {
    let start = line.trim_start().trim_start_matches('"');
    let Some(rest) = start.strip_prefix('#').or(start.strip_prefix("//")) else { return false };
    let longest =
        if rest.trim_start_matches(['#', '/']).starts_with(char::is_whitespace) { 81 } else { 70 };
    // A title such as `#### 1 ####` is symmetrical, or has words of different lengths.
    let (parts, symbols) = (words(start), words(start).concat());
    let hashes = symbols.bytes().map(|symbol| symbol == b'#');
    let has_hashes_for_blanks = matches!(symbols.len(), 9 | 81)
        && symbols.bytes().all(|symbol| symbol == b'#' || is_given(symbol))
        && symbols.matches('#').count() > 1
        && parts.iter().all(|part| part.len() == parts[0].len())
        && hashes.clone().ne(hashes.rev());
    !has_hashes_for_blanks
        && !words(rest).iter().any(|word| word.len() > longest && is_long_run(word))
}

/// Whether `line` is part of a frame: only spacing, lines with corners, or one long run of blanks.
fn is_frame(line: &str) -> bool {
    let is_stroke = |symbol: char| "-=~–—─━═".contains(symbol);
    let is_drawn =
        |symbol: char| is_stroke(symbol) || is_spacing(symbol) || "*._`".contains(symbol);
    line.chars().all(is_drawn)
        && match line.bytes().filter(|&symbol| is_plain_cell(symbol)).count() {
            9 => false,
            // Too many blanks for a mistyped row, and too few for a mistyped puzzle.
            0 | 11..=60 => true,
            _ => line.contains(is_stroke),
        }
}

/// Whether `line` is like `17.`, `2026-12-25` or `9x9`. None of these has enough digits for a row.
fn is_label(line: &str, words: &[&str]) -> bool {
    let is_time =
        |time: &str| time.contains(':') && time.bytes().all(|it| b"0123456789:.+- ".contains(&it));
    let with_time = line.split_once(' ').filter(|(date, time)| date.len() > 4 && is_time(time));
    let date = with_time.map_or(line, |(date, _)| date);
    let parts: Vec<&str> = date.trim_end_matches(['.', ')', ':']).split(['-', '/']).collect();
    let lengths: Vec<usize> = parts.iter().map(|part| part.len()).collect();
    let is_number = matches!(lengths[..], [1..=4] | [4, 1..=2, 1..=2] | [1..=2, 1..=2, 4]);
    is_number
        && !line.contains("..")
        && parts.concat().bytes().all(|symbol| symbol.is_ascii_digit())
        || matches!(&*words.concat(), "9" | "X" | "99" | "9x9" | "9X9" | "9×9")
}

/// Whether `words` hold a large part of a puzzle: in one word, spaced out, or in groups of 3 or 9.
fn has_long_run(words: &[&str]) -> bool {
    let spaced_cells = words.iter().filter(|word| word.bytes().all(is_plain_cell)).count();
    let groups = |n: usize| String::from_iter(words.iter().copied().filter(|it| it.len() == n));
    let has_groups = [3, 9].map(groups).iter().any(|it| it.len() > 81 / 2 && is_long_run(it));
    spaced_cells >= 9 || has_groups || words.iter().any(|word| is_long_run(word))
}

/// Whether `line` is nearly a row of nine cells. Three examples are `****l329*`, `,,NaN,2,,,,,` and
/// `*****329* easy`.
fn is_row_with_slip(line: &str, words: &[&str]) -> bool {
    let is_word = |word: &str| {
        word.trim_end_matches('.').chars().all(char::is_alphabetic) && different_letters(word) >= 2
    };
    let symbols = words.concat();
    let in_symbols = (7..=11).contains(&symbols.chars().count())
        && !words.iter().any(|word| is_word(word))
        && different_letters(&symbols) <= 2;
    let in_fields = tables(line).any(|(_, fields)| {
        let is_title =
            different_letters(fields[0]) >= 2 && fields[2.min(fields.len())..].concat().is_empty();
        let cells = fields.iter().filter(|field| one_cell(field).is_some()).count();
        (9..=11).contains(&fields.len()) && cells + 2 >= fields.len() && !is_title
    });
    let is_row = |word: &&str| {
        let has_blanks = word.contains(['*', '_']) || word.contains("..");
        plain_cells::<9>(word).is_some() && has_blanks && word.contains(char::is_numeric)
    };
    in_symbols || in_fields || words.iter().any(is_row)
}
