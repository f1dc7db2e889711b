//! What is coming: a game's days, and why each is as it is.

use std::ops::RangeInclusive;

use almanac_games::published::Notes;
use chrono::NaiveDate;

use crate::game::KindName;
use crate::input::date_in_range;
use crate::{Day, Problems, Site};

/// One puzzle, as its editor sees it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Planned {
    /// The puzzle.
    pub day: Day,
    /// What it has from the game's list, each by the name that a veto or a pin takes.
    pub entries: Vec<String>,
    /// Its headline, byline and note.
    pub notes: Notes,
    /// It is in the lock.
    pub locked: bool,
    /// It comes from `puzzles/`.
    pub written: bool,
    /// It has a pin.
    pub pinned: bool,
    /// It has a stand-in, or was dealt again.
    pub vetoed: bool,
}

impl<K: KindName> Site<K> {
    /// The picture or sound that an entry of `game` has as `name`: what it is published as, and its bytes.
    pub fn media(&self, game: &str, name: &str) -> Option<(String, Vec<u8>)> {
        let files = self.game(game).ok()?.schedule.media.files([name.to_owned()].iter());
        let (address, path) = files.into_iter().next()?;
        Some((address.rsplit('/').next()?.to_owned(), self.folder.large(path).ok()?.bytes))
    }

    /// The puzzles that the game `slug` has within `dates`, released or not.
    pub fn preview(&self, slug: &str, dates: RangeInclusive<NaiveDate>) -> Result<Vec<Planned>, Problems> {
        let schedule = &self.game(slug)?.schedule;
        let last = date_in_range(*dates.end())?;
        let mut days = schedule.deal(&self.seed, dates).days.into_iter().peekable();
        let mut planned = Vec::new();
        for period in schedule.periods(last, NaiveDate::MAX) {
            while let Some(day) = days.next_if(|day| day.date <= period.through) {
                let (date, written) = (day.date, schedule.written.contains_key(&day.date));
                let items = day.entries.iter().filter_map(|id| schedule.item_on(&period, date, *id));
                let pinned = !written && !schedule.pins(date).is_empty();
                planned.push(Planned {
                    entries: items.map(|item| item.to_string()).collect(),
                    notes: day.notes.clone(),
                    locked: self.lock.as_ref().is_some_and(|lock| !lock.ids(slug, date).is_empty()),
                    vetoed: day.is_vetoed,
                    written,
                    pinned,
                    day,
                });
            }
        }
        Ok(planned)
    }
}
