//! A game's options as they change over time: the top of `game.toml`, then each `[from.DATE]`.

use std::collections::BTreeSet;

use almanac_games::calendar::Calendar;
use chrono::NaiveDate;
use serde_json::{Map, Value};

use super::{DayRule, DealRule};
use crate::input::{Keys, read_date};
use crate::kind_spec::{AnyDealer, KindSpec};
use crate::{Place, Problems};

/// The options in force from a date.
pub(crate) struct DatedOptions {
    pub from: NaiveDate,
    pub version: u32,
    /// Every option, defaults included.
    pub values: Map<String, Value>,
    /// Only those that the publisher set for this date.
    pub written: Map<String, Value>,
    pub dealer: Box<dyn AnyDealer>,
    pub days: DayRule,
    pub dealing: DealRule,
    pub place: Place,
}

/// In order of date. The first is in force from the beginning of time.
pub(crate) struct OptionTimeline(Vec<DatedOptions>);

impl OptionTimeline {
    /// Takes the kind's keys from the top of `game.toml`. `None` if no dealer can be made from them.
    pub fn read(keys: &mut Keys, slug: &str, spec: &KindSpec, problems: &mut Problems) -> Option<Self> {
        let mut dated = keys.take_table("from", problems);
        let mut timeline = Vec::from_iter(read_options(keys, NaiveDate::MIN, None, slug, spec, problems));
        let mut complete = !timeline.is_empty();
        for key in dated.names() {
            let mut table = dated.take_table(&key, problems);
            let from = problems.note(read_date(&key, &table.place));
            let next = read_options(
                &mut table,
                from.unwrap_or(NaiveDate::MAX),
                timeline.last(),
                slug,
                spec,
                problems,
            );
            table.finish(problems);
            complete &= next.is_some();
            timeline.extend(next.filter(|_| from.is_some()));
        }
        complete.then_some(Self(timeline))
    }

    pub fn on(&self, date: NaiveDate) -> &DatedOptions {
        &self.0[self.0.partition_point(|options| options.from <= date) - 1]
    }

    pub fn iter(&self) -> impl Iterator<Item = &DatedOptions> {
        self.0.iter()
    }

    /// The days of a game that has a puzzle `written` for those dates.
    pub fn calendar(
        &self,
        start: NaiveDate,
        end: Option<NaiveDate>,
        written: &BTreeSet<NaiveDate>,
    ) -> Calendar {
        let (mut calendar, mut before) = (Calendar::daily(start, end), &DayRule::default());
        let ends = self.iter().skip(1).filter_map(|next| next.from.pred_opt()).chain([NaiveDate::MAX]);
        for (options, through) in self.iter().zip(ends).filter(|(_, through)| *through >= start) {
            options.days.enter(&mut calendar, options.from.max(start)..=through, before, written);
            before = &options.days;
        }
        calendar
    }
}

fn read_options(
    keys: &mut Keys,
    from: NaiveDate,
    before: Option<&DatedOptions>,
    slug: &str,
    spec: &KindSpec,
    problems: &mut Problems,
) -> Option<DatedOptions> {
    let mut values = before.map_or(&spec.defaults, |options| &options.values).clone();
    let mut written = Map::new();
    for key in spec.defaults.keys() {
        let Some(value): Option<Value> = keys.take(key, problems) else { continue };
        // Trying each key alone finds every one of the wrong type, and its line.
        match (spec.dealer)(&Map::from_iter([(key.clone(), value.clone())])) {
            Err(error) => problems.push(keys.mistyped(key, &error)),
            Ok(_) => drop(written.insert(key.clone(), value)),
        }
    }
    values.extend(written.clone());
    let version = keys.take("deal_version", problems).unwrap_or(before.map_or(1, |options| options.version));
    if !(1..=spec.versions).contains(&version) {
        let fix = format!("the newest is {}; a newer Almanac may have more", spec.versions);
        problems
            .push(keys.place_of("deal_version").error(format!("there is no `deal_version` {version}"), fix));
    }
    let days = before.map_or(&DayRule::default(), |options| &options.days).then(keys, from, spec, problems);
    let dealing = before.map_or(&DealRule::default(), |options| &options.dealing).then(keys, spec, problems);
    match problems.note((spec.dealer)(&values).map_err(|error| keys.mistyped("kind", &error)))? {
        Ok(dealer) if !dealing.focus.is_empty() && dealing.review >= dealer.hand_size() => {
            let cause = format!("`review` can't be {}, as that leaves nothing for the focus", dealing.review);
            problems.push(
                keys.place_of("review").error(cause, format!("make it less than {}", dealer.hand_size())),
            );
            None
        }
        Ok(dealer) => Some(DatedOptions {
            from,
            version,
            values,
            written,
            dealer,
            days,
            dealing,
            place: keys.place.clone(),
        }),
        Err(flaws) => {
            problems.extend(flaws.0.into_iter().map(|(key, flaw)| keys.place_of(key).flaw(slug, flaw)));
            None
        }
    }
}
