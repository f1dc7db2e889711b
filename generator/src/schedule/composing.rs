//! The days of a game that composes, each of which depends on all before it.
//!
//! What a day leaves to later ones is the puzzle that it was first dealt. A veto or a written puzzle then changes
//! its own day and no other.

use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::ops::{ControlFlow, RangeInclusive};
use std::sync::Arc;

use almanac_games::{Item, Past, Stock, Trace};
use chrono::NaiveDate;

use super::cache::key;
use super::{Day, Heeded, Period, Schedule};
use crate::content::Seed;
use crate::input::items_of;
use crate::kind_spec::Dealt;
use crate::{Place, Problem};

/// Gives one day's puzzle after so many vetoes.
pub(crate) type Redeal<'a> = &'a dyn Fn(usize) -> Arc<Dealt>;

fn pool<'a>(period: &'a Period<'_>) -> Vec<&'a Item> {
    period.cards.iter().map(|card| &*card.dealt).collect()
}

/// The nearest of `days` on either side of `date` that has `trace` within its rest: how many days away, and which.
pub(crate) fn too_near(trace: &Trace, date: NaiveDate, days: &[Day]) -> Option<(u64, NaiveDate)> {
    let near = days.iter().filter_map(|day| {
        let apart = (day.date - date).num_days().unsigned_abs();
        ((1..=trace.rest.into()).contains(&apart) && day.traces.contains(trace)).then_some((apart, day.date))
    });
    near.min()
}

impl Schedule {
    /// Visits each composed day up to `last`, in order, until the visitor has seen enough.
    pub(crate) fn compose<Found>(
        &self,
        seed: &Seed,
        last: NaiveDate,
        mut visit: impl FnMut(&Period<'_>, NaiveDate, Redeal<'_>) -> ControlFlow<Found>,
    ) -> ControlFlow<Found> {
        let (mut past, mut past_key) = (Past::default(), 0);
        for (period, hands) in self.hands(seed, last, Heeded::ALL) {
            if period.options.days.is_written() {
                continue;
            }
            let pool = pool(&period);
            let cells = Vec::from_iter(pool.iter().flat_map(|item| item.cells().map(|(_, text)| text)));
            let pool_key = key(cells);
            let composer = LazyCell::new(|| {
                let composer = period.options.dealer.composer(Stock::new(period.options.version, &pool));
                composer.expect("a site whose list can make no puzzle doesn't load")
            });
            for date in hands.iter().map(|hand| hand.date) {
                past.turn_to(date);
                let redeal = |redeals| {
                    let stream = self.stream(seed, date, redeals);
                    let key = key((self.search_key(date, &stream), pool_key, past_key));
                    self.cache.find(key, || composer.compose(stream, &past))
                };
                visit(&period, date, &redeal)?;
                let first = redeal(0);
                past.record(&first.traces);
                past_key =
                    key((past_key, date, Vec::from_iter(first.traces.iter().map(|trace| &trace.name))));
            }
        }
        ControlFlow::Continue(())
    }

    /// The composed puzzles within `dates`, after their vetoes. A game that doesn't compose has none.
    pub(super) fn composed(
        &self,
        seed: &Seed,
        dates: &RangeInclusive<NaiveDate>,
    ) -> BTreeMap<NaiveDate, Arc<Dealt>> {
        let mut days = BTreeMap::new();
        if self.spec.composes {
            let _ = self.compose::<()>(seed, *dates.end(), |_, date, redeal| {
                days.extend(dates.contains(&date).then(|| (date, redeal(self.redeals(date)))));
                ControlFlow::Continue(())
            });
        }
        days
    }

    /// An error if the list of `period` can make no puzzle or spoils a written one, and a warning for each row that none can have.
    pub(super) fn composing_faults(&self, period: &Period<'_>) -> Vec<Problem> {
        let first = self.calendar.days(period.from..=period.through).next();
        let is_composed = self.spec.composes && !period.options.days.is_written();
        let (Some(first), Some(deck)) = (first.filter(|_| is_composed), self.spec.deck) else {
            return Vec::new();
        };
        let pool = pool(period);
        match period.options.dealer.composer(Stock::new(period.options.version, &pool)) {
            Ok(composer) => {
                let unusable = composer.unusable().into_iter().map(|(place, flaw)| {
                    period.cards[place].row.listed.place.flaw(&self.slug, flaw).into_warning()
                });
                let written = self.written.range(period.from..=period.through).filter_map(|(_, day)| {
                    let items = items_of(day.items());
                    Some(day.place.flaw(&self.slug, composer.check_written(&items).err()?))
                });
                unusable.chain(written).collect()
            }
            Err(flaw) => {
                let mut problem =
                    Place::file(format!("content/{}/{}", self.slug, deck.folder)).flaw(&self.slug, flaw);
                problem.cause = format!("{} can make no puzzle for {first}: {}", self.slug, problem.cause);
                vec![problem]
            }
        }
    }
}
