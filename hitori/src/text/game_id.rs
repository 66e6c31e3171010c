//! A game id of Simon Tatham's Singles, such as `4x4dk:1253422236352451`: the size, perhaps a
//! difficulty, and a character for each cell.

use super::entries::is_separator;
use super::error::Problem;
use crate::grid::Grid;

/// Whether `text` is meant as a game id: a digit comes first, and later a colon or a seed's `#`.
pub fn is_game_id(text: &str) -> bool {
    let header = text.trim_start_matches(is_separator).split_once([':', '#']).unwrap_or_default().0;
    header.starts_with(|first: char| first.is_ascii_digit())
        && !header.trim_end().contains(is_separator)
}

pub(super) fn read_game_id(text: &str) -> Result<Grid, Problem> {
    let (header, cells) = text.trim_matches(is_separator).split_once(':').ok_or(Problem::IdSeed)?;
    let (header, cells) = (header.trim_end(), cells.trim_start());
    let shape = header.strip_suffix("de").or(header.strip_suffix("dk")).unwrap_or(header);
    let (width, height) = shape.split_once('x').unwrap_or((shape, shape));
    let size = match (width.parse::<usize>(), height.parse::<usize>()) {
        (Ok(width), Ok(height)) if width != height => {
            return Err(Problem::IdShape { width, height });
        }
        (Ok(size), Ok(_)) if Grid::SIZES.contains(&size) => size,
        _ => return Err(Problem::IdSize(header.to_owned())),
    };
    // Singles counts on from z to A, so a capital is not another way to write the small letter.
    let parse = |(symbol, place): (char, usize)| match symbol.to_digit(36) {
        Some(number @ 1..) if !symbol.is_ascii_uppercase() => Ok(number),
        _ => Err(Problem::IdCell { place, symbol }),
    };
    let numbers = cells.chars().zip(1..).map(parse).collect::<Result<Vec<u32>, Problem>>()?;
    match numbers.len() {
        found if found == size * size => Ok(Grid { size, numbers }),
        found => Err(Problem::IdLength { found, size }),
    }
}
