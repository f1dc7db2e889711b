//! A stretch of every game's days.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use almanac_games::KindId;
use chrono::NaiveDate;
use rayon::prelude::*;
use serde::Serialize;

use crate::author::Author;
use crate::author::days::notes_file;
use crate::content::WrittenDay;
use crate::input::cells_of;
use crate::{Game, Problems, Site};

/// One game's days.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct GameMonth {
    /// Its folder's name.
    pub game: String,
    /// Its own name.
    pub title: String,
    /// Its rules.
    pub kind: KindId,
    /// Those that have a puzzle, are skipped, or wait for a written one.
    pub days: Vec<DayPlan>,
}

/// One day of one game.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct DayPlan {
    /// The day.
    pub date: NaiveDate,
    /// `None` if it has no puzzle.
    pub number: Option<u32>,
    /// The puzzle, in a line.
    pub summary: String,
    /// The names of what it has from the list.
    pub entries: Vec<String>,
    /// Empty if it has none.
    pub headline: String,
    /// Likewise.
    pub byline: String,
    /// In Markdown, as it was typed.
    pub note: String,
    /// It has begun somewhere, or the lock has reached it.
    pub released: bool,
    /// It is in the lock.
    pub locked: bool,
    /// It has a pin.
    pub pinned: bool,
    /// It has a veto.
    pub vetoed: bool,
    /// It comes from `puzzles/`.
    pub written: bool,
    /// It is named in `skip`.
    pub skipped: bool,
    /// The cells of a written puzzle that is a list.
    pub rows: Vec<BTreeMap<String, String>>,
}

impl Author<'_> {
    /// The days that each game of `site` has within `dates`, released or not.
    pub fn month(
        &self,
        site: &Site<KindId>,
        dates: RangeInclusive<NaiveDate>,
    ) -> Result<Vec<GameMonth>, Problems> {
        let open = self.first_open_day(site);
        site.games.par_iter().map(|game| month_of(site, game, &dates, open)).collect()
    }
}

fn month_of(
    site: &Site<KindId>,
    game: &Game<KindId>,
    dates: &RangeInclusive<NaiveDate>,
    open: NaiveDate,
) -> Result<GameMonth, Problems> {
    let (schedule, notes) = (&game.schedule, notes_file(&site.folder, &game.slug)?);
    let mut planned = site.preview(&game.slug, dates.clone())?.into_iter().peekable();
    let last = game.end.map_or(*dates.end(), |end| end.min(*dates.end()));
    let mut days = Vec::new();
    for date in game.start.max(*dates.start()).iter_days().take_while(|date| *date <= last) {
        let text =
            |key| notes.get(&[&date.to_string(), key]).and_then(|item| item.as_str()).map(str::to_owned);
        let [headline, byline, note] =
            ["headline", "byline", "note"].map(|key| text(key).unwrap_or_default());
        let (rule, released) = (&schedule.timeline.on(date).days, date < open);
        let blank = DayPlan {
            date,
            headline,
            byline,
            note,
            released,
            skipped: rule.skips(date),
            ..DayPlan::default()
        };
        match planned.next_if(|planned| planned.day.date == date) {
            Some(planned) => days.push(DayPlan {
                number: Some(planned.day.number),
                summary: planned.day.summary(),
                entries: planned.entries,
                locked: planned.locked,
                pinned: planned.pinned,
                vetoed: planned.vetoed,
                written: planned.written,
                rows: schedule
                    .written
                    .get(&date)
                    .into_iter()
                    .flat_map(WrittenDay::items)
                    .map(|row| cells_of(&row.item))
                    .collect(),
                ..blank
            }),
            None if blank.skipped || rule.is_written() => days.push(blank),
            None => {}
        }
    }
    Ok(GameMonth { game: game.slug.clone(), title: game.title.clone(), kind: game.kind, days })
}
