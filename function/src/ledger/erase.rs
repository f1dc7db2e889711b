//! Erasing a player, a batch at a time.

use super::{Account, Ledger, Profile, has_room, keys};
use crate::PlayerId;
use crate::days::has_closed;
use crate::store::{Batch, Expect, StoreError};

impl Ledger {
    /// Erases all that the ledger keeps about a player. The name goes first, and so leaves every board at once.
    pub(crate) async fn erase(&self, player: PlayerId) -> Result<(), StoreError> {
        let begin = |profile: &mut Profile| {
            profile.erasing = *profile != Profile::default();
            profile.set_name(None, None);
        };
        self.amend(player, begin).await.map(drop)
    }

    pub(super) async fn erase_some(&self, mut account: Account) -> Result<(), StoreError> {
        if let Some(id) = account.profile.classes.last() {
            return self.erase_seat(&account, id).await;
        }
        let mut batch = self.records.batch();
        if let Some(id) = account.profile.groups.pop() {
            self.edit_members(&id, &mut batch, |members| {
                members.retain(|member| member.player != account.id);
            })
            .await?;
        } else if let Some(game) = account.profile.games.keys().next().cloned() {
            self.erase_results(&mut account, &game, &mut batch).await?;
        } else {
            batch.delete(keys::report(account.id), Expect::Anything);
            for alias in std::mem::take(&mut account.profile).aliases {
                batch.delete(keys::report(alias), Expect::Anything);
                batch.delete(keys::profile(alias), Expect::Anything);
            }
        }
        self.commit(&account, batch).await
    }

    async fn erase_results(
        &self,
        account: &mut Account,
        game: &str,
        batch: &mut Batch,
    ) -> Result<(), StoreError> {
        let (id, index) = (account.id, self.index().await);
        let standing = account.profile.standing(game);
        standing.withdraw(id, game, batch);
        standing.streak = None;
        for (result, seen) in self.some_results(id, game).await? {
            if !has_room(batch) {
                break;
            }
            batch.delete(result.key(id), seen);
            result.delist(id, standing, batch);
            // An open date can be played again, and would then count the player twice.
            if !has_closed(index.calendar_or_daily(game), result.date, self.now()) {
                result.count(-1, batch);
            }
            standing.played = standing.played.saturating_sub(1);
        }
        if standing.played == 0 {
            account.profile.games.remove(game);
        }
        Ok(())
    }
}
