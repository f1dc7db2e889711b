//! Standard input, a line at a time, however it was saved.

use std::io::{self, BufRead, BufReader, IsTerminal, Read};

use encoding_rs_io::DecodeReaderBytes;

use super::line::MAX_LINE_BYTES;
use crate::source::decode;

/// The lines of standard input.
pub struct Input {
    reader: Box<dyn BufRead + Send>,
    pub(super) interactive: bool,
    pub(super) lines_read: usize,
    after_return: bool,
}

impl Input {
    /// Reads nothing until a line is asked for.
    pub fn stdin() -> Self {
        let (reader, interactive) = (Box::new(BufReader::new(io::stdin())), io::stdin().is_terminal());
        Self { reader, interactive, lines_read: 0, after_return: false }
    }

    /// The next line. Of one that is too long, only enough is kept for it to be refused.
    pub(super) fn line(&mut self) -> io::Result<Option<String>> {
        // Windows PowerShell writes UTF-16, whose line ends can't be found byte by byte.
        if self.lines_read == 0 && !self.interactive && matches!(self.reader.fill_buf()?, [0xfe | 0xff, ..]) {
            let encoded = std::mem::replace(&mut self.reader, Box::new(io::empty()));
            self.reader = Box::new(BufReader::new(DecodeReaderBytes::new(encoded)));
        }
        self.lines_read += 1;
        let mut line = Vec::new();
        for byte in self.reader.by_ref().bytes() {
            let byte = byte?;
            match (std::mem::replace(&mut self.after_return, byte == b'\r'), byte) {
                (true, b'\n') => {}
                (_, b'\n' | b'\r') => return Ok(Some(decode(&line))),
                _ if line.len() <= MAX_LINE_BYTES + "\u{feff}".len() => line.push(byte),
                _ => {}
            }
        }
        Ok((!line.is_empty()).then(|| decode(&line)))
    }
}
