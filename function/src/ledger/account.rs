//! A player's account: finding it from any of their keys, and finishing what an earlier request began.

use super::{Ledger, MOST_KEYS, Profile, is_default, keys};
use crate::PlayerId;
use crate::store::{Batch, Expect, StoreError, Stored, retry};

/// A profile as it was read. A key that was never used has an empty one.
#[derive(Clone, Debug)]
pub struct Account {
    /// Whose it is. After a merge, this can differ from the key that led to it.
    pub id: PlayerId,
    /// The profile.
    pub profile: Profile,
    seen: Expect,
}

impl Account {
    fn new(id: PlayerId, stored: Stored<Profile>) -> Self {
        Self { id, profile: stored.value.unwrap_or_default(), seen: stored.seen }
    }

    /// Whether anything is stored.
    pub fn exists(&self) -> bool {
        self.seen != Expect::Absent
    }

    /// Whether `id` is the hash of one of this player's keys.
    pub fn has_key(&self, id: PlayerId) -> bool {
        self.id == id || self.profile.aliases.contains(&id)
    }

    /// Makes `batch` write the profile, and commit only if it is as it was read.
    pub(super) fn save(&self, batch: &mut Batch) {
        if is_default(&self.profile) {
            batch.delete(keys::profile(self.id), self.seen);
        } else {
            batch.put(keys::profile(self.id), &self.profile, self.seen);
        }
    }
}

impl Ledger {
    /// The player that `id` leads to, with any merge, erasure or change of name carried to its end.
    pub async fn account(&self, id: PlayerId) -> Result<Account, StoreError> {
        loop {
            if let Some(settled) = retry(|| self.advance(id)).await? {
                return Ok(settled);
            }
        }
    }

    /// The profile at each id as it stands, for showing names.
    pub async fn profiles(&self, ids: &[PlayerId]) -> Result<Vec<Profile>, StoreError> {
        Ok(self.read_accounts(ids).await?.into_iter().map(|account| account.profile).collect())
    }

    pub(super) async fn read_accounts(&self, ids: &[PlayerId]) -> Result<Vec<Account>, StoreError> {
        let keys: Vec<_> = ids.iter().map(|&id| keys::profile(id)).collect();
        let found = ids.iter().zip(self.records.read_all(&keys).await?);
        Ok(found.map(|(&id, stored)| Account::new(id, stored)).collect())
    }

    /// Commits one step of unfinished work, or gives the account if there is none.
    async fn advance(&self, id: PlayerId) -> Result<Option<Account>, StoreError> {
        let account = self.follow(id).await?;
        if account.profile.erasing {
            self.erase_some(account).await?;
        } else if let Some(game) = account.profile.wrongly_listed() {
            self.relist(account, &game).await?;
        } else if let Some(alias) = account.profile.absorbing {
            self.absorb_some(account, alias).await?;
        } else {
            return Ok(Some(account));
        }
        Ok(None)
    }

    async fn follow(&self, id: PlayerId) -> Result<Account, StoreError> {
        let mut account = self.read_account(id).await?;
        for _ in 0..MOST_KEYS {
            let Some(next) = account.profile.merged_into else { break };
            account = self.read_account(next).await?;
        }
        // Otherwise the player was erased, or merged again, between two of those reads.
        let arrived = account.profile.merged_into.is_none() && account.has_key(id);
        if arrived { Ok(account) } else { Err(StoreError::Conflict) }
    }

    pub(super) async fn read_account(&self, id: PlayerId) -> Result<Account, StoreError> {
        Ok(Account::new(id, self.records.read(&keys::profile(id)).await?))
    }

    /// Commits a change to a player.
    pub(super) async fn commit(&self, account: &Account, mut batch: Batch) -> Result<(), StoreError> {
        account.save(&mut batch);
        self.records.commit(batch).await
    }

    /// Changes a profile, and carries out what follows from that.
    pub(super) async fn amend(
        &self,
        id: PlayerId,
        change: impl Fn(&mut Profile),
    ) -> Result<Account, StoreError> {
        retry(|| async {
            let mut account = self.account(id).await?;
            let before = account.profile.clone();
            change(&mut account.profile);
            if account.profile == before { Ok(()) } else { self.commit(&account, self.records.batch()).await }
        })
        .await?;
        self.account(id).await
    }
}
