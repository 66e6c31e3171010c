//! Finding the true cause for which a line is refused.

use super::cells::{check_blanks, is_cell, is_long_run, one_cell, tables};
use super::error::Problem;
use super::lines::LineError;

/// The problem, if `line` has a puzzle in a notation that is not read.
pub(super) fn other_notation(line: &str, words: &[&str]) -> Option<Problem> {
    let is_digits =
        |text: &str| !text.is_empty() && text.bytes().all(|symbol| symbol.is_ascii_digit());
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
        Some(Problem::WordForBlank(null.to_owned()))
    } else if line.split_once('+').is_some_and(is_rounded) {
        Some(Problem::Rounded)
    } else if size.starts_with("3x3") && cells.len() >= 9 && !cells.contains(' ') {
        Some(Problem::GameId)
    } else if !is_digits(&symbols) || symbols.contains('0') || line.contains([',', ';', '/']) {
        None
    } else if words.len() % 9 == 0 && symbols.len() > words.len() + 1 && words[0].len() < 9 {
        Some(Problem::PencilMarks)
    } else {
        (is_spaced && symbols.len() % 9 != 0 && symbols.len() < 81)
            .then_some(Problem::SpacesAsBlanks)
    }
}

/// What is wrong with `line`, which is meant as cells. If it has a run of them, the other `words`
/// are an id or a rating.
pub(super) fn fault(line: &str, words: &[&str]) -> Problem {
    let run = words.iter().find(|word| is_long_run(word));
    let symbols = run.map_or_else(|| words.concat(), |word| (*word).to_owned());
    let stray =
        symbols.char_indices().find(|&(_, symbol)| !u8::try_from(symbol).is_ok_and(is_cell));
    let table = tables(line)
        .map(|(_, fields)| fields)
        .find(|fields| run.is_none() && fields.len() > 3 && fields.contains(&""));
    let field = table.iter().flatten().find(|field| one_cell(field).is_none());
    let longer = words.iter().find(|word| words.iter().any(|other| other.len() < word.len()));
    match (stray, check_blanks(symbols.as_bytes()), field, &table, longer) {
        (Some((_, char::REPLACEMENT_CHARACTER)), ..) => Problem::Unreadable(LineError::NotText),
        (_, _, Some(field), ..) if words.len() < 9 => Problem::Field((*field).to_owned()),
        (Some((81, _)), ..) => Problem::Glued(symbols[81..].to_owned()),
        (Some((0, '#')), ..) if symbols.len() > 81 => Problem::CommentedOut,
        (Some((_, symbol)), ..) => Problem::Symbol(symbol),
        (_, Err(mixed), ..) => mixed,
        (.., None, Some(fields), _) if fields.len() != 9 => Problem::FieldCount(fields.len()),
        (.., None, Some(_), _) => {
            Problem::MixedBlanks(symbols.chars().find(|it| !it.is_numeric()).unwrap_or('x'))
        }
        (.., Some(word)) if matches!(symbols.len(), 9 | 81) => {
            Problem::UnevenGroups((*word).to_owned())
        }
        _ if symbols.len() == 9 * 81 => Problem::PencilMarks,
        _ => Problem::CellCount(symbols.len()),
    }
}
