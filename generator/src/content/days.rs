//! `days` and `skip`: on which dates a game runs.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use almanac_games::calendar::Calendar;
use chrono::{NaiveDate, Weekday};

use crate::input::{Keys, read_date};
use crate::kind_spec::KindSpec;
use crate::{Place, Problem, Problems};

const WEEK: [Weekday; 7] =
    [Weekday::Mon, Weekday::Tue, Weekday::Wed, Weekday::Thu, Weekday::Fri, Weekday::Sat, Weekday::Sun];

/// The days on which a game runs, from one date on.
#[derive(Clone, Debug)]
pub(crate) struct DayRule {
    /// In order. With none, the game runs only on the dates that have a written puzzle.
    weekdays: Vec<Weekday>,
    skip: Vec<RangeInclusive<NaiveDate>>,
}

impl Default for DayRule {
    fn default() -> Self {
        Self { weekdays: WEEK.to_vec(), skip: Vec::new() }
    }
}

fn weekdays(names: &[String], spec: &KindSpec, place: &Place) -> Result<Vec<Weekday>, Problem> {
    let fix = "list some of mon, tue, wed, thu, fri, sat and sun, as in [\"mon\", \"fri\"]; or write \"daily\" or \"written\"";
    match names {
        [] => Err(place.error("`days` names no day", fix)),
        [only] if only.eq_ignore_ascii_case("daily") => Ok(WEEK.to_vec()),
        [only] if only.eq_ignore_ascii_case("written") && spec.written.is_some() => Ok(Vec::new()),
        [only] if only.eq_ignore_ascii_case("written") => {
            Err(place
                .error(format!("a {} game has no written puzzles", spec.kind.name()), "list its weekdays"))
        }
        _ => {
            let weekday = |name: &String| {
                name.parse().map_err(|_| place.error(format!("\"{name}\" is not a day of the week"), fix))
            };
            let named: Vec<Weekday> = names.iter().map(weekday).collect::<Result<_, _>>()?;
            Ok(WEEK.into_iter().filter(|weekday| named.contains(weekday)).collect())
        }
    }
}

/// A date, or the first and the last with `..` between them.
pub(crate) fn stretch(text: &str, place: &Place) -> Result<RangeInclusive<NaiveDate>, Problem> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let with_example = |problem: Problem| Problem {
        fix: problem.fix + ", or a stretch as \"2027-07-01..2027-08-31\"",
        ..problem
    };
    let [first, last] = [first, last].map(|date| read_date(date.trim(), place).map_err(with_example));
    let dates = first?..=last?;
    if dates.is_empty() {
        return Err(place.error(format!("\"{text}\" ends before it begins"), "put the earlier date first"));
    }
    Ok(dates)
}

impl DayRule {
    /// The rule that follows this one on `from`. What `keys` don't speak of stays as it is in `self`.
    pub fn then(&self, keys: &mut Keys, from: NaiveDate, spec: &KindSpec, problems: &mut Problems) -> Self {
        let mut rule = self.clone();
        if let Some(names) = keys.take_texts("days", problems) {
            rule.weekdays =
                problems.note(weekdays(&names, spec, &keys.place_of("days"))).unwrap_or(rule.weekdays);
        }
        if let Some(texts) = keys.take_texts("skip", problems) {
            let place = keys.place_of("skip");
            rule.skip = texts.iter().filter_map(|text| problems.note(stretch(text, &place))).collect();
            let to_come = self.skip.iter().flat_map(|dates| {
                from.max(*dates.start()).iter_days().take_while(|date| date <= dates.end())
            });
            problems.extend(to_come.filter(|date| !rule.skips(*date)).min().map(|date| {
                let cause =
                    format!("this `skip` takes the place of the one before it, so {date} is not skipped");
                place.warning(cause, "list that date here too, or take it out of the earlier list")
            }));
            let is_early =
                |dates: &&RangeInclusive<NaiveDate>| *dates.start() < from && !self.skips(*dates.start());
            problems.extend(rule.skip.iter().find(is_early).map(|dates| {
                let cause = format!("this `skip` counts from {from}, so {} is not skipped", dates.start());
                place.warning(cause, "list that date in the `skip` that is in force on it")
            }));
        }
        rule
    }

    /// As `days` has them.
    pub fn names(&self) -> Vec<String> {
        match self.weekdays.len() {
            0 => vec!["written".to_owned()],
            7 => vec!["daily".to_owned()],
            _ => self.weekdays.iter().map(|day| day.to_string().to_lowercase()).collect(),
        }
    }

    pub fn skips(&self, date: NaiveDate) -> bool {
        self.skip.iter().any(|dates| dates.contains(&date))
    }

    /// Whether only written puzzles run, so that nothing is dealt.
    pub fn is_written(&self) -> bool {
        self.weekdays.is_empty()
    }

    /// Enters the rule in `calendar` for the days of `span`, which come after those of `before`.
    pub fn enter(
        &self,
        calendar: &mut Calendar,
        span: RangeInclusive<NaiveDate>,
        before: &Self,
        written: &BTreeSet<NaiveDate>,
    ) {
        let (from, through) = span.clone().into_inner();
        if self.weekdays != before.weekdays {
            calendar.keep_to(from, &self.weekdays);
        }
        for dates in &self.skip {
            calendar.skip(from.max(*dates.start())..=through.min(*dates.end()));
        }
        if self.is_written() {
            written.range(span).for_each(|date| calendar.add(*date));
        }
    }
}
