//! The lines of stdin, with the line ends of Unix, Windows or old Macs.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Stdin};

use super::{Failure, output};

pub const LONGEST_LINE: usize = 64 * 1024;

pub struct Input {
    stdin: BufReader<Stdin>,
    /// Lines that are taken from stdin, but not used yet.
    unread: VecDeque<String>,
    line_number: usize,
}

impl Input {
    pub fn new() -> Self {
        let stdin = BufReader::with_capacity(LONGEST_LINE, io::stdin());
        Self { stdin, unread: VecDeque::new(), line_number: 0 }
    }

    /// The next line without its end, or `None` after the last.
    pub fn line(&mut self) -> Result<Option<String>, Failure> {
        if self.unread.is_empty() {
            if !self.stdin.buffer().contains(&b'\n') {
                output::flush_and_idle()?;
            }
            let mut text = String::new();
            let read = self.stdin.by_ref().take(LONGEST_LINE as u64 + 2).read_line(&mut text);
            let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']);
            self.line_number += 1;
            match read {
                Ok(0) => {}
                Ok(_) if text.len() > LONGEST_LINE => {
                    return Err(self.fault("is longer than 64 KiB"));
                }
                Ok(_) if !text.contains('\0') => self.put_back(text),
                Err(error) if error.kind() != ErrorKind::InvalidData => {
                    return Err(self.fault(&format!("cannot be read: {error}")));
                }
                _ => return Err(self.fault("is not text in UTF-8; save it as UTF-8")),
            }
        }
        Ok(self.unread.pop_front())
    }

    /// Makes the lines of `text` the next ones.
    pub fn put_back(&mut self, text: &str) {
        text.rsplit(['\r', '\n'])
            .for_each(|line| self.unread.push_front(line.trim_matches(' ').to_owned()));
    }

    /// Whether more input has arrived already.
    pub fn has_more(&self) -> bool {
        !self.unread.is_empty() || !self.stdin.buffer().is_empty()
    }

    /// The failure for the line that was last read.
    pub fn fault(&self, cause: &str) -> Failure {
        Failure::Input(format!("line {} of the input {cause}", self.line_number))
    }
}
