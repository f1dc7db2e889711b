//! What a reader finds wrong or odd in a file.

use std::fmt;

/// Something wrong at a place in a file. Lines and columns count from 1.
#[derive(Debug)]
pub struct Problem {
    message: String,
    file: String,
    line: usize,
    column: usize,
    help: Option<String>,
}

impl Problem {
    pub(super) fn new(file: String, line: usize, column: usize, message: String) -> Self {
        Self { message, file, line, column, help: None }
    }

    pub(crate) fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}\n --> {}:{}:{}", self.message, self.file, self.line, self.column)?;
        self.help.iter().try_for_each(|help| write!(out, "\nhelp: {help}"))
    }
}

impl std::error::Error for Problem {}

/// What a reader found odd, but could work around.
#[derive(Debug, Default)]
pub struct Warnings {
    listed: Vec<String>,
    unlisted: usize,
}

impl Warnings {
    const MAX_LISTED: usize = 1000;

    /// Takes a closure because finding a line number means reading the file up to it.
    pub(crate) fn add<T: fmt::Display>(&mut self, warning: impl FnOnce() -> T) {
        if self.listed.len() < Self::MAX_LISTED {
            self.listed.push(warning().to_string());
        } else {
            self.unlisted += 1;
        }
    }
}

impl fmt::Display for Warnings {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.listed.iter().try_for_each(|warning| writeln!(out, "warning: {warning}"))?;
        if self.unlisted > 0 { writeln!(out, "warning: and {} more", self.unlisted) } else { Ok(()) }
    }
}
