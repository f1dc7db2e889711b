//! The calendar's variables: a page for each year.

use std::ops::RangeInclusive;

use chrono::{Datelike, NaiveDate};
use serde::Serialize;
use tera::Context;

use crate::schedule::Run;
use crate::theme::Dates;

#[derive(Serialize)]
struct Month<'a> {
    title: String,
    /// Empty cells before the first day.
    blanks: u32,
    days: Vec<Cell<'a>>,
}

#[derive(Serialize)]
struct Cell<'a> {
    date: NaiveDate,
    day: u32,
    built: bool,
    headline: &'a str,
    byline: &'a str,
}

#[derive(Serialize)]
struct Weekday<'a> {
    name: &'a str,
    short: &'a str,
}

/// The years that have a page. A game that has not begun has an empty one, so that links to it work.
pub(super) fn years(built: &RangeInclusive<NaiveDate>) -> RangeInclusive<i32> {
    built.start().year()..=built.end().max(built.start()).year()
}

pub(super) fn context(year: i32, built: &RangeInclusive<NaiveDate>, run: &Run, dates: &Dates) -> Context {
    let months = (1..=12).filter_map(|month| NaiveDate::from_ymd_opt(year, month, 1)).map(|first| {
        let days = first.iter_days().take_while(|date| date.month() == first.month());
        let cell = |date: NaiveDate| {
            let notes = run.day(date).map(|day| (&*day.notes.headline, &*day.notes.byline));
            let (headline, byline) = notes.unwrap_or_default();
            Cell { date, day: date.day(), built: notes.is_some(), headline, byline }
        };
        Month {
            title: dates.month_title(first),
            blanks: dates.column(first.weekday()),
            days: days.map(cell).collect(),
        }
    });
    let mut context = Context::new();
    context.insert("year", &year);
    context.insert("years", &Vec::from_iter(years(built)));
    context.insert("months", &Vec::from_iter(months.filter(|month| month.days.iter().any(|day| day.built))));
    context.insert("weekdays", &Vec::from_iter(dates.week().map(|(name, short)| Weekday { name, short })));
    context
}
