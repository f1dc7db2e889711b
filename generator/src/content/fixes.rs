//! `fixes.toml`: corrections that are applied after dealing, so that an entry keeps its place in the deck.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use almanac_games::{Column, Entry, Item};
use chrono::NaiveDate;

use crate::input::{Folder, Keys, clean, clean_lines, fill};
use crate::{Place, Problems};

/// New texts for some of an entry's cells, by the names of their columns. A list's values are split by `|`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NewCells(pub(crate) BTreeMap<String, String>);

impl<Name: Into<String>> FromIterator<(Name, String)> for NewCells {
    fn from_iter<I: IntoIterator<Item = (Name, String)>>(cells: I) -> Self {
        Self(cells.into_iter().map(|(name, text)| (name.into(), text)).collect())
    }
}

impl NewCells {
    /// Whether it changes nothing.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn cells(&self, item: &Item) -> impl Iterator<Item = (&'static Column, &str)> + use<'_> {
        item.columns().iter().filter_map(|column| Some((column, self.0.get(column.name)?.as_str())))
    }

    /// As a `[[fix]]` of `item`; [`Fix`] explains the dates.
    pub(crate) fn table(&self, item: &Item, lists: RangeInclusive<NaiveDate>, from: NaiveDate) -> String {
        let line = |key: &str, text: &str| format!("{key} = {}\n", toml::Value::from(clean_lines(text)));
        let cells: String = self.cells(item).map(|(column, text)| line(column.name, text)).collect();
        let (entry, (since, listed)) = (line("entry", &item.to_string()), lists.into_inner());
        format!("[[fix]]\n{entry}{cells}since = {since}\nlisted = {listed}\nfrom = {from}\n")
    }

    /// Changes only what names the item. The texts are read as `version` reads a list.
    pub(crate) fn rename(&self, item: &mut Item, version: u32) {
        let names = self.cells(item).filter(|(column, _)| column.role.identifies());
        names.for_each(|(column, text)| fill(item, column, text, version));
    }

    pub(crate) fn apply(&self, item: &mut Item, version: u32) {
        self.cells(item).for_each(|(column, text)| fill(item, column, text, version));
    }
}

/// One `[[fix]]`.
#[derive(Debug)]
pub(crate) struct Fix {
    /// The entry's name in its list.
    pub entry: String,
    /// The oldest list that has the mistake.
    pub since: NaiveDate,
    /// The newest. A row in any other list speaks for itself, but keeps the new name.
    pub listed: NaiveDate,
    /// The first day on which other questions offer the corrected answer as a wrong choice. Days that didn't
    /// have the entry itself must not change.
    pub from: NaiveDate,
    pub cells: NewCells,
    pub place: Place,
}

impl Fix {
    pub fn read_all(folder: &Folder, slug: &str, columns: &[Column], problems: &mut Problems) -> Vec<Self> {
        let path = format!("content/{slug}/fixes.toml");
        let Some(mut file) = Keys::read_optional(folder, &path, problems) else { return Vec::new() };
        let tables = file.take_tables("fix", problems);
        file.finish(problems);
        tables.into_iter().filter_map(|keys| Self::read(keys, columns, problems)).collect()
    }

    fn read(mut keys: Keys, columns: &[Column], problems: &mut Problems) -> Option<Self> {
        keys.require("entry", "\"the entry as its list has it\"", problems);
        let entry: Option<String> = keys.take("entry", problems);
        let cells = fix_keys(columns).filter_map(|key| Some((key, keys.take(key, problems)?))).collect();
        let since = keys.take_date("since", problems).unwrap_or(NaiveDate::MIN);
        let listed = keys.take_date("listed", problems).unwrap_or(NaiveDate::MAX);
        let from = keys.take_date("from", problems).unwrap_or_default();
        keys.finish(problems);
        Some(Self { entry: clean(&entry?), since, listed, from, cells, place: keys.place })
    }

    /// Corrects a row of the list that is dated `date` and read by `version`.
    pub fn apply(&self, item: &mut Item, date: NaiveDate, version: u32) {
        if (self.since..=self.listed).contains(&date) {
            self.cells.apply(item, version);
        } else {
            self.cells.rename(item, version);
        }
    }
}

/// The cells that a `[[fix]]` may have. Those of an [`Entry`] are allowed in every kind, used or not.
fn fix_keys(columns: &[Column]) -> impl Iterator<Item = &'static str> {
    let own = columns.iter().map(|column| column.name).filter(|name| !Entry::COLUMNS.contains(name));
    Entry::COLUMNS.into_iter().chain(own)
}
