//! A game's list, searched and a page at a time.

use std::collections::BTreeMap;

use almanac_games::text::unaccented;
use almanac_games::{Item, KindId, Role};
use chrono::NaiveDate;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::author::Author;
use crate::content::{unit_name, unit_of};
use crate::input::cells_of;
use crate::{Problems, Site};

const USUAL_PAGE: usize = 50;
const LONGEST_PAGE: usize = 500;

/// Which of a game's entries are wanted.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Query {
    /// Words that must each be in some cell, in any case and with or without accents.
    pub search: String,
    /// Only those of this unit; if it is empty, those that have none.
    pub unit: Option<String>,
    /// Those that are retired, or are to be, in place of the rest.
    pub retired: bool,
    /// How many to pass over.
    pub offset: usize,
    /// The most to give: 50 by default, and never more than 500.
    pub limit: Option<usize>,
}

/// The answer to a [`Query`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Entries {
    /// How many match.
    pub total: usize,
    /// In the order of the names that they were listed under.
    pub entries: Vec<ListEntry>,
    /// How many each unit has, whatever was searched for.
    pub units: BTreeMap<String, usize>,
}

/// An entry as players see it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ListEntry {
    /// What an [`Edit`](crate::author::Edit) calls it.
    pub name: String,
    /// Those that are not empty, by column.
    pub cells: BTreeMap<String, String>,
    /// The day from which its newest row counts.
    pub from: NaiveDate,
    /// The file that has that row.
    pub file: String,
    /// And its line.
    pub line: Option<usize>,
}

/// See [`Query::search`].
pub(in crate::author) struct Search(Vec<String>);

impl Search {
    fn fold(text: &str) -> String {
        unaccented(text).to_lowercase()
    }

    pub fn new(text: &str) -> Self {
        Self(Self::fold(text).split_whitespace().map(str::to_owned).collect())
    }

    pub fn finds(&self, item: &Item) -> bool {
        self.0.is_empty() || {
            let text = Self::fold(&Vec::from_iter(item.cells().map(|(_, text)| text)).join("\n"));
            self.0.iter().all(|word| text.contains(word))
        }
    }
}

impl Author<'_> {
    /// Some entries of `game` in `site`, those that count from a later day among them.
    pub fn entries(&self, site: &Site<KindId>, game: &str, query: &Query) -> Result<Entries, Problems> {
        let game = site.game(game)?;
        game.deck()?;
        let schedule = &game.schedule;
        let mut rows = schedule.listed_on(NaiveDate::MAX);
        if query.retired {
            let newest = schedule.newest_rows().into_iter().zip(rows);
            rows = newest.map(|(newest, in_force)| newest.filter(|_| in_force.is_none())).collect();
        }
        let rows = Vec::from_iter(rows.into_iter().flatten().map(|row| (row, schedule.as_fixed(row))));

        let (mut labels, mut units) = (BTreeMap::<&str, usize>::new(), BTreeMap::new());
        let column = schedule.spec.column(Role::Unit).map_or("", |column| column.name);
        rows.iter().for_each(|(_, item)| *labels.entry(item.text(column)).or_default() += 1);
        for (label, count) in labels.into_iter().filter(|(label, _)| !label.is_empty()) {
            units.entry(unit_name(label)).or_insert((label.to_owned(), 0)).1 += count;
        }

        let (search, unit) = (Search::new(&query.search), query.unit.as_deref().map(unit_name));
        let is_wanted =
            |item: &Item| unit.as_ref().is_none_or(|unit| *unit == unit_of(item)) && search.finds(item);
        let found: Vec<_> = rows.par_iter().filter(|(_, item)| is_wanted(item)).collect();
        let page = found.iter().skip(query.offset).take(query.limit.unwrap_or(USUAL_PAGE).min(LONGEST_PAGE));
        let entries = page.map(|(row, item)| ListEntry {
            name: item.to_string(),
            cells: cells_of(item),
            from: row.date,
            file: row.listed.place.file.to_string(),
            line: row.listed.place.line,
        });
        Ok(Entries { total: found.len(), entries: entries.collect(), units: units.into_values().collect() })
    }
}
