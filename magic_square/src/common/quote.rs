//! Showing a piece of the input in a message.

/// The most characters of the input that a message repeats.
const MOST_QUOTED: usize = 16;

/// The start of `text` in quotes, escaped so that it cannot upset a terminal.
pub fn quote(text: &str) -> String {
    let mut start: String = text.chars().take(MOST_QUOTED).collect();
    if start.len() < text.len() {
        start.push('…');
    }
    format!("{start:?}")
}
