//! Advice about a game that composes its days from the whole list.

use std::collections::HashSet;
use std::ops::ControlFlow;

use almanac_games::Past;
use chrono::{DateTime, Days, NaiveDate, Utc};

use crate::game::{Game, KindName};
use crate::lock::first_open_day;
use crate::schedule::too_near;
use crate::{Edition, Place, Problem, Site, counted};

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
        // A stand-in takes what later days have too, however long the list is, so it has a warning of its own.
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

impl<K: KindName> Site<K> {
    /// A warning for each vetoed day of the coming year that can still change, and has something too near to another
    /// day that has it. No other day makes way for a stand-in, and a change to the list deals it again unseen.
    pub fn repeats_after_vetoes(&self, game: &Game<K>, now: DateTime<Utc>) -> Vec<Problem> {
        let (slug, open) = (&game.slug, first_open_day(self.lock.as_ref(), now));
        let vetoes = game.schedule.vetoes.range(open..=open.max(game.start) + YEAR);
        let Some((last, _)) = vetoes.clone().next_back().filter(|_| game.composes()) else {
            return Vec::new();
        };
        let run = game.schedule.deal(&self.seed, game.start..=*last + QUARTER);
        let warnings = vetoes.filter_map(|(&date, vetoes)| {
            let traces = run.day(date).filter(|day| day.is_vetoed)?.traces.iter();
            let repeats = traces.filter_map(|trace| Some((too_near(trace, date, &run.days)?, trace)));
            let ((apart, other), trace) = repeats.min_by_key(|(near, _)| *near)?;
            let cause = format!(
                "after its veto, {date} shares \"{}\" with {other}, which is {} away, and it should rest for {}",
                trace.name,
                counted(apart as usize, "day", "days"),
                trace.rest
            );
            let fix = format!(
                "if that is too near, veto the day again; or give it your own with `almanac put {slug} {date} FILE`"
            );
            Some(vetoes.last()?.place.warning(cause, fix))
        });
        warnings.collect()
    }
}
