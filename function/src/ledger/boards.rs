//! Reading the public boards. No read here grows with the number of players.

use std::sync::Arc;
use std::time::Instant;

use almanac_games::Order;
use chrono::NaiveDate;
use futures::future::try_join_all;

use super::{Leader, Ledger, Played, Row, keys};
use crate::cache::Dated;
use crate::name::Spoilers;
use crate::store::{StoreError, Tally};

/// Which leaders of a game.
#[derive(Clone, Copy, Debug)]
pub enum LeaderList {
    /// Those with the best scores on a day.
    Day(NaiveDate),
    /// Those with the longest active streaks.
    Streaks,
}

/// How a quiz went.
#[derive(Debug, Default)]
pub struct Misses {
    /// How many played it.
    pub players: i64,
    /// How many missed the question of each number, from 1.
    pub missed: Tally,
}

impl Misses {
    /// The misses in those `results` that are of the puzzle with this `id`.
    pub fn among<'a>(results: impl Iterator<Item = &'a Played>, id: &str) -> Self {
        Self::of(results.filter(|result| result.puzzle == id).map(|result| &result.missed))
    }

    /// From the [`Played::missed`] of each game.
    pub(crate) fn of<'a>(games: impl Iterator<Item = &'a Option<Vec<usize>>>) -> Self {
        let games = Vec::from_iter(games);
        let places = games.iter().copied().flatten().flatten();
        Self { players: games.len() as i64, missed: tally(places.map(|&place| place as u32 + 1)) }
    }
}

/// How often each of `values` comes.
pub(crate) fn tally(values: impl Iterator<Item = u32>) -> Tally {
    let mut tally = Tally::new();
    values.for_each(|value| *tally.entry(value).or_default() += 1);
    tally
}

/// Whether `value` is better than `other`.
pub fn beats(value: u32, other: u32, order: Order) -> bool {
    match order {
        Order::Low => value < other,
        Order::High => value > other,
    }
}

/// One more than the number in `tally` who did better than `value`.
pub fn rank(tally: &Tally, value: u32, order: Order) -> i64 {
    1 + tally.iter().filter(|(other, _)| beats(**other, value, order)).map(|(_, count)| count).sum::<i64>()
}

impl Ledger {
    /// How many players had each score on a day.
    pub async fn scores(&self, game: &str, date: NaiveDate) -> Result<Arc<Tally>, StoreError> {
        Ok(self.tally(&keys::scores(game, date)).await?.value)
    }

    /// The same, sure to include a result whose commit began at `since`.
    pub async fn scores_with(&self, result: &Played, since: Instant) -> Result<Arc<Tally>, StoreError> {
        let Dated { value: mut scores, loaded } = self.tally(&result.list()).await?;
        if loaded < since {
            *Arc::make_mut(&mut scores).entry(result.score).or_default() += 1;
        }
        Ok(scores)
    }

    /// How the puzzle with this `id` went.
    pub async fn misses(&self, game: &str, date: NaiveDate, id: &str) -> Result<Misses, StoreError> {
        let mut missed = Arc::unwrap_or_clone(self.tally(&keys::misses(game, date, id)).await?.value);
        Ok(Misses { players: missed.remove(&0).unwrap_or(0), missed })
    }

    /// How many active streaks have each length.
    pub async fn active_streaks(&self, game: &str) -> Result<Tally, StoreError> {
        let names = self.lists(game, LeaderList::Streaks).await;
        let mut active = Tally::new();
        for tally in try_join_all(names.iter().map(|name| self.tally(name))).await? {
            for (&length, count) in tally.value.iter() {
                *active.entry(length).or_default() += count;
            }
        }
        Ok(active)
    }

    /// The longest streak that there has ever been.
    pub async fn longest_streak(&self, game: &str) -> Result<u32, StoreError> {
        Ok(self.tally(&keys::longest(game)).await?.value.last_key_value().map_or(0, |(&length, _)| length))
    }

    /// The best players whose names can be shown.
    pub async fn leaders(
        &self,
        game: &str,
        list: LeaderList,
        spoilers: &Spoilers,
    ) -> Result<Vec<Leader>, StoreError> {
        Ok(self.leader_rows(game, list, spoilers).await?.into_iter().map(|row| row.leader).collect())
    }

    /// The same, as a board shows them.
    pub(crate) async fn leader_rows(
        &self,
        game: &str,
        list: LeaderList,
        spoilers: &Spoilers,
    ) -> Result<Vec<Row>, StoreError> {
        self.rows(game, &self.lists(game, list).await, spoilers).await
    }

    /// Every name that could come to be on a board, withheld ones included, for a moderator.
    pub async fn all_leaders(&self, game: &str, list: LeaderList) -> Result<Vec<Leader>, StoreError> {
        self.unscreened(&self.lists(game, list).await).await
    }

    async fn lists(&self, game: &str, list: LeaderList) -> Vec<String> {
        match list {
            LeaderList::Day(date) => vec![keys::scores(game, date)],
            LeaderList::Streaks => {
                let index = self.index().await;
                let dates = index.calendar_or_daily(game).active_dates(self.now());
                dates.map(|last| keys::streaks(game, last)).collect()
            }
        }
    }

    async fn tally(&self, name: &str) -> Result<Dated<Arc<Tally>>, StoreError> {
        let load = async {
            let mut tally = self.records.tally(name).await?;
            // Shards are read one by one, so under load a subtraction can be seen without its addition.
            tally.retain(|_, count| *count > 0);
            Ok(Arc::new(tally))
        };
        self.tallies.get(name, self.lag, load).await
    }
}
