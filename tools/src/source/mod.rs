//! Text as people save it, and problems that point into it.

mod problem;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

pub use self::problem::{Problem, Warnings};

const MAX_MEGABYTES: u64 = 16;

/// A file's text, with no byte order mark and with `\n` for every line end.
#[derive(Debug)]
pub struct Source {
    name: String,
    text: String,
    crlf: bool,
}

/// A line of a [`Source`], without the white space at its end.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    pub offset: usize,
    pub text: &'a str,
}

impl Line<'_> {
    /// The offset in the source of a character of this line, or of the line's end.
    pub fn offset_of(&self, column: usize) -> usize {
        self.offset + self.text.char_indices().nth(column).map_or(self.text.len(), |(offset, _)| offset)
    }

    pub fn end(&self) -> usize {
        self.offset + self.text.len()
    }
}

impl Source {
    /// Decodes a file's bytes. `name` is what problems call the file.
    pub fn new(name: impl Into<String>, bytes: &[u8]) -> Self {
        let mut text = decode(bytes);
        let crlf = text.contains("\r\n");
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        Self { name: name.into(), text, crlf }
    }

    /// Reads a file.
    pub fn open(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        Self::read(&name, File::open(path).with_context(|| format!("can't read {name}"))?)
    }

    /// Reads a stream to its end, or refuses it at the size limit.
    pub fn read(name: &str, stream: impl Read) -> Result<Self> {
        let (limit, mut bytes) = (MAX_MEGABYTES << 20, Vec::new());
        stream.take(limit + 1).read_to_end(&mut bytes).with_context(|| format!("can't read {name}"))?;
        ensure!(bytes.len() as u64 <= limit, "{name} is larger than the limit of {MAX_MEGABYTES} MB");
        Ok(Self::new(name, &bytes))
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// The lines that aren't blank.
    pub(crate) fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        let mut next = 0;
        self.text.split('\n').filter_map(move |line| {
            let (offset, text) = (next, line.trim_end());
            next += line.len() + 1;
            (!text.is_empty()).then_some(Line { offset, text })
        })
    }

    /// Gives an edited copy of the text the line ends that the file had.
    pub(crate) fn with_line_ends(&self, text: String) -> String {
        if self.crlf { text.replace('\n', "\r\n") } else { text }
    }

    pub(crate) fn problem(&self, offset: usize, message: impl Into<String>) -> Problem {
        let before = &self.text[..offset];
        let line_start = before.rfind('\n').map_or(0, |end| end + 1);
        self.problem_at(before.matches('\n').count() + 1, before[line_start..].chars().count() + 1, message)
    }

    pub(crate) fn problem_at(&self, line: usize, column: usize, message: impl Into<String>) -> Problem {
        Problem::new(self.name.clone(), line, column, message.into())
    }
}

/// UTF-8, or UTF-16 with a byte order mark. Anything else is most likely from an old Western editor.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let unmarked = if Encoding::utf8_valid_up_to(bytes) == bytes.len() { UTF_8 } else { WINDOWS_1252 };
    unmarked.decode(bytes).0.into_owned()
}
