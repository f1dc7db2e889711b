//! Holding a site to its past: to its lock, and to what it has published.
//!
//! A build reaches days ahead of the lock, and the clock releases those whether or not anything runs. The output is
//! the only record of them.

mod fixes;
mod locked;
mod published;
mod recording;
mod snapshot;

use almanac_games::calendar::last_released;
use chrono::{DateTime, NaiveDate, Utc};

pub use self::published::Published;
pub(crate) use self::snapshot::{GAMES_FILE, Snapshot, day_file, id_of, puzzle_day};
use crate::lock::Rewrite;
use crate::output::Record;
use crate::{Day, Edition, KindName, Lock, Problem, Problems};

impl Published {
    /// What its `games.json` says, which is nothing if no site is there.
    fn listing(&self) -> Result<Snapshot, Problem> {
        let list = |json: &[u8]| {
            let mut snapshot = Snapshot::default();
            snapshot.list(json).then_some(snapshot)
        };
        Ok(self.read(&[GAMES_FILE.to_owned()], list)?.pop().flatten().unwrap_or_default())
    }

    /// The first of a game's puzzles there, if it is released at `now`.
    pub(crate) fn first_released(
        &self,
        slug: &str,
        now: DateTime<Utc>,
    ) -> Result<Option<NaiveDate>, Problem> {
        let listing = self.listing()?;
        Ok(listing.calendars.get(slug).and_then(|calendar| listing.days(calendar, last_released(now)).next()))
    }
}

impl<K: KindName> Edition<'_, K> {
    /// Fails if this edition would change a day that is released and was `published`, unless by an amendment or a
    /// fix. A draft always passes.
    pub fn check_published(&self, published: &Published) -> Result<(), Problems> {
        let Some(lock) = &self.site.lock else { return Ok(()) };
        lock.refuse(self, &self.rewrites(published, None)?, Some(published))
    }

    /// What this edition would change of what was `published`. The day `asked` is read whatever the lock says.
    pub(crate) fn rewrites(
        &self,
        published: &Published,
        asked: Option<(&str, NaiveDate)>,
    ) -> Result<Vec<Rewrite>, Problem> {
        let Some(lock) = &self.site.lock else { return Ok(Vec::new()) };
        let record = published.as_folder().and_then(Record::find);
        let before = self.read_published(published, record.as_ref(), lock, asked)?;

        let mut built = Snapshot::default();
        built
            .calendars
            .extend(self.site.games.iter().map(|game| (game.slug.clone(), game.calendar().clone())));
        for (slug, days) in &before.ids {
            let ids = days.keys().filter_map(|date| Some((*date, self.dealt(slug, *date)?.id.clone())));
            built.ids.insert(slug.clone(), ids.collect());
        }
        let rewrites = before.rewrites(&built, self.released(), Some(lock)).into_iter();
        let rewrites = rewrites.filter(|rewrite| !lock.forgot_these(&rewrite.game, &before.ids));
        let rewrites =
            Vec::from_iter(rewrites.filter_map(|rewrite| self.unexplained_by_fixes(rewrite, &before)));

        // A draft that was edited between its last build and its first lock left no history in the folder. Such an
        // edit shows in the days that were released by then.
        let released_then = before.built_on(self.site.settings.ahead).and_then(|day| day.succ_opt());
        let is_old_draft = record.is_some_and(|record| record.is_draft)
            && rewrites.iter().any(|rewrite| Some(rewrite.first().0) <= lock.last().min(released_then));
        Ok(if is_old_draft { Vec::new() } else { rewrites })
    }

    fn dealt(&self, slug: &str, date: NaiveDate) -> Option<&Day> {
        self.run(slug)?.1.day(date)
    }

    /// The published calendars, and the ids of those released days that may differ from this edition's.
    fn read_published(
        &self,
        published: &Published,
        record: Option<&Record>,
        lock: &Lock,
        asked: Option<(&str, NaiveDate)>,
    ) -> Result<Snapshot, Problem> {
        let mut snapshot = published.listing()?;
        let mut paths = match record {
            Some(record) => self.altered_files(record),
            None => self.doubtful_files(&snapshot, lock, asked),
        };
        let is_forgotten = |slug: &str| lock.forgot(slug) && self.run(slug).is_none();
        paths.retain(|path| {
            // A file in `static/` is the publisher's own, whatever its name.
            puzzle_day(path).is_some_and(|(slug, _)| !is_forgotten(slug))
                && !self.site.folder.has(&format!("static/{path}"))
        });
        for (path, id) in paths.iter().zip(published.read(&paths, id_of)?) {
            if let (Some((slug, date)), Some(id)) = (puzzle_day(path), id) {
                snapshot.ids.entry(slug.to_owned()).or_default().insert(date, id);
            }
        }
        Ok(snapshot)
    }

    /// A folder's record has a hash of each file, so it tells exactly which released puzzles to read.
    fn altered_files(&self, record: &Record) -> Vec<String> {
        let is_altered = |path: &&str| {
            puzzle_day(path).filter(|(_, date)| *date <= self.released()).is_some_and(|(slug, date)| {
                self.dealt(slug, date).is_none_or(|day| !record.has(path, day.json.as_bytes()))
            })
        };
        record.paths().filter(is_altered).map(str::to_owned).collect()
    }

    /// Elsewhere the lock vouches for its days, but for those that the published build may have had ahead of it: a
    /// `lock` that didn't look there could have locked them changed.
    fn doubtful_files(
        &self,
        published: &Snapshot,
        lock: &Lock,
        asked: Option<(&str, NaiveDate)>,
    ) -> Vec<String> {
        let built_on = published.built_on(self.site.settings.ahead);
        let mut paths = Vec::new();
        for (slug, calendar) in &published.calendars {
            let is_doubtful = |date: &NaiveDate| {
                Some(*date) > built_on || lock.ids(slug, *date).is_empty() || asked == Some((slug, *date))
            };
            let dates = published.days(calendar, self.released()).filter(is_doubtful);
            paths.extend(dates.map(|date| format!("{slug}/{date}/puzzle.json")));
        }
        paths
    }
}
