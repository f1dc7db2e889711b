//! The released signatures that have no place for a game's calendar or a group's game. Each adapts the one that has.

use std::sync::Arc;

use almanac_games::calendar::Calendar;
use almanac_games::published::{FORMAT, GameListing, GamesFile};
use chrono::{DateTime, NaiveDate, Utc};

use crate::PlayerId;
use crate::days::EVERY_DAY;
use crate::ledger::{Account, Amendment, Group, Ledger, LedgerError, Profile, Streak};
use crate::name::Spoilers;
use crate::site::{Game, Puzzle, Site, SiteError};
use crate::store::StoreError;

impl Site {
    /// `games.json`, without calendars and without any game whose entry can't be read.
    pub async fn games(&self) -> Result<Arc<GamesFile>, SiteError> {
        let index = self.index().await?;
        let games = index.entries().filter_map(|(_, entry)| Some(entry.as_ref().ok()?.listing.clone()));
        let (title, base_url) = (index.title.clone(), index.base_url.clone());
        Ok(Arc::new(GamesFile { format: FORMAT, title, base_url, games: games.collect() }))
    }

    /// A game, if the site has it.
    pub async fn game(&self, name: &str) -> Result<Option<GameListing>, SiteError> {
        Ok(self.find(name, None).await?.map(|game| game.listing.clone()))
    }

    /// A day's puzzle, if the game has that day. `expected` is the `id` that a player saw.
    pub async fn puzzle(
        &self,
        game: &GameListing,
        date: NaiveDate,
        expected: Option<&str>,
    ) -> Result<Option<Arc<Puzzle>>, SiteError> {
        let known = self.index().await.unwrap_or_default().calendar(&game.game).cloned();
        let calendar = known.unwrap_or_else(|| Calendar::daily(game.start, game.end));
        self.day(&Game { listing: game.clone(), calendar }, date, expected).await
    }

    /// What would give away a puzzle of any game that is open at `now`. It fails unless all of them can be read.
    pub async fn spoilers(&self, now: DateTime<Utc>) -> Result<Spoilers, SiteError> {
        self.spoilers_for(now, |_| true).await
    }
}

impl Ledger {
    /// A group. For a class, see [`class`](Self::class).
    pub async fn group(&self, id: &str) -> Result<Group, LedgerError> {
        Ok(self.group_record(id).await?.group)
    }

    /// A player's groups.
    pub async fn groups_of(&self, account: &Account) -> Result<Vec<Group>, StoreError> {
        Ok(self.group_records(account).await?.into_iter().map(|record| record.group).collect())
    }

    /// Makes a group, and says whether it is new. A maker has only one of each name, so a repeat is harmless.
    pub async fn make_group(
        &self,
        maker: PlayerId,
        name: &str,
        nickname: Option<&str>,
    ) -> Result<(Group, bool), LedgerError> {
        let (record, is_new) = self.make_group_for(maker, name, None, nickname).await?;
        Ok((record.group, is_new))
    }

    /// Adds a player to a group if they are not in it. `nickname` replaces theirs.
    pub async fn join_group(
        &self,
        player: PlayerId,
        id: &str,
        nickname: Option<&Option<String>>,
    ) -> Result<Group, LedgerError> {
        Ok(self.seat_member(player, id, nickname).await?.group)
    }

    /// Lets the maker rename, lock or unlock a group.
    pub async fn amend_group(
        &self,
        caller: PlayerId,
        id: &str,
        name: Option<&str>,
        locked: Option<bool>,
    ) -> Result<Group, LedgerError> {
        let amendment = Amendment { name: name.map(str::to_owned), locked, ..Amendment::default() };
        Ok(self.amend_group_by(caller, id, &amendment).await?.expect("nobody was to take over").group)
    }
}

impl Streak {
    /// In a daily game, its length while it is active, and then 0. For any game, see
    /// [`Ledger::current_streaks`](crate::ledger::Ledger::current_streaks).
    pub fn current(self, now: DateTime<Utc>) -> u32 {
        self.current_by(&EVERY_DAY, now)
    }
}

impl Profile {
    /// The player's current streak in a daily game. For any game, see
    /// [`Ledger::current_streaks`](crate::ledger::Ledger::current_streaks).
    pub fn streak(&self, game: &str, now: DateTime<Utc>) -> u32 {
        self.streak_by(game, &EVERY_DAY, now)
    }
}
