//! Making two keys one player. The first transaction points one key at the other; the rest hand over its results
//! and groups. Nothing else can change either player until that is done, so no day can be counted twice.

use super::group::follow_merges;
use super::place::Place;
use super::result_record::ResultRecord;
use super::streak::implied_calendar;
use super::{Account, Ledger, LedgerError, MOST_KEYS, Profile, Streak, has_room};
use crate::PlayerId;
use crate::store::{Batch, StoreError, retry};

impl Ledger {
    /// Merges two players. The name is the caller's, or failing that the other's.
    ///
    /// A pupil and their teacher or classmate get [`LedgerError::NotTheMaker`], since the pupil's key would open the
    /// other's marks.
    pub async fn merge(&self, caller: PlayerId, other: PlayerId) -> Result<(), LedgerError> {
        retry(|| self.begin_merge(caller, other)).await?;
        self.account(caller).await?;
        Ok(())
    }

    async fn begin_merge(&self, caller: PlayerId, other: PlayerId) -> Result<(), LedgerError> {
        let (caller, other) = (self.account(caller).await?, self.account(other).await?);
        if caller.id == other.id {
            return Ok(());
        }
        if caller.profile.aliases.len() + other.profile.aliases.len() + 2 > MOST_KEYS {
            return Err(LedgerError::TooManyKeys);
        }
        if self.are_kept_apart(&caller, &other).await? {
            return Err(LedgerError::NotTheMaker);
        }
        let mut name =
            Profile { name: other.profile.name.clone(), named: other.profile.named, ..Profile::default() };
        if let Some(own) = &caller.profile.name {
            name.set_name(Some(own), caller.profile.named);
        }
        // Moving the shorter history is less work, and nobody can tell which was moved.
        let played =
            |account: &Account| account.profile.games.values().map(|game| game.played).sum::<usize>();
        let (mut heir, mut alias) =
            if played(&caller) >= played(&other) { (caller, other) } else { (other, caller) };

        alias.profile.merged_into = Some(heir.id);
        heir.profile.absorbing = Some(alias.id);
        heir.profile.aliases.push(alias.id);
        heir.profile.aliases.append(&mut alias.profile.aliases);
        heir.profile.hidden |= alias.profile.hidden;
        heir.profile.set_name(name.name.as_deref(), name.named);
        let mut batch = self.records.batch();
        alias.save(&mut batch);
        Ok(self.commit(&heir, batch).await?)
    }

    pub(super) async fn absorb_some(&self, mut heir: Account, alias: PlayerId) -> Result<(), StoreError> {
        let mut alias = self.read_account(alias).await?;
        if alias.profile.merged_into != Some(heir.id) {
            return Err(StoreError::Conflict);
        }
        let mut batch = self.records.batch();
        if let Some((game, standing)) = alias.profile.games.clone().pop_first() {
            if standing.played > 0 {
                self.move_results(&mut heir, &mut alias, &game, &mut batch).await?;
            } else {
                standing.withdraw(alias.id, &game, &mut batch);
                alias.profile.games.remove(&game);
                self.rejoin_streak(&mut heir, &game, standing.streak, &mut batch).await?;
                alias.save(&mut batch);
                return self.commit_streak(&heir, &game, batch).await;
            }
        } else if !alias.profile.groups.is_empty() {
            let group = alias.profile.groups.remove(0);
            let heir_of = |player| if player == alias.id { heir.id } else { player };
            self.edit_members(&group, &mut batch, |members| follow_merges(members, heir_of)).await?;
            if !heir.profile.groups.contains(&group) {
                heir.profile.groups.push(group);
            }
        } else if !alias.profile.classes.is_empty() {
            self.inherit_class(alias.profile.classes.remove(0), &mut heir, alias.id, &mut batch).await?;
        } else {
            alias.profile = Profile { merged_into: Some(heir.id), ..Profile::default() };
            heir.profile.absorbing = None;
        }
        alias.save(&mut batch);
        self.commit(&heir, batch).await
    }

    async fn move_results(
        &self,
        heir: &mut Account,
        alias: &mut Account,
        game: &str,
        batch: &mut Batch,
    ) -> Result<(), StoreError> {
        let results = self.some_results(alias.id, game).await?;
        let rivals = Vec::from_iter(results.iter().map(|(result, _)| result.key(heir.id)));
        let places = Vec::from_iter(results.iter().flat_map(|(result, _)| result.listing_keys(alias.id)));
        let rivals = self.records.read_all::<ResultRecord>(&rivals).await?;
        let places = self.records.read_all::<Place>(&places).await?;
        let index = self.index().await;

        let (gaining, giving) = (heir.profile.standing(game), alias.profile.standing(game));
        for (((result, seen), rival), places) in results.into_iter().zip(rivals).zip(places.chunks(2)) {
            if !has_room(batch) {
                break;
            }
            batch.delete(result.key(alias.id), seen);
            result.delist(alias.id, giving, batch);
            giving.played = giving.played.saturating_sub(1);
            match rival.value {
                Some(earlier) if earlier.at <= result.at => {
                    result.count(-1, batch);
                    continue;
                }
                Some(later) => {
                    later.count(-1, batch);
                    later.delist(heir.id, gaining, batch);
                }
                None => gaining.played += 1,
            }
            batch.put(result.key(heir.id), &result, rival.seen);
            // A closed day that was played without a name stays that way.
            let is_open = index.calendar_or_daily(game).is_open(result.date, self.now());
            let listed =
                if is_open { gaining.listed } else { places.iter().any(|place| place.value.is_some()) };
            if listed {
                result.enlist(heir.id, batch);
            }
        }
        Ok(())
    }

    async fn rejoin_streak(
        &self,
        heir: &mut Account,
        game: &str,
        inherited: Option<Streak>,
        batch: &mut Batch,
    ) -> Result<(), StoreError> {
        let history = self.history(heir, game).await?;
        let standing = heir.profile.standing(game);
        let known = self.index().await.calendar(game).cloned();
        let calendar =
            known.unwrap_or_else(|| implied_calendar(&history, standing.streak.into_iter().chain(inherited)));
        standing.withdraw(heir.id, game, batch);
        standing.recount(&history, &calendar);
        standing.post(heir.id, game, batch);
        Ok(())
    }
}
