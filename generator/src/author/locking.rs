//! Bringing a site's lock up to date.

use almanac_games::KindId;
use chrono::NaiveDate;

use super::{Author, Turn, save};
use crate::lock::{Change, LOCK_FILE, Lock};
use crate::{Edition, Problem, Problems, Published, Site};

/// What [`Author::lock`] did.
#[derive(Debug)]
pub struct Locking {
    /// Whether the amendment, if one was asked for, changed anything.
    pub amended: bool,
    /// Days that were newly locked.
    pub days: usize,
    /// The last day that is locked now.
    pub through: Option<NaiveDate>,
    /// Differences that an amendment left. While there are any, no new day is locked.
    pub remaining: Problems,
}

impl Author<'_> {
    /// [`Self::lock_against`], for a site that is published nowhere.
    pub fn lock(&self, amend: Option<(&str, NaiveDate)>, forget: Option<&str>) -> Result<Locking, Problems> {
        self.lock_against(None, amend, forget)
    }

    /// Locks every released day, after accepting a change to one puzzle or the loss of one game. A day that was
    /// `published` counts as locked already.
    pub fn lock_against(
        &self,
        published: Option<&Published>,
        amend: Option<(&str, NaiveDate)>,
        forget: Option<&str>,
    ) -> Result<Locking, Problems> {
        let _turn = self.take_turn()?;
        let site = self.open()?;
        let edition = site.unverified_edition(self.now)?;
        let mut rewrites =
            published.map_or(Ok(Vec::new()), |published| edition.rewrites(published, amend))?;
        let mut lock = site.lock.clone().unwrap_or_default();
        let amended = amend.map_or(Ok(false), |(slug, date)| lock.accept(&edition, &rewrites, slug, date))?;
        if let Some(slug) = forget {
            if site.game(slug).is_ok() {
                return Err(Problem::new(format!("{slug} is still a game"), "remove its folder first").into());
            }
            lock.let_go(slug, &rewrites)?;
            rewrites.retain(|rewrite| rewrite.game != slug);
        }
        let is_accepted = |game: &str, date, change: &Change| lock.accepts(game, date, change);
        let rewrites = Vec::from_iter(rewrites.into_iter().filter_map(|rewrite| rewrite.except(is_accepted)));
        let verdict = lock.check(&edition).and_then(|()| lock.refuse(&edition, &rewrites, published));
        let (days, remaining) = match verdict {
            Ok(()) => (lock.add_released(&edition), Problems::default()),
            // A mistake that reached several days is amended one day at a time.
            Err(remaining) if amended || forget.is_some() => {
                (0, remaining.into_iter().map(Problem::into_warning).collect())
            }
            Err(problems) => return Err(problems),
        };
        self.save_lock(&site, &lock)?;
        Ok(Locking { amended, days, through: lock.last(), remaining })
    }

    /// Locks the released days of the very `edition` that is about to be published. Its site must have been read
    /// during this `turn`.
    pub fn lock_edition(&self, _turn: &Turn, edition: &Edition<'_, KindId>) -> Result<Locking, Problems> {
        let mut lock = edition.site.lock.clone().unwrap_or_default();
        let days = lock.add_released(edition);
        self.save_lock(edition.site, &lock)?;
        Ok(Locking { amended: false, days, through: lock.last(), remaining: Problems::default() })
    }

    fn save_lock(&self, site: &Site<KindId>, lock: &Lock) -> Result<(), Problems> {
        let before = site.lock.as_ref().map_or("", Lock::text);
        if lock.text() == before { Ok(()) } else { save(self.root, LOCK_FILE, lock.text().as_bytes()) }
    }
}
