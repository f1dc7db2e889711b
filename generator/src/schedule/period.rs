//! Stretches of days in which nothing that is in force changes.

use std::borrow::Cow;
use std::collections::BTreeSet;

use almanac_games::{Flaw, Item};
use chrono::NaiveDate;

use super::queue::Turn;
use super::{Id, Row, Schedule};
use crate::content::{DatedOptions, unit_of};

/// An entry in force.
pub(crate) struct Card<'a> {
    pub row: &'a Row,
    /// As it is dealt, with every fix.
    pub dealt: Cow<'a, Item>,
    /// As other questions offer it: with the fixes that had been made by then.
    pub offered: Cow<'a, Item>,
}

pub(crate) struct Period<'a> {
    pub from: NaiveDate,
    pub through: NaiveDate,
    pub options: &'a DatedOptions,
    /// In order of id.
    pub cards: Vec<Card<'a>>,
    /// By id, each card's place among them.
    places: Vec<Option<usize>>,
    /// The lines of a game that is dealt as listed, in order.
    pub(super) turns: Vec<Turn>,
    /// Entries that are listed, but that these options can't play.
    pub misfits: Vec<(&'a Row, Flaw)>,
}

impl<'a> Period<'a> {
    pub fn card(&self, id: Id) -> Option<&Card<'a>> {
        self.places[id].map(|place| &self.cards[place])
    }
}

impl Schedule {
    /// The first day, and every later one on which something changes.
    pub(super) fn changes(&self) -> BTreeSet<NaiveDate> {
        let catalogue = &self.catalogue;
        (self.timeline.iter().map(|options| options.from))
            .chain(catalogue.rows.iter().map(|row| row.date))
            .chain(catalogue.retired.iter().map(|(date, _)| *date))
            .chain(catalogue.fixes.values().flatten().map(|fix| fix.from))
            .chain(self.lists.guesses.keys().copied())
            .map(|date| date.max(self.start))
            .filter(|date| *date == self.start || *date <= self.end)
            .collect()
    }

    /// The places and rows that are dated up to `date`, and not undone by a retirement up to `retired_by`.
    fn live_rows(&self, date: NaiveDate, retired_by: NaiveDate) -> impl Iterator<Item = (usize, &Row)> {
        let mut retired = vec![None; self.catalogue.names.count()];
        for (from, id) in self.catalogue.retired.iter().take_while(|(from, _)| *from <= retired_by) {
            retired[*id] = Some(*from);
        }
        let rows = self.catalogue.rows.iter().enumerate().take_while(move |(_, row)| row.date <= date);
        rows.filter(move |(_, row)| Some(row.date) > retired[row.id])
    }

    /// Each entry's newest row on `date`, by id; `None` if it is not listed yet, or retired.
    pub(crate) fn listed_on(&self, date: NaiveDate) -> Vec<Option<&Row>> {
        self.newest(self.live_rows(date, date))
    }

    /// Each entry's newest row, by id, retired or not; `None` if it is on no list.
    pub(crate) fn newest_rows(&self) -> Vec<Option<&Row>> {
        self.newest(self.catalogue.rows.iter().enumerate())
    }

    fn newest<'a>(&self, rows: impl Iterator<Item = (usize, &'a Row)>) -> Vec<Option<&'a Row>> {
        let mut newest = vec![None; self.catalogue.names.count()];
        rows.for_each(|(_, row)| newest[row.id] = Some(row));
        newest
    }

    /// The rows that have a turn on `date` if the game is dealt as listed. One that corrects an earlier file has none.
    pub(crate) fn turns(
        &self,
        date: NaiveDate,
        retired_by: NaiveDate,
    ) -> impl Iterator<Item = (usize, &Row)> {
        let mut previous: Vec<Option<&Row>> = vec![None; self.catalogue.names.count()];
        self.live_rows(date, retired_by).filter(move |&(_, row)| {
            let before = previous[row.id].replace(row);
            before.is_none_or(|before| before.date == row.date || before.listed.item == row.listed.item)
        })
    }

    /// The cards that a day of `period` can have: with a focus, those of the units that have been in it so far.
    pub(crate) fn in_play<'a, 'b>(&'a self, period: &'a Period<'b>) -> impl Iterator<Item = &'a Card<'b>> {
        let first = self.timeline.on(self.start).from;
        let so_far = self.timeline.iter().filter(|options| (first..=period.from).contains(&options.from));
        let units = BTreeSet::from_iter(so_far.flat_map(|options| options.dealing.focus.keys()));
        let has_focus = !period.options.dealing.focus.is_empty();
        period.cards.iter().filter(move |card| !has_focus || units.contains(&unit_of(&card.offered)))
    }

    /// A row as `options` play it, with the fixes that were made by `date`.
    pub(crate) fn corrected<'a>(
        &self,
        row: &'a Row,
        options: &DatedOptions,
        date: NaiveDate,
    ) -> Result<Cow<'a, Item>, Flaw> {
        let mut item = Cow::Borrowed(&row.listed.item);
        for fix in self.catalogue.fixes.get(&row.id).into_iter().flatten().filter(|fix| fix.from <= date) {
            fix.apply(item.to_mut(), row.date, self.options_of(row).version);
        }
        match item {
            Cow::Borrowed(_) if options.from <= row.date.max(self.start) => Ok(item),
            _ => options.dealer.item(item.into_owned()).map(Cow::Owned),
        }
    }

    /// A row as players see it, with every fix.
    pub(crate) fn as_fixed<'a>(&self, row: &'a Row) -> Cow<'a, Item> {
        self.corrected(row, self.options_of(row), NaiveDate::MAX).unwrap_or(Cow::Borrowed(&row.listed.item))
    }

    /// The options by which a row was read.
    pub(crate) fn options_of(&self, row: &Row) -> &DatedOptions {
        self.timeline.on(row.date.max(self.start))
    }

    /// The periods that begin by `last`, each made when it is asked for, with the retirements up to `retired_by`.
    pub(crate) fn periods(&self, last: NaiveDate, retired_by: NaiveDate) -> impl Iterator<Item = Period<'_>> {
        let starts = Vec::from_iter(self.changes());
        (0..starts.partition_point(|start| *start <= last)).map(move |index| {
            let through = starts.get(index + 1).and_then(NaiveDate::pred_opt).unwrap_or(self.end);
            self.period(starts[index], through, retired_by.min(starts[index]))
        })
    }

    fn period(&self, from: NaiveDate, through: NaiveDate, retired_by: NaiveDate) -> Period<'_> {
        let options = self.timeline.on(from);
        let places = vec![None; self.catalogue.names.count()];
        let turns = options.dealing.listed.then(|| self.turns(from, retired_by)).into_iter().flatten();
        let turns = turns.map(|(place, row)| (place, row.id)).collect();
        let mut period =
            Period { from, through, options, cards: Vec::new(), places, turns, misfits: Vec::new() };
        for row in self.newest(self.live_rows(from, retired_by)).into_iter().flatten() {
            // Whether an entry is in force never depends on a fix, or a fix could move other entries.
            match self.corrected(row, options, NaiveDate::MIN) {
                Ok(plain) => {
                    let fixed = |date| match self.catalogue.fixes.contains_key(&row.id) {
                        true => self.corrected(row, options, date).unwrap_or_else(|_| plain.clone()),
                        false => plain.clone(),
                    };
                    period.places[row.id] = Some(period.cards.len());
                    period.cards.push(Card { row, dealt: fixed(NaiveDate::MAX), offered: fixed(from) });
                }
                Err(flaw) => period.misfits.push((row, flaw)),
            }
        }
        period
    }
}
