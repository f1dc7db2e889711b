//! The formats that are text.

mod aiken;
mod anki;
mod cards;
mod delimited;
mod frequency;
mod gift;
mod json;
mod script;

use almanac_games::ListShape;

use super::Hints;
use super::heading::Vocabulary;
use super::table::Table;
use crate::{Place, Problem};

/// A text, and what is known about it.
pub(super) struct TextFile<'a> {
    pub text: &'a str,
    /// In lower case.
    pub extension: &'a str,
    pub place: &'a Place,
    pub hints: &'a Hints,
    /// One for each kind of game that it may be for.
    pub vocabularies: &'a [Vocabulary<'a>],
}

/// `None` from a reader whose format it isn't.
type Read = Option<Result<Vec<Table>, Problem>>;

/// Those that a file's own marks give away come first.
const READERS: [fn(&TextFile<'_>) -> Read; 8] = [
    anki::read,
    json::read,
    script::read,
    delimited::read_headed,
    aiken::read,
    gift::read,
    frequency::read,
    cards::read,
];

fn one(table: Table) -> Read {
    Some(Ok(vec![table]))
}

impl TextFile<'_> {
    pub fn tables(&self) -> Result<Vec<Table>, Problem> {
        let found = READERS.iter().find_map(|read| read(self));
        found.unwrap_or_else(|| delimited::read_bare(self).map(|table| vec![table]))
    }

    fn may_be(&self, shape: ListShape) -> bool {
        self.vocabularies.iter().any(|vocabulary| vocabulary.shape == shape)
    }

    fn is_header(&self, cells: &[&str]) -> bool {
        !self.hints.no_header && self.vocabularies.iter().any(|vocabulary| vocabulary.is_header(cells))
    }

    /// The lines that are not empty, each with its number.
    fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        (1..).zip(self.text.lines()).filter(|(_, line)| !line.trim().is_empty())
    }

    /// What the publisher says stands between columns. A tab is hard to type.
    fn separator(&self) -> Option<&str> {
        let named = self.hints.separator.as_deref().filter(|separator| !separator.is_empty())?;
        Some(if ["tab", r"\t"].contains(&named.to_lowercase().as_str()) { "\t" } else { named })
    }
}

/// A separator as the report names it.
fn in_words(separator: &str) -> String {
    match separator {
        "\t" => "tabs".to_owned(),
        "," => "commas".to_owned(),
        ";" => "semicolons".to_owned(),
        other => format!("\"{other}\""),
    }
}
