//! Stage 1: lines of text, however an editor or a shell saved them.
//!
//! UTF-8, UTF-16 with a byte-order mark, and the line ends of Unix, Windows and old Macs all come
//! out as the same strings. Memory use is small, because the length of a line is limited.

use std::io::{self, BufRead, BufReader, Read};

use super::error::{NOT_TEXT, ReadError};

/// The longest line, in bytes of UTF-8.
const LONGEST_LINE: usize = 64 * 1024;

/// The byte-order mark, and the zero-width characters that come with text from web pages.
const INVISIBLE: [char; 5] = ['\u{feff}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}'];

#[derive(Debug, Clone, Copy)]
enum Encoding {
    Unknown,
    Utf8,
    /// Holds the function that joins two bytes in the right order.
    Utf16(fn([u8; 2]) -> u16),
}

/// The lines of a stream of bytes.
#[derive(Debug)]
pub(super) struct Lines<R> {
    input: BufReader<R>,
    encoding: Encoding,
    /// Bytes that have arrived but are not decoded yet.
    raw: Vec<u8>,
    /// Decoded text, with `\n` for every line end. `text[start..whole]` is unread, whole lines.
    text: Vec<u8>,
    start: usize,
    whole: usize,
    after_return: bool,
    ended: bool,
    line: String,
    number: u64,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(input: R) -> Self {
        Self {
            input: BufReader::with_capacity(LONGEST_LINE, input),
            encoding: Encoding::Unknown,
            raw: Vec::new(),
            text: Vec::new(),
            start: 0,
            whole: 0,
            after_return: false,
            ended: false,
            line: String::new(),
            number: 0,
        }
    }

    /// The number, from 1, of the line that was last asked for.
    pub(super) fn number(&self) -> u64 {
        self.number
    }

    /// Whether `next_line` can answer without waiting for more input.
    pub(super) fn is_ready(&self) -> bool {
        self.start < self.whole || self.ended
    }

    /// The next line without its end, or `None` after the last. A byte of some other encoding
    /// becomes [`char::REPLACEMENT_CHARACTER`].
    pub(super) fn next_line(&mut self) -> Result<Option<&str>, ReadError> {
        self.number += 1;
        let too_long = |number: u64| Err(ReadError::at(number, "is longer than 64 KiB"));
        while !self.is_ready() {
            if self.text.len() - self.start > LONGEST_LINE {
                return too_long(self.number);
            }
            self.refill().map_err(ReadError::io)?;
        }
        let mut unread = &self.text[self.start..];
        let length = unread.skip_until(b'\n').map_err(ReadError::io)?;
        if length == 0 {
            return Ok(None);
        }
        let bytes = &self.text[self.start..][..length];
        let bytes = bytes.strip_suffix(b"\n").unwrap_or(bytes);
        // DOS ends a file with Ctrl-Z.
        let bytes = bytes.strip_suffix(b"\x1a").unwrap_or(bytes);
        self.start += length;
        if bytes.len() > LONGEST_LINE {
            return too_long(self.number);
        } else if bytes.contains(&0) {
            return Err(ReadError::at(self.number, NOT_TEXT));
        }
        match std::str::from_utf8(bytes) {
            Ok(line) if line.is_ascii() => Ok(Some(line)),
            _ => {
                self.line = String::from_utf8_lossy(bytes).replace(INVISIBLE, "");
                Ok(Some(&self.line))
            }
        }
    }

    /// Drops the lines that have been read from `text`, waits for more input, and appends it.
    fn refill(&mut self) -> io::Result<()> {
        let arrived = match self.input.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            other => other?,
        };
        self.raw.extend_from_slice(arrived);
        let count = arrived.len();
        self.input.consume(count);
        self.ended = count == 0;

        let mut fresh = self.decode();
        if self.after_return || fresh.contains(&b'\r') {
            fresh.retain_mut(|byte| {
                let ends_crlf = self.after_return && *byte == b'\n';
                self.after_return = *byte == b'\r';
                *byte = if self.after_return { b'\n' } else { *byte };
                !ends_crlf
            });
        }
        self.text.drain(..self.start);
        let last_end = fresh.iter().rposition(|&byte| byte == b'\n');
        self.start = 0;
        self.whole = last_end.map_or(0, |at| self.text.len() + at + 1);
        self.text.append(&mut fresh);
        Ok(())
    }

    /// Takes as much of `raw` as can be turned into UTF-8.
    fn decode(&mut self) -> Vec<u8> {
        if let Encoding::Unknown = self.encoding {
            self.encoding = match self.raw[..] {
                [0xFF, 0xFE, ..] => Encoding::Utf16(u16::from_le_bytes),
                [0xFE, 0xFF, ..] => Encoding::Utf16(u16::from_be_bytes),
                [0xFE | 0xFF] if !self.ended => return Vec::new(),
                _ => Encoding::Utf8,
            };
        }
        let Encoding::Utf16(join) = self.encoding else {
            return std::mem::take(&mut self.raw);
        };
        let pairs = self.raw.chunks_exact(2);
        let mut units: Vec<u16> = pairs.map(|pair| join([pair[0], pair[1]])).collect();
        if !self.ended && matches!(units.last(), Some(0xD800..0xDC00)) {
            units.pop(); // The first half of a character waits for the second.
        }
        self.raw.drain(..2 * units.len());
        let mut text = String::from_utf16_lossy(&units);
        if self.ended && !self.raw.is_empty() {
            text.push(char::REPLACEMENT_CHARACTER);
        }
        text.into_bytes()
    }
}
