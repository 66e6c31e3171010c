//! The lines of a UTF-8 text, with the line ends of Unix, Windows or old Macs.

use std::io::{BufRead, BufReader, ErrorKind, Read};

use super::error::ReadError;

const LONGEST_LINE: usize = 16 << 20;

#[derive(Debug)]
pub(super) struct Lines<R> {
    input: BufReader<R>,
    /// The text up to a `\n`. It holds several lines if they end in `\r` alone.
    text: String,
    /// Where in `text` the next line starts, if there is one.
    next: Option<usize>,
    number: u64,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(input: R) -> Self {
        let input = BufReader::with_capacity(64 << 10, input);
        Self { input, text: String::new(), next: None, number: 0 }
    }

    /// Whether `next_line` can answer without waiting for more input.
    pub(super) fn is_ready(&self) -> bool {
        self.next.is_some() || self.input.buffer().contains(&b'\n')
    }

    /// The number and the text of the next line, or `None` after the last.
    pub(super) fn next_line(&mut self) -> Result<Option<(u64, &str)>, ReadError> {
        self.number += 1;
        let not_text = || ReadError::at(self.number, "is not text in UTF-8; save it as UTF-8");
        if self.next.is_none() {
            self.text.clear();
            let most = (LONGEST_LINE + "\r\n".len()) as u64;
            match self.input.by_ref().take(most).read_line(&mut self.text) {
                Ok(0) => return Ok(None),
                Ok(_) => self.text.truncate(self.text.trim_end_matches(['\r', '\n']).len()),
                Err(error) if error.kind() == ErrorKind::InvalidData => return Err(not_text()),
                Err(error) => return Err(ReadError::io(error)),
            }
            if self.text.len() > LONGEST_LINE {
                return Err(ReadError::at(self.number, "is longer than 16 MiB"));
            } else if self.text.contains('\0') {
                return Err(not_text());
            }
        }
        let start = self.next.unwrap_or(0);
        let line = self.text[start..].split('\r').next().unwrap_or_default();
        self.next = Some(start + line.len() + 1).filter(|&next| next < self.text.len());
        Ok(Some((self.number, line.trim_start_matches('\u{feff}'))))
    }
}
