//! Results: counting each once, and reading them back.

use almanac_games::calendar::Calendar;
use chrono::NaiveDate;

use super::result_record::ResultRecord;
use super::{Account, Ledger, Played, Standing, keys};
use crate::PlayerId;
use crate::days::EVERY_DAY;
use crate::store::{Batch, Expect, StoreError, Stored, retry};

/// A player's result for a day, and their account once it was in.
#[derive(Debug)]
pub struct Submitted {
    /// The result that stands.
    pub result: Played,
    /// Whether it was counted just now.
    pub is_new: bool,
    /// The player.
    pub account: Account,
}

impl Ledger {
    /// Counts a result, unless the player has one for that day. With a new result, `name` replaces the player's.
    pub async fn submit(
        &self,
        player: PlayerId,
        result: &Played,
        name: Option<&Option<String>>,
    ) -> Result<Submitted, StoreError> {
        let (index, game) = (self.index().await, &result.game);
        let calendar = match index.calendar(game) {
            Some(calendar) => calendar,
            None if self.site.is_none() => &*EVERY_DAY,
            // A guess could end a streak for good.
            None => return Err(StoreError::unavailable(format_args!("the calendar of {game} is not known"))),
        };
        let submitted = retry(|| self.try_submit(player, result, name, calendar)).await?;
        if submitted.account.profile.wrongly_listed().is_some() {
            self.account(player).await?;
        }
        Ok(submitted)
    }

    async fn try_submit(
        &self,
        player: PlayerId,
        result: &Played,
        name: Option<&Option<String>>,
        calendar: &Calendar,
    ) -> Result<Submitted, StoreError> {
        let mut account = self.account(player).await?;
        let (id, game) = (account.id, &result.game);
        let latest = account.profile.games.get(game).and_then(|standing| standing.streak);
        // Nearly every result is later than the player's others, and needs nothing more read.
        let mut history = None;
        if latest.is_some_and(|streak| result.date <= streak.last) {
            if let Some(first) = self.result(id, game, result.date).await? {
                return Ok(Submitted { result: first, is_new: false, account });
            }
            history = Some(self.history(&account, game).await?);
        }

        if let Some(name) = name {
            account.profile.set_name(name.as_deref(), Some(self.now().timestamp()));
        }
        let mut batch = self.records.batch();
        let standing = account.profile.standing(game);
        standing.withdraw(id, game, &mut batch);
        let streak = match history {
            None => standing.extend(result, calendar),
            Some(history) => {
                let (earlier, later) =
                    history.split_at(history.partition_point(|other| other.date <= result.date));
                let up_to_it = earlier.iter().chain([result]);
                standing.recount(up_to_it.clone().chain(later), calendar);
                Standing::default().recount(up_to_it, calendar)
            }
        };
        let regular = self.is_regular(id, result, streak).await?.then_some(streak);
        let record = ResultRecord { result: result.clone(), regular };
        standing.played += 1;
        standing.post(id, game, &mut batch);

        batch.put(result.key(id), &record, Expect::Absent);
        result.count(1, &mut batch);
        if standing.listed {
            record.enlist(id, &mut batch);
        }
        self.commit_streak(&account, game, batch).await?;
        Ok(Submitted { result: record.result, is_new: true, account })
    }

    /// The result that an [`Account::id`] has for a day.
    pub async fn result(
        &self,
        id: PlayerId,
        game: &str,
        date: NaiveDate,
    ) -> Result<Option<Played>, StoreError> {
        Ok(self.result_record(id, game, date).await?.map(|record| record.result))
    }

    pub(crate) async fn result_record(
        &self,
        id: PlayerId,
        game: &str,
        date: NaiveDate,
    ) -> Result<Option<ResultRecord>, StoreError> {
        Ok(self.records.read(&keys::result(id, game, date)).await?.value)
    }

    /// The same for each of several players.
    pub async fn day_results(
        &self,
        ids: &[PlayerId],
        game: &str,
        date: NaiveDate,
    ) -> Result<Vec<Option<Played>>, StoreError> {
        let keys: Vec<_> = ids.iter().map(|&id| keys::result(id, game, date)).collect();
        Ok(self.records.read_all(&keys).await?.into_iter().map(|stored| stored.value).collect())
    }

    /// A player's results in the order of their `GAME/DATE`, where that begins with `prefix` and is past `after`.
    pub async fn results(
        &self,
        id: PlayerId,
        prefix: &str,
        after: Option<&str>,
        limit: usize,
    ) -> Result<Vec<Played>, StoreError> {
        let results = self.records.list(&keys::results(id, prefix, after).first(limit)).await?;
        Ok(results.into_iter().map(|(result, _)| result).collect())
    }

    /// The first of a game's results, as many as one batch could take. There must be some.
    pub(super) async fn some_results(
        &self,
        id: PlayerId,
        game: &str,
    ) -> Result<Vec<(ResultRecord, Expect)>, StoreError> {
        let span = keys::results(id, &format!("{game}/"), None).first(Batch::MOST_ACTIONS / 2);
        let results = self.records.list(&span).await?;
        if results.is_empty() { Err(StoreError::Conflict) } else { Ok(results) }
    }

    /// Takes a result off every board, and says whether there was one. The player's streak keeps the day.
    pub async fn remove_score(
        &self,
        player: PlayerId,
        game: &str,
        date: NaiveDate,
    ) -> Result<bool, StoreError> {
        retry(|| async {
            let mut account = self.account(player).await?;
            let key = keys::result(account.id, game, date);
            let Stored::<ResultRecord> { value: Some(mut record), seen } = self.records.read(&key).await?
            else {
                return Ok(false);
            };
            let mut batch = self.records.batch();
            record.count(-1, &mut batch);
            record.delist(account.id, account.profile.standing(game), &mut batch);
            record.result.removed = true;
            batch.put(key, &record, seen);
            self.commit(&account, batch).await.map(|()| true)
        })
        .await
    }
}
