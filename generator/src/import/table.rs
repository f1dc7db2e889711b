//! Rows of cells: what every format is read into.

use almanac_games::{Flaw, ListShape};

use super::Key;
use super::notes::Notes;
use crate::input::{Row, clean_lines};

/// A sheet, an array, or the whole of a text.
#[derive(Debug, Default)]
pub(super) struct Table {
    /// For the report, such as "an Anki export".
    pub format: String,
    /// Its name, in a file that can hold several.
    pub name: Option<String>,
    /// It is read only if it is asked for by name.
    pub hidden: bool,
    pub header: Header,
    pub records: Vec<Record>,
    /// What it holds, if the format tells.
    pub shape: Option<ListShape>,
    /// How answers point to choices, if the format tells.
    pub key: Option<Key>,
    /// It comes from a program, where counting from 0 is as likely as from 1.
    pub from_program: bool,
    pub html: bool,
    /// A question with no choices is meant to be typed.
    pub typed: bool,
    /// The program that it is for shuffles choices, so their order means nothing.
    pub unordered: bool,
    pub notes: Notes,
}

/// Where a table's headings are.
#[derive(Debug, Default)]
pub(super) enum Header {
    /// In one of its first records, if anywhere.
    #[default]
    InRecords,
    /// It is lines of text, of which the first may be a heading.
    FirstLine,
    /// The format has them apart from the records.
    Given(Vec<String>),
    /// The same, and unless they say otherwise the prompt and the answer are in these places.
    Cards(Vec<String>, [usize; 2]),
}

impl Table {
    pub fn new(format: impl Into<String>, records: Vec<Record>) -> Self {
        Self { format: format.into(), records, ..Self::default() }
    }

    /// A table of questions whose headings the format fixes.
    pub fn of_questions(format: &str, headings: &[&str], records: Vec<Record>) -> Self {
        let header = Header::Given(headings.iter().map(|&heading| heading.to_owned()).collect());
        Self { header, shape: Some(ListShape::Table), ..Self::new(format, records) }
    }
}

/// A row that is not empty.
#[derive(Debug)]
pub(super) struct Record {
    pub line: usize,
    pub fields: Vec<Field>,
    /// Why it can't be used.
    pub flaw: Option<Box<Flaw>>,
}

impl Record {
    pub fn new(line: usize, fields: impl IntoIterator<Item = Field>) -> Self {
        Self { line, fields: fields.into_iter().collect(), flaw: None }
    }

    pub fn flawed(line: usize, flaw: Flaw) -> Self {
        Self { line, fields: Vec::new(), flaw: Some(Box::new(flaw)) }
    }

    /// `width` is that of a text's table, which a row must not exceed.
    pub fn of_row(row: Row, width: Option<usize>) -> Self {
        let flaw = row.flaw(width).map(Box::new);
        Self {
            flaw,
            ..Self::new(row.line, row.cells.into_iter().map(|cell| Field::Text(cell.unwrap_or_default())))
        }
    }

    /// The text of a field that is one; empty for any other.
    pub fn text(&self, place: usize) -> &str {
        match self.fields.get(place) {
            Some(Field::Text(text)) => text,
            _ => "",
        }
    }

    pub fn texts(&self) -> Vec<&str> {
        (0..self.fields.len()).map(|place| self.text(place)).collect()
    }

    pub fn has(&self, place: usize) -> bool {
        self.fields.get(place).is_some_and(|field| !field.is_empty())
    }
}

/// A cell.
#[derive(Clone, Debug)]
pub(super) enum Field {
    Text(String),
    /// Values that the format itself keeps apart.
    List(Box<[String]>),
    /// It matters only if its column is used.
    Unreadable(Box<Flaw>),
}

impl Field {
    pub const EMPTY: Self = Self::Text(String::new());

    pub fn text(text: &str) -> Self {
        Self::Text(clean_lines(text))
    }

    pub fn list(values: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self::List(values.into_iter().map(|value| clean_lines(value.as_ref())).collect())
    }

    /// A text is one value.
    pub fn values(&self) -> &[String] {
        match self {
            Self::Text(text) => std::slice::from_ref(text),
            Self::List(values) => values,
            Self::Unreadable(_) => &[],
        }
    }

    pub fn is_empty(&self) -> bool {
        !matches!(self, Self::Unreadable(_)) && self.values().iter().all(String::is_empty)
    }
}
