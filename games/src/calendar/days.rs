//! The days of one game. `web/shell/calendar.js` answers the same questions from the same JSON.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use chrono::{DateTime, Datelike, Days, NaiveDate, TimeDelta, Utc, Weekday};
use serde::{Deserialize, Serialize};

use super::{LONGEST_OPEN, last_released};

/// How far the last time zone to end a date is behind UTC.
const LAST_ZONE: TimeDelta = TimeDelta::hours(12);

/// The dates on which a game has a puzzle, and all that follows from them: numbers, deadlines and streaks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Calendar {
    start: NaiveDate,
    end: Option<NaiveDate>,
    first_number: u32,
    /// The weekdays on which it runs from each date on. Before the first, it runs on all.
    weekdays: BTreeMap<NaiveDate, Vec<Weekday>>,
    /// Dates on which it runs whatever their weekday.
    dates: BTreeSet<NaiveDate>,
    /// The first and last day of each stretch in which it doesn't run at all.
    skip: Vec<(NaiveDate, NaiveDate)>,
}

impl Calendar {
    /// A puzzle on every day, numbered from 1.
    pub fn daily(start: NaiveDate, end: Option<NaiveDate>) -> Self {
        Self {
            start,
            end,
            first_number: 1,
            weekdays: BTreeMap::new(),
            dates: BTreeSet::new(),
            skip: Vec::new(),
        }
    }

    /// Gives the first puzzle this number.
    pub fn number_from(&mut self, first: u32) {
        self.first_number = first;
    }

    /// From `from` until the next such change, runs only on `weekdays` and on the [added](Self::add) dates.
    pub fn keep_to(&mut self, from: NaiveDate, weekdays: &[Weekday]) {
        self.weekdays.insert(from, weekdays.to_vec());
    }

    /// Runs on `date` whatever its weekday, unless it is skipped.
    pub fn add(&mut self, date: NaiveDate) {
        self.dates.insert(date);
    }

    /// Has no puzzle on `dates`.
    pub fn skip(&mut self, dates: RangeInclusive<NaiveDate>) {
        self.skip.extend((!dates.is_empty()).then(|| dates.into_inner()));
    }

    /// Whether [`Self::daily`] says all that there is to say.
    pub fn is_plain(&self) -> bool {
        *self == Self::daily(self.start, self.end)
    }

    /// `None` for all of them.
    fn weekdays_on(&self, date: NaiveDate) -> Option<&[Weekday]> {
        self.weekdays.range(..=date).next_back().map(|(_, weekdays)| weekdays.as_slice())
    }

    /// Whether `date` has a puzzle.
    pub fn runs_on(&self, date: NaiveDate) -> bool {
        (self.start..=self.end.unwrap_or(NaiveDate::MAX)).contains(&date)
            && !self.skip.iter().any(|(first, last)| (first..=last).contains(&&date))
            && (self.weekdays_on(date).is_none_or(|weekdays| weekdays.contains(&date.weekday()))
                || self.dates.contains(&date))
    }

    /// The last day that could have a puzzle, by all that is known.
    fn horizon(&self) -> NaiveDate {
        let known = match self.weekdays.last_key_value() {
            Some((from, weekdays)) if weekdays.is_empty() => *self.dates.last().unwrap_or(from).max(from),
            _ => NaiveDate::MAX,
        };
        self.end.map_or(known, |end| end.min(known))
    }

    /// The dates of the puzzles within `dates`, in order.
    pub fn days(&self, dates: RangeInclusive<NaiveDate>) -> impl Iterator<Item = NaiveDate> + use<'_> {
        let (first, last) = (self.start.max(*dates.start()), self.horizon().min(*dates.end()));
        first.iter_days().take_while(move |date| *date <= last).filter(|date| self.runs_on(*date))
    }

    /// The first puzzle after `date`, if one is known.
    pub fn next(&self, date: NaiveDate) -> Option<NaiveDate> {
        self.days(date.succ_opt()?..=NaiveDate::MAX).next()
    }

    /// The last puzzle on or before `date`.
    pub fn latest(&self, date: NaiveDate) -> Option<NaiveDate> {
        let back = std::iter::successors(Some(date.min(self.horizon())), NaiveDate::pred_opt);
        back.take_while(|date| *date >= self.start).find(|date| self.runs_on(*date))
    }

    /// The last puzzle before `date`.
    pub fn previous(&self, date: NaiveDate) -> Option<NaiveDate> {
        self.latest(date.pred_opt()?)
    }

    /// Every puzzle's date and number, from the first on.
    pub fn numbered(&self) -> impl Iterator<Item = (NaiveDate, u32)> + use<'_> {
        self.days(self.start..=NaiveDate::MAX).zip(self.first_number..u32::MAX)
    }

    /// The number of the puzzle on `date`. Numbers count puzzles, not days.
    pub fn number(&self, date: NaiveDate) -> Option<u32> {
        self.numbered()
            .find(|(day, _)| *day >= date)
            .filter(|(day, _)| *day == date)
            .map(|(_, number)| number)
    }

    /// The last UTC day on which a result for the puzzle of `date` counts: that of the next puzzle, and at most the
    /// 14th after its own. The last puzzle of a game that ends closes a day after its date.
    pub fn closes(&self, date: NaiveDate) -> NaiveDate {
        let after_the_end = self.end.map(|end| match self.weekdays_on(end) {
            // Another may yet be written.
            Some([]) => end + Days::new(1),
            _ => date + Days::new(1),
        });
        self.next(date).or(after_the_end).unwrap_or(NaiveDate::MAX).min(date + LONGEST_OPEN)
    }

    /// Whether `date` has a puzzle whose results count at `now`.
    pub fn is_open(&self, date: NaiveDate, now: DateTime<Utc>) -> bool {
        date <= last_released(now) && self.runs_on(date) && now.date_naive() <= self.closes(date)
    }

    /// The puzzles that are open at `now`, in order. There are at most three.
    pub fn open_dates(&self, now: DateTime<Utc>) -> impl Iterator<Item = NaiveDate> + use<'_> {
        self.days(now.date_naive() - LONGEST_OPEN..=last_released(now))
            .filter(move |date| self.is_open(*date, now))
    }

    /// The earliest date on which a streak can end and still be active at `now`: at UTC-12, the puzzle before the
    /// latest. Once a game has ended, every day counts as a puzzle that was missed.
    pub fn first_active(&self, now: DateTime<Utc>) -> NaiveDate {
        let today = (now - LAST_ZONE).date_naive();
        let yesterday = today - Days::new(1);
        match self.end {
            Some(end) if end < yesterday => yesterday,
            Some(end) if end == yesterday => self.latest(end).unwrap_or(end),
            _ => self.latest(today).and_then(|latest| self.previous(latest)).unwrap_or(self.start),
        }
    }

    /// The puzzles on which a streak that is active at `now` can end, in order. There are at most four.
    pub fn active_dates(&self, now: DateTime<Utc>) -> impl Iterator<Item = NaiveDate> + use<'_> {
        self.days(self.first_active(now)..=last_released(now))
    }
}
