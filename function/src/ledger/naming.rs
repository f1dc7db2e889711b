//! Names. Lists of leaders hold only ids, so a new name shows everywhere at once; but only players with a name
//! are on them, so gaining or losing one moves the player on or off.

use super::result_record::ResultRecord;
use super::{Account, Ledger, Profile, keys};
use crate::PlayerId;
use crate::store::StoreError;

impl Profile {
    /// Gives the player a name that was chosen at the Unix time `named`. The name that they have stays as old as it is.
    pub(super) fn set_name(&mut self, name: Option<&str>, named: Option<i64>) {
        if self.name.as_deref() == name {
            self.named = self.named.min(named);
            return;
        }
        (self.name, self.named) = (name.map(str::to_owned), name.and(named));
        self.games.values_mut().for_each(|standing| standing.is_recalled = standing.was_set_back);
    }

    /// A game whose lists have not caught up with the name.
    pub(super) fn wrongly_listed(&self) -> Option<String> {
        let listed = self.public_name().is_some();
        let mut games = self.games.iter();
        games
            .find(|(_, standing)| standing.listed != listed || standing.is_recalled)
            .map(|(game, _)| game.clone())
    }
}

impl Ledger {
    /// Sets or clears a player's public name.
    pub async fn rename(&self, player: PlayerId, name: Option<&str>) -> Result<Account, StoreError> {
        self.amend(player, |profile| profile.set_name(name, Some(self.now().timestamp()))).await
    }

    /// Hides a player's names from everyone else, or shows them again.
    pub async fn set_hidden(&self, player: PlayerId, hidden: bool) -> Result<Account, StoreError> {
        self.amend(player, |profile| profile.hidden = hidden).await
    }

    pub(super) async fn relist(&self, mut account: Account, game: &str) -> Result<(), StoreError> {
        let (id, listed) = (account.id, account.profile.public_name().is_some());
        let mut batch = self.records.batch();
        let index = self.index().await;
        let open = index.calendar_or_daily(game).open_dates(self.now());
        let open = Vec::from_iter(open.map(|date| keys::result(id, game, date)));
        let standing = account.profile.standing(game);
        for result in
            self.records.read_all::<ResultRecord>(&open).await?.into_iter().filter_map(|read| read.value)
        {
            result.delist(id, standing, &mut batch);
            if listed {
                result.enlist(id, &mut batch);
            }
        }
        standing.withdraw(id, game, &mut batch);
        (standing.listed, standing.is_recalled) = (listed, false);
        standing.post(id, game, &mut batch);
        self.commit(&account, batch).await
    }
}
