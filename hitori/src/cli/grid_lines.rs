//! Reading the lines of a grid up to its end. Where it ends follows from the lines alone, so it
//! makes no difference how fast they arrive.

use std::io::{self, IsTerminal};

use hitori::text::{has_entries, is_row, may_go_on, opens_a_list};

use super::Failure;
use super::input::{Input, LONGEST_LINE};
use super::output::note;

/// No grid needs more lines than this, with all that surrounds it.
const MOST_LINES: usize = 1_000;

/// The next line, or `None` after the last. A list in brackets counts as one line.
pub fn next_line(input: &mut Input) -> Result<Option<String>, Failure> {
    let Some(mut text) = input.line()? else { return Ok(None) };
    for _ in 0..MOST_LINES {
        if !opens_a_list(&text) || text.len() > LONGEST_LINE {
            return Ok(Some(text));
        }
        text = text + " " + &input.line()?.unwrap_or_default();
    }
    Err(Failure::Input("a bracket in the input is never closed".to_owned()))
}

/// Adds the further lines of a grid to `lines`. The grid ends at a line that is not a row, at the
/// end of the input, or at an empty line once it `is_whole`. The line that ends it stays unread.
pub fn read_to_the_end(
    input: &mut Input,
    lines: &mut Vec<String>,
    is_whole: fn(&[String]) -> bool,
) -> Result<(), Failure> {
    while has_room(lines) {
        let Some(line) = next_line(input)? else { break };
        let is_the_end = if line.is_empty() {
            ends_at_an_empty_line(lines, is_whole)
        } else {
            has_entries(&line) && !is_row(&line)
        };
        if is_the_end {
            input.put_back(&line);
            break;
        }
        add_line(lines, line);
    }
    Ok(())
}

/// Adds `line`, unless it is an empty line at the start or after another one.
pub fn add_line(lines: &mut Vec<String>, line: String) {
    if !line.is_empty() || lines.last().is_some_and(|last| !last.is_empty()) {
        lines.push(line);
    }
}

/// Tells a user at a terminal how to end a grid.
pub fn ask_for_an_empty_line() -> io::Result<()> {
    if io::stdin().is_terminal() {
        note("Type any further rows, and then an empty line.")?;
    }
    Ok(())
}

/// Whether a grid ends at an empty line below these `lines`. If it may go on although it is whole,
/// that takes a second empty line.
fn ends_at_an_empty_line(lines: &[String], is_whole: fn(&[String]) -> bool) -> bool {
    let Some(last) = lines.last() else { return false };
    if io::stdin().is_terminal() {
        return true;
    }
    let is_the_second = last.is_empty();
    is_whole(lines) && (is_the_second || !may_go_on(lines))
}

/// Once there is more text than any legal grid has, the rest need not be read to refuse it.
fn has_room(lines: &[String]) -> bool {
    let bytes: usize = lines.iter().map(String::len).sum();
    lines.len() < MOST_LINES && bytes < LONGEST_LINE
}
