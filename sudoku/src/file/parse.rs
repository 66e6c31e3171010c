//! What one line of a file is: a row, a whole puzzle, a title, or nothing.
//!
//! A *cell* is a digit or a blank. *Spacing* is what people put between cells: spaces, commas,
//! bars, brackets. It splits a line into *words*. `assembly.rs` puts the lines together.

use crate::common::lines::LineError;
use crate::explain::units::{BLANK, Grid};
use crate::file::error::Problem;
use crate::file::title::{is_run_of_cells, is_title};

/// What a spreadsheet puts between its fields.
const SEPARATORS: [char; 3] = [',', ';', '\t'];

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
    let text = without_variable(line.trim());
    if text.is_empty() {
        return Ok(Line::Empty);
    }
    if text.trim_start_matches('"').starts_with('#') || text.starts_with("//") || is_frame(text) {
        return Ok(Line::Ornament);
    }
    let words: Vec<&str> = text.split(is_spacing).filter(|word| !word.is_empty()).collect();
    if let Some(grid) = puzzle_among(&words)? {
        return Ok(Line::Puzzle(grid));
    }
    if is_title(line, &words) {
        return Ok(Line::Title);
    }
    // Two readings: a spreadsheet's row with `3.0` or `12` in a field, or cells with odd spacing.
    if (2..9).contains(&words.len()) && nine_fields(line).any(|fields| fields.contains(&"")) {
        if let Some(word) = words.iter().find(|word| only_cells::<1>(word).is_none()) {
            return Err(Problem::Field((*word).to_owned()));
        }
    }
    let cells = words.concat();
    match (only_cells(&cells), only_cells(&cells)) {
        (Some(row), _) if words.len() <= 3 => Ok(Line::Row(row)),
        (Some(row), _) => evenly_grouped(&words).map(|()| Line::Row(row)),
        (_, Some(grid)) => evenly_grouped(&words).map(|()| Line::Puzzle(grid)),
        (None, None) => Err(fault_in(line, &words)),
    }
}

pub(crate) fn is_cell(symbol: char) -> bool {
    matches!(symbol, '0'..='9' | '*' | '.' | '_')
}

fn is_spacing(symbol: char) -> bool {
    symbol.is_whitespace() || ",;:|!+=/()[]{}\"'".contains(symbol) || is_box_drawing(symbol)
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

/// Each way in which one of the [`SEPARATORS`] splits `line` into nine fields, without their
/// quotes.
pub(crate) fn nine_fields(line: &str) -> impl Iterator<Item = [&str; 9]> {
    SEPARATORS.into_iter().filter_map(|separator| {
        let fields = line.split(separator).map(|field| field.trim().trim_matches('"').trim());
        fields.collect::<Vec<&str>>().try_into().ok()
    })
}

/// The row in a line of nine fields, each a cell or empty.
fn spreadsheet_row(line: &str) -> Option<[u8; 9]> {
    let filled = |field: &str| if field.is_empty() { "*".to_owned() } else { field.to_owned() };
    nine_fields(line).find_map(|fields| only_cells(&fields.map(filled).concat()))
}

/// What follows `grid =` in a line of source code, or else the whole line.
fn without_variable(line: &str) -> &str {
    let (name, value) = line.split_once('=').unwrap_or_default();
    let is_list = value.trim_start().starts_with(['[', '{']);
    if is_list && name.starts_with(char::is_alphabetic) { value } else { line }
}

/// Whether `line` is only drawn: spacing, strokes with corners, or one long run of blanks.
fn is_frame(line: &str) -> bool {
    let is_stroke =
        |symbol: char| "-=~–—".contains(symbol) || ('─'..='━').contains(&symbol) || symbol == '═';
    let drawn = |symbol: char| is_stroke(symbol) || is_spacing(symbol) || "*._`".contains(symbol);
    line.chars().all(drawn)
        && match line.chars().filter(|&symbol| is_cell(symbol)).count() {
            0 => true,
            9 => false,
            _ if line.contains(is_stroke) => true,
            // Longer than a row with a slip in it, shorter than a puzzle with one.
            blanks => (11..=60).contains(&blanks),
        }
}

/// The word of 81 cells, if there is one. Other words are an id or a rating, or its solution.
fn puzzle_among(words: &[&str]) -> Result<Option<Grid>, Problem> {
    let mut grids = words.iter().filter_map(|word| only_cells::<81>(word));
    let Some(puzzle) = grids.next() else {
        return Ok(None);
    };
    let keeps = |(&given, digit): (&u8, u8)| digit != BLANK && [BLANK, digit].contains(&given);
    let fills_in = |other: Grid| puzzle.iter().zip(other).all(keeps);
    let long_words = words.iter().filter(|word| word.len() > 70 && is_run_of_cells(word)).count();
    if grids.filter(|&other| fills_in(other)).count() + 1 < long_words {
        return Err(Problem::TwoOnOneLine);
    }
    Ok(Some(puzzle))
}

/// Refuses `17` before 79 cells, or `12` among single cells: the total is right only by chance.
fn evenly_grouped(words: &[&str]) -> Result<(), Problem> {
    let shortest = words.iter().map(|word| word.len()).min();
    match words.iter().find(|word| Some(word.len()) != shortest) {
        Some(longer) => Err(Problem::UnevenGroups((*longer).to_owned())),
        None => Ok(()),
    }
}

/// What is wrong with `line`, which is meant as cells. If it has a run of them, the other `words`
/// are an id or a rating.
fn fault_in(line: &str, words: &[&str]) -> Problem {
    let run = words.iter().find(|word| word.len() > 9 && is_run_of_cells(word));
    let symbols = run.map_or_else(|| words.concat(), |word| (*word).to_owned());
    let has_empty_fields = |&separator: &char| line.contains(&String::from_iter([separator; 2]));
    let stray = symbols.chars().find(|&symbol| !is_cell(symbol));
    match (stray, SEPARATORS.into_iter().find(has_empty_fields)) {
        (Some(char::REPLACEMENT_CHARACTER), _) => Problem::Unreadable(LineError::NotText),
        (Some(symbol), _) => Problem::Symbol(symbol),
        (None, Some(separator)) if symbols.len() == words.len() => {
            Problem::FieldCount(line.split(separator).count())
        }
        (None, _) => Problem::CellCount(symbols.len()),
    }
}
