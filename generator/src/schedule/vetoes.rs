//! Vetoes, which are applied after dealing and so change their own day and no other.

use std::borrow::Cow;

use almanac_games::{Item, ListShape};
use chrono::NaiveDate;

use super::{Catalogue, Hand, Id, Period, Schedule};
use crate::Problem;
use crate::content::{OptionTimeline, Seed, Swap, Veto};

/// A [`Swap`], with the entries that it names. Either is `None` if the lists no longer have it.
#[derive(Debug)]
pub(crate) struct Strike {
    entry: Option<Id>,
    with: Option<Id>,
    /// A stand-in that need be on no list, as a word needn't.
    unlisted: Option<Item>,
}

impl Strike {
    pub(super) fn find(veto: &Veto, catalogue: &mut Catalogue, timeline: &OptionTimeline) -> Option<Self> {
        let (Swap { entry, with }, names) = (veto.swap.as_ref()?, &mut catalogue.names);
        let is_line = catalogue.shape == Some(ListShape::Lines);
        let unlisted =
            is_line.then(|| timeline.on(veto.date).dealer.item(Item::line(with.as_str())).ok()).flatten();
        let with = match &unlisted {
            Some(item) => Some(names.id_or_new(item)),
            None => names.find(with, veto.date, timeline).first().copied(),
        };
        Some(Self { entry: names.find(entry, veto.date, timeline).first().copied(), with, unlisted })
    }
}

impl Schedule {
    /// What keeps the vetoes of a day in `period` from doing as they say.
    pub(super) fn veto_faults(&self, vetoes: &[Veto], period: &Period<'_>) -> Vec<Problem> {
        let swaps = vetoes.iter().filter_map(|veto| Some((veto, veto.swap.as_ref()?)));
        let faults =
            swaps.zip(self.strikes(vetoes[0].date)).filter_map(|((veto, Swap { entry, with }), strike)| {
                let (date, is_table) = (veto.date, self.catalogue.shape == Some(ListShape::Table));
                let is_retired =
                    |id| period.card(id).is_none() && self.catalogue.names.first_listed(id) <= date;
                let cause = match strike.with.filter(|id| self.item_on(period, date, *id).is_some()) {
                    _ if is_table && strike.entry.is_none() => {
                        let unknown = self.catalogue.names.unknown(entry);
                        return Some(
                            veto.place.warning(unknown.cause + ", so this veto does nothing", unknown.fix),
                        );
                    }
                    _ if strike.with.is_some_and(|id| self.is_struck(date, id)) => return None,
                    None => format!("\"{with}\" can't be played on {date}, so another stands in"),
                    Some(id) if is_retired(id) => {
                        format!("\"{with}\" is retired, and still stands in on {date}")
                    }
                    Some(_) => return None,
                };
                Some(veto.place.warning(cause, "if its day is not released, name another after `with`"))
            });
        faults.collect()
    }

    fn strikes(&self, date: NaiveDate) -> &[Strike] {
        self.strikes.get(&date).map_or(&[], Vec::as_slice)
    }

    pub fn is_struck(&self, date: NaiveDate, id: Id) -> bool {
        self.strikes(date).iter().any(|strike| strike.entry == Some(id))
    }

    /// How often a puzzle that is not made of a hand was dealt again.
    pub fn redeals(&self, date: NaiveDate) -> usize {
        self.vetoes.get(&date).into_iter().flatten().map(|veto| usize::from(veto.redeals)).sum()
    }

    /// An entry as it is dealt on `date`, if it can be. A stand-in need not be in force.
    pub fn item_on<'a>(&'a self, period: &'a Period<'_>, date: NaiveDate, id: Id) -> Option<Cow<'a, Item>> {
        let pinned = || self.pins(date).iter().find(|pin| pin.id == id).map(|pin| &pin.listed.item);
        if let Some(item) = period.card(id).map(|card| &*card.dealt).or_else(pinned) {
            return Some(Cow::Borrowed(item));
        }
        let strike = self.strikes(date).iter().find(|strike| strike.with == Some(id))?;
        match self.catalogue.rows.iter().rfind(|row| row.id == id && row.date <= date) {
            Some(row) => self.corrected(row, period.options, NaiveDate::MAX).ok(),
            None => strike.unlisted.as_ref().map(Cow::Borrowed),
        }
    }

    /// The entries that a day has in the end.
    pub fn after_vetoes(&self, seed: &Seed, period: &Period<'_>, hand: &Hand) -> Vec<Id> {
        let (date, mut ids) = (hand.date, hand.ids.clone());
        // A word's stand-in takes the day whatever is dealt there, unless the editor has pinned another since.
        let takes_the_day = self.catalogue.shape == Some(ListShape::Lines)
            && self.pins(date).iter().all(|pin| self.is_struck(date, pin.id));
        for strike in self.strikes(date) {
            let Some(place) = ids.iter().position(|id| takes_the_day || strike.entry == Some(*id)) else {
                continue;
            };
            ids.remove(place);
            let stands = |id: &Id| !ids.contains(id) && self.item_on(period, date, *id).is_some();
            let stand_in = strike.with.filter(stands).or_else(|| self.any_other(seed, period, date, &ids));
            // Where no other entry is left, a day can be shorter but not empty.
            if let Some(id) = stand_in.or(ids.is_empty().then(|| hand.ids[0])) {
                ids.insert(place, id);
            }
        }
        ids
    }

    /// For a stand-in that later edits have dealt on its own day, or made unplayable.
    fn any_other(&self, seed: &Seed, period: &Period<'_>, date: NaiveDate, taken: &[Id]) -> Option<Id> {
        let free = Vec::from_iter(self.stand_ins(period, date, taken));
        (!free.is_empty()).then(|| *seed.stream(&self.slug, date, "stand-in").pick(&free))
    }

    /// The entries that could stand in on a day that has `taken`. None is of a unit that is still to come.
    pub fn stand_ins<'a>(
        &'a self,
        period: &'a Period<'_>,
        date: NaiveDate,
        taken: &'a [Id],
    ) -> impl Iterator<Item = Id> {
        let free = self.in_play(period).map(|card| card.row.id);
        free.filter(move |id| !taken.contains(id) && !self.is_struck(date, *id))
    }
}
