//! The lines of stdin, however an editor or a shell saved them: in UTF-8, or in UTF-16 with a
//! byte-order mark, and with the line ends of Unix, Windows or old Macs.

use std::io::{self, BufRead, BufReader, IsTerminal, Stdin};

use super::{Failure, output};

const LONGEST_LINE: usize = 64 * 1024;
const LINE_FEED: u16 = b'\n' as u16;
const RETURN: u16 = b'\r' as u16;

/// The byte-order mark, the Ctrl-Z that ends a DOS file, and the zero-width characters of web
/// pages.
const INVISIBLE: [char; 6] = ['\u{feff}', '\x1a', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}'];

pub struct Input {
    stdin: BufReader<Stdin>,
    /// For UTF-16, the function that joins two bytes in the right order.
    utf16: Option<fn([u8; 2]) -> u16>,
    previous_unit: u16,
    line_number: u64,
    /// The unread rest of a line. It is returned as the next line.
    pub left_over: Option<String>,
    /// Whether to wait for more input. If false, only what has arrived already is read.
    pub may_wait: bool,
}

impl Input {
    pub fn new() -> Self {
        let stdin = BufReader::with_capacity(LONGEST_LINE, io::stdin());
        Self {
            stdin,
            utf16: None,
            previous_unit: 0,
            line_number: 0,
            left_over: None,
            may_wait: true,
        }
    }

    /// The next line. If there is none, the error says that the input ended before `what`.
    pub fn line_with(&mut self, what: impl std::fmt::Display) -> Result<String, Failure> {
        self.line()?.ok_or_else(|| Failure::Input(format!("the input ended before {what}")))
    }

    /// The next line without its end, or `None` after the last.
    pub fn line(&mut self) -> Result<Option<String>, Failure> {
        if self.left_over.is_some() {
            return Ok(self.left_over.take());
        }
        self.line_number += 1;
        let mut units: Vec<u16> = Vec::with_capacity(64);
        while let Some(unit) = self.unit()? {
            match (std::mem::replace(&mut self.previous_unit, unit), unit) {
                (RETURN, LINE_FEED) => {}
                (_, RETURN | LINE_FEED) => return self.decode(&units).map(Some),
                _ if units.len() == LONGEST_LINE => return Err(self.fault("is longer than 64 KiB")),
                _ => units.push(unit),
            }
            if self.line_number == 1 && matches!(units[..], [0xFF, 0xFE] | [0xFE, 0xFF]) {
                self.utf16 =
                    Some(if unit == 0xFE { u16::from_le_bytes } else { u16::from_be_bytes });
                units.clear();
            }
        }
        if units.is_empty() { Ok(None) } else { self.decode(&units).map(Some) }
    }

    fn decode(&self, units: &[u16]) -> Result<String, Failure> {
        let text = match self.utf16 {
            Some(_) => String::from_utf16(units).ok(),
            None => String::from_utf8(units.iter().map(|&unit| unit as u8).collect()).ok(),
        };
        match text.filter(|_| !units.contains(&0)) {
            Some(text) if text.is_ascii() && !text.contains('\x1a') => Ok(text),
            Some(text) => Ok(text.replace(INVISIBLE, "")),
            None => Err(self.fault("holds bytes that are not text; save it as UTF-8")),
        }
    }

    /// The next byte of UTF-8, or the next two of UTF-16. A single byte left at the end of UTF-16
    /// input is returned as 0, which `decode` reports as an error.
    fn unit(&mut self) -> Result<Option<u16>, Failure> {
        Ok(match (self.byte()?, self.utf16) {
            (Some(first), Some(join)) => {
                Some(self.byte()?.map_or(0, |second| join([first, second])))
            }
            (byte, _) => byte.map(u16::from),
        })
    }

    fn byte(&mut self) -> Result<Option<u8>, Failure> {
        if self.stdin.buffer().is_empty() && self.may_wait {
            self.wait()?;
        }
        let byte = self.stdin.buffer().first().copied();
        self.stdin.consume(1);
        Ok(byte)
    }

    #[cold]
    fn wait(&mut self) -> Result<(), Failure> {
        output::flush_and_idle()?;
        let arrived = self.stdin.fill_buf().map(<[u8]>::len);
        self.may_wait =
            arrived.map_err(|error| self.fault(&format!("cannot be read: {error}")))? > 0;
        if !self.may_wait && io::stdin().is_terminal() && *output::STDERR_IS_TERMINAL {
            output::note("")?; // Ctrl-D leaves the cursor behind the prompt.
        }
        Ok(())
    }

    fn fault(&self, cause: &str) -> Failure {
        Failure::Input(format!("line {} of the input {cause}", self.line_number))
    }
}
