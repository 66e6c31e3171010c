//! A game id of Simon Tatham's Singles, such as `4x4dk:1253422236352451`: the size, perhaps a
//! difficulty, and a character for each cell.

use super::entries::is_separator;
use super::error::{ParseError, Problem, quote};
use crate::grid::Grid;

/// Whether `text` is meant as a game id: a digit comes first, and later a colon or a seed's `#`.
pub fn is_game_id(text: &str) -> bool {
    let header = text.trim_start_matches(is_separator).split_once([':', '#']).unwrap_or_default().0;
    header.starts_with(|first: char| first.is_ascii_digit())
        && !header.trim_end().contains(is_separator)
}

/// The rows of the game id in `text`, in the hand-out's format.
pub(super) fn game_id_rows(text: &str) -> Result<Vec<String>, ParseError> {
    rows(text).map_err(|message| ParseError(Problem::GameId(message)))
}

fn rows(text: &str) -> Result<Vec<String>, String> {
    let is_seed = "That is a random seed, with a #. Give the game id, which has a colon.";
    let (header, cells) = text.trim_matches(is_separator).split_once(':').ok_or(is_seed)?;
    let size = size(header.trim_end())?;
    let mut numbers = Vec::new();
    for (symbol, place) in cells.trim_start().chars().zip(1_usize..) {
        let Some(number) = number(symbol) else {
            let cause = "but must be 1 to 9 or a to z";
            return Err(format!("Cell {place} of the game id is {symbol:?}, {cause}."));
        };
        numbers.push(number.to_string());
    }
    let (found, needed) = (numbers.len(), size * size);
    if found != needed {
        return Err(format!("The game id has {found} cells, but the board needs {needed}."));
    }
    Ok(numbers.chunks(size).map(|row| row.join(" ")).collect())
}

/// The size in a `header` like `4`, `4x4` or `4x4dk`.
fn size(header: &str) -> Result<usize, String> {
    let shape = header.strip_suffix("de").or(header.strip_suffix("dk")).unwrap_or(header);
    let (width, height) = shape.split_once('x').unwrap_or((shape, shape));
    match (width.parse::<usize>(), height.parse::<usize>()) {
        (Ok(width), Ok(height)) if width != height => {
            Err(format!("The game id is for {width}x{height}, but the board must be square."))
        }
        (Ok(size), Ok(_)) if Grid::SIZES.contains(&size) => Ok(size),
        _ => Err(format!("A game id starts with a size from 4x4 to 15x15, not {}.", quote(header))),
    }
}

/// 1 to 9 for the digits, and 10 to 35 for `a` to `z`. In Singles, `A` is the number after `z`, so
/// a capital letter must not be read as a small one.
fn number(symbol: char) -> Option<u32> {
    const DIGITS_AND_LETTERS: u32 = 10 + 26;
    match symbol {
        '1'..='9' | 'a'..='z' => symbol.to_digit(DIGITS_AND_LETTERS),
        _ => None,
    }
}
