//! The lines of stdin, with the line ends of Unix, Windows or old Macs.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use super::{Failure, output};

pub const LONGEST_LINE: usize = 64 * 1024;

/// Stdin, but a prompt that is still in the output buffer is shown before each wait for input.
struct PromptingStdin;

impl Read for PromptingStdin {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // If this fails, the text stays in the buffer, and the next write reports the error.
        let _ = output::flush_and_idle();
        io::stdin().read(buffer)
    }
}

pub struct Input {
    stdin: BufReader<PromptingStdin>,
    /// Lines that are taken from stdin, but not used yet.
    unread: VecDeque<String>,
    line_number: usize,
    /// A terminal reports the end of the input only once, so it is remembered.
    has_ended: bool,
}

impl Input {
    pub fn new() -> Self {
        let stdin = BufReader::with_capacity(LONGEST_LINE, PromptingStdin);
        Self { stdin, unread: VecDeque::new(), line_number: 0, has_ended: false }
    }

    /// The next line without its end, or `None` after the last.
    pub fn line(&mut self) -> Result<Option<String>, Failure> {
        if self.unread.is_empty() && !self.has_ended {
            let mut text = String::new();
            let most = (LONGEST_LINE + "\r\n".len()) as u64;
            let read = self.stdin.by_ref().take(most).read_line(&mut text);
            let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']);
            self.line_number += 1;
            match read {
                Ok(0) => self.has_ended = true,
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
        for line in text.rsplit(['\r', '\n']) {
            self.unread.push_front(line.trim_matches(' ').to_owned());
        }
    }

    fn fault(&self, cause: &str) -> Failure {
        Failure::Input(format!("line {} of the input {cause}", self.line_number))
    }
}
