//! A site's strings, for what is not a web page.

use chrono::NaiveDate;
use serde_json::Value;

use crate::theme::{Strings, fill};
use crate::{Game, KindName, Site};

/// The strings of one game's language: the built-in ones, with the site's own in their place.
#[derive(Clone, Copy)]
pub struct Wording<'a>(&'a Strings);

impl<K: KindName> Site<K> {
    /// The strings in which one of the site's games is shown.
    pub fn wording(&self, game: &Game<K>) -> Wording<'_> {
        Wording(&self.theme.strings[&game.language])
    }
}

impl Wording<'_> {
    /// The text of `name`, which is `SECTION.KEY` or, in a list, `SECTION.KEY.INDEX`. Each of `values` is a name in
    /// braces and what takes its place. A string that doesn't exist is shown by its name.
    pub fn text(&self, name: &str, values: &[(&str, &str)]) -> String {
        let find = || {
            let mut parts = name.split('.');
            let value = self.0.sections.get(parts.next()?)?.get(parts.next()?)?;
            parts.next().map_or(Some(value), |index| value.get(index.parse::<usize>().ok()?))
        };
        fill(find().and_then(Value::as_str).unwrap_or(name), values)
    }

    /// A date in words, with its weekday.
    pub fn date(&self, date: NaiveDate) -> String {
        self.0.dates.long(date)
    }
}
