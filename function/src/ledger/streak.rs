//! Streaks. Each player's latest is counted under its last date, so one lapses with no write at all: the active
//! streaks are simply those of the last few puzzles.

use std::collections::BTreeMap;

use almanac_games::calendar::Calendar;
use chrono::{DateTime, Days, NaiveDate, Utc};

use super::place::Place;
use super::{Account, Ledger, Played, Profile, Standing, Streak, keys};
use crate::PlayerId;
use crate::days::EVERY_DAY;
use crate::store::{Batch, StoreError};

impl Streak {
    /// Its length while it is active, and then 0.
    pub(crate) fn current_by(self, calendar: &Calendar, now: DateTime<Utc>) -> u32 {
        if self.last >= calendar.first_active(now) { self.length } else { 0 }
    }

    /// Whether no puzzle falls between it and a later `date`. Results from before a game's start, which the
    /// publisher must have moved, follow each other by the day.
    fn leads_to(self, date: NaiveDate, calendar: &Calendar) -> bool {
        calendar.previous(date).or(date.pred_opt()) <= Some(self.last)
    }
}

/// Every day but those that `streaks` passed over, given a `history` in order of date that has all their results.
/// Counting by it shortens none of them.
pub(super) fn implied_calendar(history: &[Played], streaks: impl Iterator<Item = Streak>) -> Calendar {
    let mut calendar = EVERY_DAY.clone();
    for streak in streaks {
        let end = history.partition_point(|result| result.date <= streak.last);
        for pair in history[end.saturating_sub(streak.length as usize)..end].windows(2) {
            calendar.skip(pair[0].date + Days::new(1)..=pair[1].date - Days::new(1));
        }
    }
    calendar
}

impl Profile {
    /// The player's current streak in a game.
    pub(crate) fn streak_by(&self, game: &str, calendar: &Calendar, now: DateTime<Utc>) -> u32 {
        let streak = self.games.get(game).and_then(|standing| standing.streak);
        streak.map_or(0, |streak| streak.current_by(calendar, now))
    }
}

impl Standing {
    /// Takes in a result that is later than all before it, and gives the streak's length.
    pub(super) fn extend(&mut self, result: &Played, calendar: &Calendar) -> u32 {
        let continued = self.streak.filter(|streak| streak.leads_to(result.date, calendar));
        let length = continued.map_or(0, |streak| streak.length) + 1;
        self.streak = Some(Streak { last: result.date, length, at: result.at });
        self.best = self.best.max(length);
        length
    }

    /// Works the streak out from all of the game's results, in order of date, and gives its length.
    pub(super) fn recount<'a>(
        &mut self,
        history: impl IntoIterator<Item = &'a Played>,
        calendar: &Calendar,
    ) -> u32 {
        self.streak = None;
        history.into_iter().fold(0, |_, result| self.extend(result, calendar))
    }

    /// Puts the streak into the global streaks.
    pub(super) fn post(&self, player: PlayerId, game: &str, batch: &mut Batch) {
        let Some(streak) = self.streak else { return };
        batch.add(keys::streaks(game, streak.last), streak.length, 1);
        if self.listed {
            place(streak, player).enter(&keys::streaks(game, streak.last), batch);
        }
    }

    /// Takes it out again.
    pub(super) fn withdraw(&self, player: PlayerId, game: &str, batch: &mut Batch) {
        let Some(streak) = self.streak else { return };
        batch.add(keys::streaks(game, streak.last), streak.length, -1);
        if self.listed {
            place(streak, player).leave(&keys::streaks(game, streak.last), self, batch);
        }
    }
}

fn place(streak: Streak, player: PlayerId) -> Place {
    Place::new(u32::MAX - streak.length, streak.at, player, streak.length)
}

impl Ledger {
    /// A player's current streak in each of [`Profile::games`]: its length while it is active, and then 0.
    pub async fn current_streaks<'a>(&self, profile: &'a Profile) -> BTreeMap<&'a str, u32> {
        let index = self.index().await;
        let current = |game| profile.streak_by(game, index.calendar_or_daily(game), self.now());
        profile.games.keys().map(|game| (game.as_str(), current(game))).collect()
    }

    /// All of a player's results in a game, in order. DynamoDB can show a transaction's profile an instant before
    /// its result, so the two are compared.
    pub(super) async fn history(&self, account: &Account, game: &str) -> Result<Vec<Played>, StoreError> {
        let history = self.results(account.id, &format!("{game}/"), None, usize::MAX).await?;
        let played = account.profile.games.get(game).map_or(0, |standing| standing.played);
        if history.len() == played { Ok(history) } else { Err(StoreError::Conflict) }
    }

    /// Commits a change to a player that may have lengthened their streak in `game`.
    pub(super) async fn commit_streak(
        &self,
        account: &Account,
        game: &str,
        mut batch: Batch,
    ) -> Result<(), StoreError> {
        let best = account.profile.games.get(game).map_or(0, |standing| standing.best);
        let reported = || self.longest_reported.lock().expect("no holder panics");
        if reported().get(game).is_some_and(|&length| length >= best) {
            return self.commit(account, batch).await;
        }
        batch.add(keys::longest(game), best, 1);
        self.commit(account, batch).await?;
        reported().insert(game.to_owned(), best);
        Ok(())
    }
}
