//! What a draft does to a site's days.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use almanac_games::KindId;
use chrono::{Days, NaiveDate};
use serde::Serialize;

use super::current::CurrentSite;
use super::{Added, Author, Draft, Finding, Report, Vetoed};
use crate::{Day, Lock, Problems, Site};

/// Days that are compared past the built ones, or past the day that a change names. A search may lie behind each.
const BEYOND: Days = Days::new(30);
/// A change from a day further past the built ones than this is compared only so far.
const FURTHEST: Days = Days::new(730);

/// What a [`Draft`] does.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Effect {
    /// False if the site had errors, and so no days to compare. A released day that the change names is then taken
    /// to differ.
    pub compared: bool,
    /// The games that have a day which differs.
    pub games: Vec<GameEffect>,
    /// The last day that a build has.
    pub built_through: NaiveDate,
    /// The last day that was compared.
    pub horizon: NaiveDate,
    /// Whether a released day differs, other than those that a new game begins with.
    pub needs_confirmation: bool,
    /// The files that are written or removed.
    pub files: Vec<String>,
    /// How a list was read.
    pub report: Option<Report>,
    /// What became of its entries.
    pub added: Option<Added>,
    /// What a veto struck.
    pub vetoed: Option<Vetoed>,
    /// Those that the site didn't have.
    pub warnings: Vec<Finding>,
}

/// The days of one game that differ.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct GameEffect {
    /// Its folder's name.
    pub game: String,
    /// In order.
    pub days: Vec<DayEffect>,
    /// The whole game comes or goes.
    #[serde(skip)]
    is_whole: bool,
}

/// One day that differs.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct DayEffect {
    /// The day.
    pub date: NaiveDate,
    /// How it differs.
    pub difference: Difference,
    /// Its puzzle as it was, in a line.
    pub before: Option<String>,
    /// And as it will be.
    pub after: Option<String>,
    /// It has begun somewhere, or the lock has reached it.
    pub released: bool,
    /// It is in the lock.
    pub locked: bool,
}

/// How a day differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Difference {
    /// It had no puzzle.
    Added,
    /// It will have none.
    Removed,
    /// It is played otherwise.
    Puzzle,
    /// It has the same puzzle under another number.
    Number,
    /// Only what doesn't decide play differs, such as a headline.
    Wording,
}

impl Difference {
    fn between(before: Option<&Day>, after: Option<&Day>) -> Option<Self> {
        match (before, after) {
            (None, _) => Some(Self::Added),
            (_, None) => Some(Self::Removed),
            (Some(before), Some(after)) if before.id != after.id => Some(Self::Puzzle),
            (Some(before), Some(after)) if before.number != after.number => Some(Self::Number),
            (Some(before), Some(after)) => (before.json != after.json).then_some(Self::Wording),
        }
    }
}

/// The days that differ in games which were there, and stay.
fn lasting(games: &[GameEffect]) -> impl Iterator<Item = (&str, &DayEffect)> {
    let games = games.iter().filter(|game| !game.is_whole);
    games.flat_map(|game| game.days.iter().map(|day| (game.game.as_str(), day)))
}

impl Effect {
    /// The days that call for a confirmation.
    pub(super) fn released(&self) -> impl Iterator<Item = (&str, &DayEffect)> {
        lasting(&self.games).filter(|(_, day)| day.released)
    }

    /// "word on 2027-03-01".
    pub(super) fn first_released(&self) -> Option<String> {
        self.released().next().map(|(game, day)| format!("{game} on {}", day.date))
    }

    pub(super) fn first_day(&self) -> Option<NaiveDate> {
        lasting(&self.games).map(|(_, day)| day.date).min()
    }
}

/// `None` if the site has no such game.
fn days(site: &Site<KindId>, slug: &str, last: NaiveDate) -> Option<BTreeMap<NaiveDate, Day>> {
    let game = site.games.iter().find(|game| game.slug == slug)?;
    let days = game.schedule.deal(&site.seed, game.start..=last).days;
    Some(days.into_iter().map(|day| (day.date, day)).collect())
}

/// With errors there are no days to compare, so a released day that a change names is taken to differ. A locked one
/// is left to the lock, which knows.
fn presumed(before: &Site<KindId>, draft: &Draft, open: NaiveDate) -> Option<GameEffect> {
    let (game, date) = (before.game(draft.label.game.as_ref()?).ok()?, draft.label.date?);
    let is_locked = Some(date) <= before.lock.as_ref().and_then(Lock::last);
    let (difference, released) = (Difference::Puzzle, true);
    let day = DayEffect { date, difference, before: None, after: None, released, locked: false };
    (date < open && !is_locked).then(|| GameEffect {
        game: game.slug.clone(),
        days: vec![day],
        is_whole: false,
    })
}

impl Author<'_> {
    /// What a draft that is not yet saved does. [`Self::draft`] tells this by itself.
    pub fn effect(&self, draft: &Draft) -> Result<Effect, Problems> {
        Ok(self.compare(&self.current_site()?, draft))
    }

    pub(super) fn compare(&self, before: &CurrentSite, draft: &Draft) -> Effect {
        let (after, files) = (&draft.site, draft.files());
        let built_through = self.now.date_naive() + Days::new(after.settings.ahead.into());
        let open = self.first_open_day(&before.site);
        let named = draft.label.date.map_or(open, |date| date.min(built_through + FURTHEST));
        let horizon = built_through.max(open).max(named) + BEYOND;
        // No key of `site.toml` that an edit can set decides a puzzle.
        let touched = files.iter().filter_map(|path| Some(path.strip_prefix("content/")?.split_once('/')?.0));
        let (mut games, compared) = (Vec::new(), before.problems.errors() == 0);
        for slug in BTreeSet::from_iter(touched.filter(|_| compared)) {
            let (old, new) = rayon::join(|| days(&before.site, slug, horizon), || days(after, slug, horizon));
            let is_whole = old.is_none() || new.is_none();
            let (old, new) = (old.unwrap_or_default(), new.unwrap_or_default());
            let days = BTreeSet::from_iter(old.keys().chain(new.keys())).into_iter().filter_map(|&date| {
                Some(DayEffect {
                    date,
                    difference: Difference::between(old.get(&date), new.get(&date))?,
                    before: old.get(&date).map(Day::summary),
                    after: new.get(&date).map(Day::summary),
                    released: date < open,
                    locked: before.site.lock.as_ref().is_some_and(|lock| !lock.ids(slug, date).is_empty()),
                })
            });
            games.push(GameEffect { game: slug.to_owned(), days: days.collect(), is_whole });
        }
        games.retain(|game| !game.days.is_empty());
        games.extend(presumed(&before.site, draft, open).filter(|_| !compared));
        let repeats = |site: &Site<KindId>| {
            let changed = games.iter().filter(|_| compared).filter_map(|game| site.game(&game.game).ok());
            Vec::from_iter(changed.flat_map(|game| site.repeats_after_vetoes(game, self.now)))
        };
        let (old, new) = (repeats(&before.site), repeats(after));
        let known = HashSet::<_>::from_iter(before.problems.iter().chain(&old).map(|problem| &problem.cause));
        let warnings = after.warnings.iter().chain(&new).filter(|warning| !known.contains(&warning.cause));
        let needs_confirmation = lasting(&games).any(|(_, day)| day.released);
        Effect {
            compared,
            games,
            built_through,
            horizon,
            needs_confirmation,
            files,
            report: draft.report.clone(),
            added: None,
            vetoed: None,
            warnings: warnings.map(Finding::from).collect(),
        }
    }
}
