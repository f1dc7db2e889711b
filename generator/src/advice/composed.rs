//! Advice about a game that composes its days from the whole list.

use std::collections::HashSet;
use std::ops::ControlFlow;

use almanac_games::Past;
use chrono::{Days, NaiveDate};

use crate::game::{Game, KindName};
use crate::{Edition, Place, Problem, counted};

/// Each day has to be searched, so the first repeat is looked for only this far ahead.
const YEAR: Days = Days::new(366);
/// How far ahead the rules against repeats are checked.
const QUARTER: Days = Days::new(90);

impl<K: KindName> Edition<'_, K> {
    /// The first day that has an entry for the second time.
    pub(super) fn first_composed_repeat(&self, game: &Game<K>) -> Option<NaiveDate> {
        let (mut seen, last) = (HashSet::new(), self.now.date_naive().max(game.start) + YEAR);
        let repeat = game.schedule.compose(&self.site.seed, last, |period, date, redeal| {
            match redeal(0).places.iter().all(|place| seen.insert(period.cards[*place].row.id)) {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(date),
            }
        });
        repeat.break_value()
    }

    /// A warning if days to come have something again too soon, as they do when the list is too small.
    pub(super) fn early_returns(&self, game: &Game<K>) -> Option<Problem> {
        let (folder, today) = (game.schedule.spec.deck?.folder, self.now.date_naive().max(game.start));
        let mut past = Past::default();
        let days = game.schedule.deal(&self.site.seed, game.start..=today + QUARTER).days;
        // A stand-in takes what later days have too, however long the list is.
        let early = Vec::from_iter(days.iter().filter(|day| !day.is_vetoed).filter_map(|day| {
            past.turn_to(day.date);
            let trace = day.traces.iter().find(|trace| day.date >= today && past.forbids(trace));
            let early = trace.and_then(|trace| Some((day.date, trace, past.days_since(&trace.name)?)));
            past.record(&day.traces);
            early
        }));
        let (date, trace, since) = early.first()?;
        let cause = format!(
            "the list is too small to keep repeats apart on {} to come: on {date}, \"{}\" returns after {}, and should \
             rest for {}",
            counted(early.len(), "day", "days"),
            trace.name,
            counted(*since as usize, "day", "days"),
            trace.rest
        );
        let fix = format!("list more with `almanac add {} FILE`, or run the game on fewer `days`", game.slug);
        Some(Place::file(format!("content/{}/{folder}", game.slug)).warning(cause, fix))
    }
}
