//! Reading the lines of a grid up to its end. Where it ends follows from the lines alone, so it
//! makes no difference how fast they arrive.

use std::io::{self, IsTerminal};

use hitori::Grid;
use hitori::text::{ends_a_grid, has_entries, is_comment, opens_a_list};

use super::Failure;
use super::input::{Input, LONGEST_LINE};
use super::output::note;

/// No grid needs more lines than this, with all that surrounds it.
const MOST_LINES: usize = 1_000;

/// The next line, or `None` after the last. A list in brackets counts as one line.
pub fn next_line(input: &mut Input) -> Result<Option<String>, Failure> {
    let Some(mut text) = line_without_comments(input)? else { return Ok(None) };
    for _ in 0..MOST_LINES {
        if !opens_a_list(&text) || text.len() > LONGEST_LINE {
            return Ok(Some(text));
        }
        text = text + " " + &line_without_comments(input)?.unwrap_or_default();
    }
    Err(Failure::Input("a bracket in the input is never closed".to_owned()))
}

/// The next line that is not a comment.
fn line_without_comments(input: &mut Input) -> Result<Option<String>, Failure> {
    while let Some(line) = input.line()? {
        if !is_comment(&line) {
            return Ok(Some(line));
        }
    }
    Ok(None)
}

/// Adds the further lines of a grid to `lines`. The grid ends at a line of text, which stays
/// unread, or at the end of the input. An empty line ends it only at a terminal: in a file or a
/// pipe, nothing shows whether more rows follow.
pub fn read_to_the_end(input: &mut Input, lines: &mut Vec<String>) -> Result<(), Failure> {
    while let Some(line) = next_line(input)? {
        if line.is_empty() {
            if io::stdin().is_terminal() && !lines.is_empty() {
                break;
            }
        } else if ends_a_grid(&line) {
            input.put_back(&line);
            break;
        } else if has_room(lines) {
            lines.push(line);
        } else if has_entries(&line) {
            return Err(too_large());
        }
    }
    Ok(())
}

/// Tells a user at a terminal how to end a grid.
pub fn ask_for_an_empty_line() -> io::Result<()> {
    if io::stdin().is_terminal() {
        note("Type any further rows, and then an empty line.")?;
    }
    Ok(())
}

/// Whether `lines` are still few and short enough to be a legal grid with all that surrounds it.
fn has_room(lines: &[String]) -> bool {
    let bytes: usize = lines.iter().map(String::len).sum();
    lines.len() < MOST_LINES && bytes < LONGEST_LINE
}

fn too_large() -> Failure {
    let (least, most) = Grid::SIZES.into_inner();
    Failure::Input(format!(
        "the grid has more than {MOST_LINES} lines or 64 KiB, but a board needs {least} to \
         {most} rows"
    ))
}
