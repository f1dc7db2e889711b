//! What a publisher can say about a file that doesn't speak for itself.

use std::path::PathBuf;
use std::str::FromStr;

use serde::Deserialize;

/// How to read a file. By default, all is found from the file. A column is named by its heading or its number.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Hints {
    /// The column of prompts, or of words.
    pub prompt: Option<String>,
    /// The columns of right answers.
    pub answers: Vec<String>,
    /// The columns of wrong answers.
    pub wrong: Vec<String>,
    /// The columns of choices, right and wrong; or the one column that has them all.
    pub choices: Vec<String>,
    /// The columns to leave out.
    pub ignore: Vec<String>,
    /// The first row is an entry like the rest.
    pub no_header: bool,
    /// How an answer points to a choice.
    pub key: Option<Key>,
    /// What stands between columns.
    pub separator: Option<String>,
    /// A workbook's sheet, or an array in JSON or a script.
    pub sheet: Option<String>,
    /// A text's encoding, by any name that a browser knows.
    pub encoding: Option<String>,
    /// Cells hold HTML.
    pub html: bool,
    /// `&amp;` and its like are meant as they are written.
    pub keep_entities: bool,
    /// Choices are put in a random order.
    pub shuffle: bool,
    /// Rows that can't be used are left out, and don't stop the import.
    pub skip_bad: bool,
    /// Only the words that take this many tiles are wanted.
    pub length: Option<usize>,
    /// A file of further words that players may enter. Of these hints, it shares `encoding` and `no_header`.
    #[serde(skip)]
    pub guesses: Option<PathBuf>,
    /// That file's sheet or array.
    pub guesses_sheet: Option<String>,
}

/// How an answer points to a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Key {
    /// It is the choice's text.
    Text,
    /// A is the first.
    Letter,
    /// 1 is the first.
    Number,
    /// 0 is the first.
    Index,
}

impl Key {
    pub(super) const ALL: [Self; 4] = [Self::Text, Self::Letter, Self::Number, Self::Index];

    /// The value of `--key`.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Letter => "letter",
            Self::Number => "number",
            Self::Index => "index",
        }
    }

    /// What an answer then is.
    pub(super) fn meaning(self) -> &'static str {
        match self {
            Self::Text => "a choice's own text",
            Self::Letter => "a choice's letter",
            Self::Number => "a choice's number, counted from 1",
            Self::Index => "a choice's number, counted from 0",
        }
    }
}

impl FromStr for Key {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, &'static str> {
        let found = Self::ALL.into_iter().find(|key| key.name() == name);
        found.ok_or("write text, letter, number (counted from 1) or index (counted from 0)")
    }
}
