//! The one comparison of what was published with what is built, for a folder, a live site or a bucket.

use std::collections::{BTreeMap, BTreeSet};

use almanac_games::calendar::{Calendar, parse_date};
use almanac_games::published::SiteFile;
use chrono::{Days, NaiveDate};
use serde::Deserialize;

use crate::Lock;
use crate::content::check_slug;
use crate::input::date_in_range;
use crate::lock::{Change, Ids, Rewrite};

pub(crate) const GAMES_FILE: &str = "games.json";

/// What is known of one build of a site.
#[derive(Debug, Default)]
pub(crate) struct Snapshot {
    pub ids: Ids,
    pub calendars: BTreeMap<String, Calendar>,
    /// The last day that it reached.
    pub last: Option<NaiveDate>,
}

impl Snapshot {
    /// Takes in a `games.json`. False if it is not one.
    pub fn list(&mut self, json: &[u8]) -> bool {
        let Ok(file) = serde_json::from_slice::<SiteFile>(json) else { return false };
        self.last = file.through();
        for game in file.games {
            if check_slug(&game.listing.game).is_ok() && date_in_range(game.listing.start).is_ok() {
                self.calendars.insert(game.listing.game.clone(), game.calendar().into_owned());
            }
        }
        true
    }

    /// The day on which it was made, if the site was built `ahead` as far then.
    pub fn built_on(&self, ahead: u32) -> Option<NaiveDate> {
        self.last?.checked_sub_days(Days::new(ahead.into()))
    }

    /// The days up to `released` that `calendar` has and that this build reached.
    pub fn days<'a>(
        &self,
        calendar: &'a Calendar,
        released: NaiveDate,
    ) -> impl Iterator<Item = NaiveDate> + use<'a> {
        calendar.days(NaiveDate::MIN..=released.min(self.last.unwrap_or(NaiveDate::MIN)))
    }

    /// What `built` would do to the days of this, the published build, up to `released`, and `lock` hasn't accepted.
    pub fn rewrites(&self, built: &Self, released: NaiveDate, lock: Option<&Lock>) -> Vec<Rewrite> {
        let rewrite = |game: &String| {
            let published = self.ids.get(game).into_iter().flat_map(|days| days.range(..=released));
            let now = |date: &NaiveDate| built.ids.get(game)?.get(date);
            let changed = published.filter_map(|(date, id)| Some((*date, Change::between(id, now(date))?)));
            let calendar = self.calendar_changes(game, built, released).into_iter().flatten();
            Rewrite::new(game, calendar.chain(changed))?
                .except(|game, date, change| lock.is_some_and(|lock| lock.accepts(game, date, change)))
        };
        BTreeSet::from_iter(self.ids.keys().chain(self.calendars.keys()))
            .into_iter()
            .filter_map(rewrite)
            .collect()
    }

    /// What ids don't show. As with the lock, a game may join late, and a daily one may gain days at either end.
    fn calendar_changes(
        &self,
        game: &str,
        built: &Self,
        released: NaiveDate,
    ) -> Option<Vec<(NaiveDate, Change)>> {
        let (old, new) = (self.calendars.get(game)?, built.calendars.get(game)?);
        if old.is_plain() && new.is_plain() || self.days(old, released).next().is_none() {
            return None;
        }
        let ((_, was), (first, number)) = (old.numbered().next()?, new.numbered().next()?);
        let renumbered = (number != was).then_some((first, Change::Renumbered(was)));
        let added = self.days(new, released).filter(|date| !old.runs_on(*date));
        Some(renumbered.into_iter().chain(added.map(|date| (date, Change::Added))).collect())
    }
}

/// The `id` in a `puzzle.json`.
pub(crate) fn id_of(json: &[u8]) -> Option<String> {
    #[derive(Deserialize)]
    struct Puzzle {
        id: String,
    }
    let Puzzle { id } = serde_json::from_slice(json).ok()?;
    (id.len() == 8 && id.bytes().all(|digit| digit.is_ascii_hexdigit())).then_some(id)
}

/// The game and date of `GAME/DATE/puzzle.json`.
pub(crate) fn puzzle_day(path: &str) -> Option<(&str, NaiveDate)> {
    day_file(path).and_then(|(game, date, name)| (name == "puzzle.json").then_some((game, date)))
}

/// The parts of `GAME/DATE/NAME`.
pub(crate) fn day_file(path: &str) -> Option<(&str, NaiveDate, &str)> {
    let (game, rest) = path.split_once('/')?;
    let (date, name) = rest.split_once('/')?;
    Some((game, parse_date(date)?, name))
}
