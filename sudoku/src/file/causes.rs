//! Finding out what is wrong with a line, so that the error can name the cause.

use super::cells::{NULLS, is_cell, is_long_run, odd_blank, one_cell, tables};
use super::error::{Problem, mixed_blanks, quote, wrong_count};

/// A puzzle that was taken for a number has about 70 to 81 digits. No id or rating is near that.
const LARGER_THAN_ANY_ID: f64 = 1e40;

/// A game id needs a character for each given, and a proper puzzle has at least 17 givens.
const SHORTEST_GAME_ID: usize = 17;

/// What stands between the boxes of a row.
const BARS: [char; 4] = ['|', '!', '│', '║'];

/// The sizes of the larger Sudokus that are published.
const LARGER_SIZES: [usize; 3] = [12, 16, 25];

/// With up to three fields, a line such as `7,,easy` is not taken for a row of a table.
const FEWEST_FIELDS: usize = 4;

/// What is wrong with `line`, if it is in a form that people use but that cannot be read here.
pub(super) fn unreadable_form(line: &str, words: &[&str]) -> Option<Problem> {
    if let Some(null) = null_among_cells(words) {
        Some(format!("has {null} for a blank; write 0 or * instead"))
    } else if words.iter().any(|word| is_a_rounded_puzzle(word)) {
        Some("has a puzzle that a spreadsheet has rounded to a number; type it as text".into())
    } else if is_a_game_id(line, words) {
        Some("is a game id, which cannot be read here; give the cells instead".into())
    } else if has_spaces_for_blanks(line) || has_spaces_for_blanks_in_boxes(line) {
        Some("has spaces for blanks, but spaces only separate cells; write * for a blank".into())
    } else {
        let size = size_of_a_larger_sudoku(line, words)?;
        Some(format!("has {size} cells, but only a 9×9 Sudoku can be read"))
    }
}

/// The `NaN` in `NaN,NaN,3,2,9`, where all other words are cells.
fn null_among_cells<'a>(words: &[&'a str]) -> Option<&'a str> {
    if !words.iter().all(|word| NULLS.contains(word) || one_cell(word).is_some()) {
        return None;
    }
    words.iter().copied().find(|word| NULLS.contains(word))
}

/// Like `3.29E+75`.
fn is_a_rounded_puzzle(word: &str) -> bool {
    word.contains('+') && word.parse().is_ok_and(|number: f64| number > LARGER_THAN_ANY_ID)
}

/// Like `3x3:e3_2_9b8_6_5f2c1e3…`, from Simon Tatham's Solo.
fn is_a_game_id(line: &str, words: &[&str]) -> bool {
    line.starts_with("3x3") && matches!(words, [_, cells] if cells.len() >= SHORTEST_GAME_ID)
}

/// Like `  37 51  `.
pub(super) fn has_spaces_for_blanks(line: &str) -> bool {
    let is_nine_wide = line.len() == 9 && line.contains(' ');
    has_only_givens_and_spaces(line) && (is_nine_wide || line.trim().contains("  "))
}

/// Like `|2  | 6 |  5|`: three boxes that are equally wide, and have room for three cells each.
fn has_spaces_for_blanks_in_boxes(line: &str) -> bool {
    let boxes: Vec<&str> = line.trim().split(BARS).filter(|part| !part.is_empty()).collect();
    let is_a_box = |part: &&str| {
        part.len() == boxes[0].len() && part.len() >= 3 && has_only_givens_and_spaces(part)
    };
    boxes.len() == 3 && boxes.iter().all(is_a_box)
}

/// 16 for a row of a 16×16 Sudoku, like `1 0 12 …`, where some cells have two digits.
fn size_of_a_larger_sudoku(line: &str, words: &[&str]) -> Option<usize> {
    let size = fields_of_a_sheet(line).unwrap_or(words.len());
    let has_two_digits =
        |word: &&str| word.parse().is_ok_and(|number| (10..=size).contains(&number));
    let are_all_cells = words.iter().all(|word| has_two_digits(word) || one_cell(word).is_some());
    (LARGER_SIZES.contains(&size) && are_all_cells && words.iter().any(has_two_digits))
        .then_some(size)
}

fn has_only_givens_and_spaces(text: &str) -> bool {
    text.chars().all(|symbol| matches!(symbol, '1'..='9' | ' '))
}

/// What is wrong with `line`, which is meant to hold cells. The first cause that applies is given.
pub(super) fn cause(line: &str, words: &[&str]) -> Problem {
    // Beside a long run of cells, the other words are an id or a rating.
    let (symbols, fields) = match words.iter().find(|word| is_long_run(word)) {
        Some(run) => (run.to_string(), None),
        None => (words.concat(), fields_of_a_sheet(line)),
    };
    wrong_symbol(&symbols).unwrap_or_else(|| wrong_layout(words, symbols.len(), fields))
}

/// The number of fields in `line`, if it is a row of a table that has empty fields.
fn fields_of_a_sheet(line: &str) -> Option<usize> {
    let fields =
        tables(line).find(|fields| fields.len() >= FEWEST_FIELDS && fields.contains(&""))?;
    Some(fields.len())
}

/// What is wrong with the first of the `symbols` that cannot be a cell of this puzzle.
fn wrong_symbol(symbols: &str) -> Option<Problem> {
    let is_wrong = |symbol: char| !u8::try_from(symbol).is_ok_and(is_cell);
    match symbols.char_indices().find(|&(_, symbol)| is_wrong(symbol)) {
        Some((81, _)) => Some(format!(
            "has {} right after its 81 cells; put a space or a line break between them",
            quote(&symbols[81..])
        )),
        Some((0, '#')) if symbols.len() > 81 => {
            Some("has # right before its cells; for a comment, put a space after it".into())
        }
        Some((_, symbol)) => {
            Some(format!("has {symbol:?}, but a cell is a digit, or one of * . 0 _ for a blank"))
        }
        None => odd_blank(symbols.as_bytes()).map(|at| mixed_blanks(symbols.as_bytes()[at])),
    }
}

/// What is wrong with a line of good symbols. It has these `words`, so many `symbols`, and so many
/// `fields` if it is from a sheet.
fn wrong_layout(words: &[&str], symbols: usize, fields: Option<usize>) -> Problem {
    let long_word = words.iter().find(|word| one_cell(word).is_none());
    let has_a_word_per_cell = fields.is_some() || words.len() % 9 == 0;
    match (long_word, fields) {
        (Some(word), _) if has_a_word_per_cell => {
            format!("has {} in one cell; give only the givens, without pencil marks", quote(word))
        }
        (_, Some(fields)) => {
            format!("has {fields} fields, but a row needs 9, with one kind of blank")
        }
        _ if symbols == 9 || symbols == 81 => {
            "is unevenly spaced, so two cells may be one number; space all cells alike".into()
        }
        (Some(_), None) => wrong_count("has", symbols),
        (None, None) => wrong_count("has", words.len()),
    }
}
