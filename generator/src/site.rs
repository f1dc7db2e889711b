//! A whole site, loaded and found sound.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::path::Path;

use almanac_games::calendar::{last_released, noon};
use almanac_games::{AnyKind, KindId};
use chrono::{DateTime, Days, NaiveDate, Utc};
use rayon::prelude::*;

use crate::content::{
    Environment, MoreSettings, Page, SITE_FILE, Seed, Settings, read_blocklist, read_pages,
};
use crate::game::{Game, KindName, read_games};
use crate::hosting::Policy;
use crate::input::{Folder, date_in_range};
use crate::lock::{LOCK_FILE, Lock};
use crate::problem::suggest;
use crate::schedule::{Day, Run};
use crate::theme::Theme;
use crate::{Builtins, Place, Problem, Problems};

/// A site whose content has no errors.
pub struct Site<K = AnyKind> {
    /// What `site.toml` says.
    pub settings: Settings,
    /// In the order of the home page.
    pub games: Vec<Game<K>>,
    /// `None` for a draft.
    pub lock: Option<Lock>,
    /// What was noticed on the way, and stops nothing.
    pub warnings: Problems,
    pub(crate) folder: Folder,
    pub(crate) seed: Seed,
    pub(crate) more: MoreSettings,
    pub(crate) blocklist: BTreeSet<String>,
    pub(crate) pages: Vec<Page>,
    pub(crate) theme: Theme,
}

impl Site<KindId> {
    /// Reads the site in `root`, the folder that holds `content/`, or gives everything that is wrong with it.
    pub fn open(root: &Path, builtins: &Builtins, environment: Environment<'_>) -> Result<Self, Problems> {
        Self::read(Folder::new(root), builtins, environment)
    }

    pub(crate) fn read(
        folder: Folder,
        builtins: &Builtins,
        environment: Environment<'_>,
    ) -> Result<Self, Problems> {
        let (site, problems) = Self::read_with_errors(folder, builtins, environment)?;
        Ok(Self { warnings: problems.clone().or(problems)?, ..site })
    }

    /// As much of a site as could be read, and every problem. If there is an error, nothing may be dealt from it.
    pub(crate) fn read_with_errors(
        folder: Folder,
        builtins: &Builtins,
        environment: Environment<'_>,
    ) -> Result<(Self, Problems), Problems> {
        require_site(&folder)?;
        let mut problems = Problems::default();
        let (settings, seed, more) = Settings::read(&folder, environment, &mut problems);
        problems.note(policy(&settings));
        let lock = folder.has(LOCK_FILE).then(|| problems.note(read_lock(&folder))).flatten();
        if let (Some(lock), 0) = (&lock, problems.errors()) {
            problems.note(lock.verify_secrets(&seed));
        }
        let games = read_games(&folder, &settings, &mut problems);
        let pages = read_pages(&folder, &mut problems);
        let blocklist = read_blocklist(&folder, &mut problems);
        let theme = Theme::read(&folder, builtins, &settings, &games, &pages, &mut problems);
        let Some(theme) = theme else { return Err(problems) };
        let warnings = Problems::default();
        Ok((Self { settings, games, lock, warnings, folder, seed, more, blocklist, pages, theme }, problems))
    }

    /// Only what `site.toml` says, which a site has even before it has a game.
    pub(crate) fn settings(folder: &Folder, environment: Environment<'_>) -> Result<Settings, Problems> {
        require_site(folder)?;
        let mut problems = Problems::default();
        let (settings, ..) = Settings::read(folder, environment, &mut problems);
        problems.or(settings)
    }
}

impl<K: KindName> Site<K> {
    /// The content security policy of the site's pages.
    pub fn policy(&self) -> Result<Policy, Problems> {
        Ok(policy(&self.settings)?)
    }

    /// The game in the folder `slug`.
    pub fn game(&self, slug: &str) -> Result<&Game<K>, Problems> {
        let slugs = Vec::from_iter(self.games.iter().map(|game| game.slug.as_str()));
        self.games.iter().find(|game| game.slug == slug).ok_or_else(|| {
            let fix = suggest(slug, &slugs, &format!("its games are {}", slugs.join(", ")));
            Problem::new(format!("this site has no game \"{slug}\""), fix).into()
        })
    }

    /// One puzzle, released or not.
    pub fn day(&self, slug: &str, date: NaiveDate) -> Result<Day, Problems> {
        let game = self.game(slug)?;
        game.schedule
            .deal(&self.seed, date_in_range(date)?..=date)
            .days
            .pop()
            .ok_or_else(|| game.no_puzzle(date).into())
    }

    /// The pictures and sounds of one of a game's days, by the addresses that its puzzle has for them.
    pub fn media_of(&self, slug: &str, day: &Day) -> Result<BTreeMap<String, Vec<u8>>, Problems> {
        let files = self.game(slug)?.schedule.media.files(day.media.iter());
        let read = |(address, path)| Ok((format!("../{address}"), self.folder.large(path)?.bytes));
        files.into_iter().map(read).collect()
    }

    /// The guess list that a puzzle names, in its published form; empty for a kind that has none.
    pub fn guess_list(&self, slug: &str, date: NaiveDate) -> Result<String, Problems> {
        let run = self.game(slug)?.schedule.deal(&self.seed, date_in_range(date)?..=date);
        Ok(run.guess_lists.iter().next().map(|list| list.dictionary().to_text()).unwrap_or_default())
    }

    /// Deals every day up to `ahead` days after `now`, and holds the puzzles to the lock.
    pub fn edition(&self, now: DateTime<Utc>) -> Result<Edition<'_, K>, Problems> {
        let edition = self.unverified_edition(now)?;
        self.lock.as_ref().map_or(Ok(()), |lock| lock.check(&edition))?;
        Ok(edition)
    }

    /// Fails if [`Self::edition`] would. A draft has no lock to be held to, so none of its days is dealt.
    pub fn verify(&self, now: DateTime<Utc>) -> Result<(), Problems> {
        date_in_range(now.date_naive())?;
        if self.lock.is_some() {
            self.edition(now)?;
        }
        Ok(())
    }

    /// Keeps the puzzles that were searched for so far in `.almanac/deals/`, so that the next build finds them there.
    /// Where that can't be written, the next build is only slower.
    pub fn keep_deals(&self) {
        self.games.par_iter().for_each(|game| _ = game.schedule.cache.keep());
    }

    pub(crate) fn unverified_edition(&self, now: DateTime<Utc>) -> Result<Edition<'_, K>, Problems> {
        let last = date_in_range(now.date_naive())? + Days::new(self.settings.ahead.into());
        Ok(self.dealt(now, NaiveDate::MIN, last))
    }

    /// The site as of the last of `dates`, with no other days, for a preview. It is not held to the lock.
    pub fn excerpt(&self, dates: RangeInclusive<NaiveDate>) -> Result<Edition<'_, K>, Problems> {
        let last = date_in_range(*dates.end())?;
        Ok(self.dealt(noon(last), *dates.start(), last))
    }

    fn dealt(&self, now: DateTime<Utc>, first: NaiveDate, last: NaiveDate) -> Edition<'_, K> {
        let deal = |game: &Game<K>| game.schedule.deal(&self.seed, game.start.max(first)..=last);
        Edition { site: self, now, last, runs: self.games.par_iter().map(deal).collect() }
    }
}

pub(crate) fn require_site(folder: &Folder) -> Result<(), Problem> {
    if !folder.has(SITE_FILE) {
        let fix = if folder.has(&format!("{SITE_FILE}.txt")) {
            "rename site.toml.txt to site.toml; Notepad added the ending"
        } else {
            "go to a site's folder or name it with --site, or make one with `almanac init DIR`"
        };
        return Err(Problem::new(format!("there is no {SITE_FILE} in {}", folder.root.display()), fix));
    }
    Ok(())
}

fn policy(settings: &Settings) -> Result<Policy, Problem> {
    Policy::new(&settings.csp, &settings.embed, settings.api_url.as_deref())
        .map_err(|error| Place::file(SITE_FILE).error(error.to_string(), "correct `csp` or `embed`"))
}

pub(crate) fn read_lock(folder: &Folder) -> Result<Lock, Problems> {
    Lock::parse(&String::from_utf8_lossy(&folder.large(LOCK_FILE)?.bytes), LOCK_FILE)
}

/// A site's puzzles as of one moment.
pub struct Edition<'a, K = AnyKind> {
    /// The site.
    pub site: &'a Site<K>,
    /// The moment.
    pub now: DateTime<Utc>,
    last: NaiveDate,
    /// One for each of the site's games.
    runs: Vec<Run>,
}

impl<K: KindName> Edition<'_, K> {
    /// The last day that is dealt.
    pub fn last(&self) -> NaiveDate {
        self.last
    }

    /// The last day that has begun anywhere.
    pub fn released(&self) -> NaiveDate {
        last_released(self.now)
    }

    /// A warning if the site has a lock that lags behind the released days, which could then change unnoticed.
    pub fn lock_warning(&self) -> Option<Problem> {
        let locked = self.site.lock.as_ref()?.last()?;
        let is_behind = |(_, days): (&Game<K>, &[Day])| {
            days.iter().any(|day| locked < day.date && day.date <= self.released())
        };
        self.games().any(is_behind).then(|| {
            let cause =
                format!("the days after {locked} are released but not locked, so an edit could change them");
            Place::file(LOCK_FILE).warning(cause, "run `almanac lock` before each build")
        })
    }

    /// Each game, with its days in order.
    pub fn games(&self) -> impl Iterator<Item = (&Game<K>, &[Day])> {
        self.runs().map(|(game, run)| (game, run.days.as_slice()))
    }

    pub(crate) fn runs(&self) -> impl Iterator<Item = (&Game<K>, &Run)> {
        self.site.games.iter().zip(&self.runs)
    }

    pub(crate) fn run(&self, slug: &str) -> Option<(&Game<K>, &Run)> {
        self.runs().find(|(game, _)| game.slug == slug)
    }
}
