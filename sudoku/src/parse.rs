//! What one line of a file is: a row, a whole puzzle, a title, or nothing.
//!
//! A *cell* is a digit or a blank. *Spacing* is what people put between cells: spaces, commas, bars,
//! brackets. It splits a line into *words*. `reader.rs` puts the lines together.

use crate::common::lines::LineError;
use crate::error::Problem;
use crate::units::{BLANK, Grid};

/// The meaning of a line.
pub(crate) enum Line {
    Empty,
    /// A comment or a piece of a frame, which may stand anywhere.
    Ornament,
    /// Other text, which may stand before a puzzle.
    Title,
    Row([u8; 9]),
    Puzzle(Grid),
}

/// Tells what `line` is, or what is wrong with it.
pub(crate) fn parse_line(line: &str) -> Result<Line, Problem> {
    if let Some(grid) = only_cells(line) {
        return Ok(Line::Puzzle(grid));
    }
    if let Some(row) = only_cells(line).or_else(|| spreadsheet_row(line)) {
        return Ok(Line::Row(row));
    }
    let line = without_variable(line.trim());
    if line.is_empty() {
        return Ok(Line::Empty);
    }
    if line.trim_start_matches('"').starts_with('#') || line.starts_with("//") || is_frame(line) {
        return Ok(Line::Ornament);
    }
    let words: Vec<&str> = line.split(is_spacing).filter(|word| !word.is_empty()).collect();
    if let Some(grid) = puzzle_among(&words)? {
        return Ok(Line::Puzzle(grid));
    }
    if is_title(&words) {
        return Ok(Line::Title);
    }
    let cells = words.concat();
    match (only_cells(&cells), only_cells(&cells)) {
        (Some(row), _) if words.len() <= 3 => Ok(Line::Row(row)),
        (Some(row), _) => evenly_grouped(&words).map(|()| Line::Row(row)),
        (_, Some(grid)) => evenly_grouped(&words).map(|()| Line::Puzzle(grid)),
        (None, None) => Err(fault_in(&words)),
    }
}

fn is_cell(symbol: char) -> bool {
    matches!(symbol, '0'..='9' | '*' | '.' | '_')
}

fn is_spacing(symbol: char) -> bool {
    symbol.is_whitespace() || ",;:|!+/()[]{}\"'".contains(symbol) || is_box_drawing(symbol)
}

fn is_box_drawing(symbol: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&symbol)
}

/// The digits of `text`, if it is exactly `N` cells. Most lines are, so this has no early exit,
/// which lets the compiler work on 16 bytes at a time.
fn only_cells<const N: usize>(text: &str) -> Option<[u8; N]> {
    let mut cells: [u8; N] = text.as_bytes().try_into().ok()?;
    let all_cells = cells.iter().fold(true, |all, &byte| {
        all & (byte.is_ascii_digit() | (byte == b'*') | (byte == b'.') | (byte == b'_'))
    });
    for cell in &mut cells {
        *cell = if cell.is_ascii_digit() { *cell - b'0' } else { BLANK };
    }
    all_cells.then_some(cells)
}

/// The row in a line that commas, semicolons or tabs split into nine fields, each a cell or empty.
fn spreadsheet_row(line: &str) -> Option<[u8; 9]> {
    let cell = |field: &str| match field.trim().trim_matches('"').trim() {
        "" => Some(BLANK),
        text => only_cells(text).map(|[digit]| digit),
    };
    let row = |separator: char| {
        line.split(separator).map(cell).collect::<Option<Vec<u8>>>()?.try_into().ok()
    };
    [',', ';', '\t'].into_iter().find_map(row)
}

/// What follows `grid =` in a line of source code, or else the whole line.
fn without_variable(line: &str) -> &str {
    match line.split_once('=') {
        Some((name, value))
            if name.starts_with(char::is_alphabetic)
                && value.trim_start().starts_with(['[', '{']) =>
        {
            value
        }
        _ => line,
    }
}

/// Whether `line` is only drawn: spacing, strokes with a few corners, or one long run of blanks.
fn is_frame(line: &str) -> bool {
    let is_stroke =
        |symbol: char| "-=~–—".contains(symbol) || ('─'..='━').contains(&symbol) || symbol == '═';
    let drawn = |symbol: char| is_stroke(symbol) || is_spacing(symbol) || "*._`".contains(symbol);
    line.chars().all(drawn)
        && match line.chars().filter(|&symbol| is_cell(symbol)).count() {
            0 => true,
            9 => false,
            1..=8 => line.contains(is_stroke),
            // Longer than a row with a slip in it, shorter than a puzzle with one.
            blanks => (13..=60).contains(&blanks),
        }
}

/// The word of 81 cells, if there is one. Other words are an id or a rating, or its solution.
fn puzzle_among(words: &[&str]) -> Result<Option<Grid>, Problem> {
    let mut grids = words.iter().filter_map(|word| only_cells::<81>(word));
    let Some(puzzle) = grids.next() else {
        return Ok(None);
    };
    let fills_in = |other: Grid| {
        puzzle
            .iter()
            .zip(other)
            .all(|(&given, digit)| digit != BLANK && [BLANK, digit].contains(&given))
    };
    let long_words = words.iter().filter(|word| word.len() > 70 && is_mistyped_cells(word)).count();
    if grids.filter(|&other| fills_in(other)).count() + 1 < long_words {
        return Err(Problem::TwoOnOneLine);
    }
    Ok(Some(puzzle))
}

/// Whether `words` are text for people, and cannot be a row or a puzzle with a slip in it.
fn is_title(words: &[&str]) -> bool {
    let symbols = words.concat();
    if !symbols.contains(char::is_alphabetic) {
        return is_number_or_date(words);
    }
    let is_real_word = |word: &&str| {
        let word = word.trim_end_matches('.');
        word.chars().all(char::is_alphabetic) && different_letters(word) >= 2
    };
    let has_cells = |word: &&str| match word.len() {
        9 => word.chars().all(is_cell) && word.contains(['*', '_']) | word.contains(".."),
        length => length >= 17,
    } && word.contains(|symbol: char| symbol.is_ascii_digit()) && is_mistyped_cells(word);
    let length = symbols.chars().count();
    let is_row_or_puzzle_sized = (7..=11).contains(&length) || length >= 70;
    let is_text = words.iter().any(is_real_word) || !is_mistyped_cells(&symbols);
    (is_text || !is_row_or_puzzle_sized)
        && !words.iter().any(has_cells)
        && words.iter().filter(|word| word.chars().all(is_cell)).count() < 9
        && symbols.chars().filter(|&symbol| symbol.is_ascii_digit()).count() < 60
}

/// Whether `words` are a label such as `17.`, or a date: too few digits for a row.
fn is_number_or_date(words: &[&str]) -> bool {
    let text = words.join("-");
    let parts: Vec<&str> = text.strip_suffix('.').unwrap_or(&text).split('-').collect();
    let is_number =
        |part: &&str| (1..=4).contains(&part.len()) && part.bytes().all(|b| b.is_ascii_digit());
    let is_date =
        parts.len() == 3 && parts.iter().any(|part| part.len() == 4) && parts.concat().len() <= 8;
    (parts.len() == 1 || is_date) && parts.iter().all(is_number)
}

/// Whether `text` could be cells with a typo or two, or with a letter for every blank.
fn is_mistyped_cells(text: &str) -> bool {
    different_letters(text) <= 2
}

fn different_letters(text: &str) -> usize {
    let letters = text.chars().filter(|symbol| symbol.is_alphabetic());
    letters.collect::<std::collections::BTreeSet<char>>().len()
}

/// Refuses `17` before 79 cells, or `12` among single cells: the total is right only by chance.
fn evenly_grouped(words: &[&str]) -> Result<(), Problem> {
    let shortest = words.iter().map(|word| word.len()).min();
    match words.iter().find(|word| Some(word.len()) != shortest) {
        Some(longer) => Err(Problem::UnevenGroups((*longer).to_owned())),
        None => Ok(()),
    }
}

/// What is wrong with `words`, which are meant as cells. A very long word is the puzzle, and the
/// others are its id and rating.
fn fault_in(words: &[&str]) -> Problem {
    let long_word = words.iter().find(|word| word.len() > 40);
    let symbols = long_word.map_or_else(|| words.concat(), |word| (*word).to_owned());
    match symbols.chars().find(|&symbol| !is_cell(symbol)) {
        Some(char::REPLACEMENT_CHARACTER) => Problem::Unreadable(LineError::NotText),
        Some(symbol) => Problem::Symbol(symbol),
        None => Problem::CellCount(symbols.len()),
    }
}
