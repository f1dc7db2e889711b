//! Groups. A group is only a list of members; its boards are worked out from their results when read.

use serde::Deserialize;

use super::{Account, Group, GroupRecord, Ledger, LedgerError, Member, keys};
use crate::store::{Batch, Expect, StoreError, Stored, retry};
use crate::{PlayerId, random};

/// The most members in a group.
pub const MOST_MEMBERS: usize = 50;
/// The most groups that a player can make or join.
pub const MOST_GROUPS: usize = 20;

const ID_BYTES: usize = 12;

/// Changes to a group or a class. What is `None` stays as it is.
#[derive(Default, Deserialize)]
pub(crate) struct Amendment {
    pub name: Option<String>,
    pub locked: Option<bool>,
    pub game: Option<String>,
    /// The [`Member::id`] of the one who takes over a group.
    pub maker: Option<String>,
}

pub(super) fn new_group_id() -> String {
    random::token::<ID_BYTES>()
}

/// Anything else might be too long for a key.
pub(super) fn is_group_id(id: &str) -> bool {
    id.len() == ID_BYTES * 2
}

impl Ledger {
    pub(crate) async fn group_record(&self, id: &str) -> Result<GroupRecord, LedgerError> {
        Ok(self.read_group(id).await?.0)
    }

    pub(crate) async fn group_records(&self, account: &Account) -> Result<Vec<GroupRecord>, StoreError> {
        let keys: Vec<_> = account.profile.groups.iter().map(|id| keys::group(id)).collect();
        Ok(self.records.read_all(&keys).await?.into_iter().filter_map(|stored| stored.value).collect())
    }

    /// Makes a group, and says whether it is new. A maker has only one of each name, so a repeat is harmless.
    pub(crate) async fn make_group_for(
        &self,
        maker: PlayerId,
        name: &str,
        game: Option<&str>,
        nickname: Option<&str>,
    ) -> Result<(GroupRecord, bool), LedgerError> {
        retry(|| async {
            let mut account = self.account(maker).await?;
            let groups = self.group_records(&account).await?;
            if let Some(made) =
                groups.into_iter().find(|group| group.name == name && group.is_maker(account.id))
            {
                return Ok((made, false));
            }
            let members = vec![Member::new(account.id, nickname.map(str::to_owned))];
            let group = Group { id: new_group_id(), name: name.to_owned(), locked: false, members };
            let record = GroupRecord { group, game: game.map(str::to_owned) };
            enrol(&mut account, &record)?;
            self.commit_group(&account, &record, Expect::Absent).await?;
            Ok((record, true))
        })
        .await
    }

    /// Adds a player to a group if they are not in it. `nickname` replaces theirs.
    pub(crate) async fn seat_member(
        &self,
        player: PlayerId,
        id: &str,
        nickname: Option<&Option<String>>,
    ) -> Result<GroupRecord, LedgerError> {
        retry(|| async {
            let mut account = self.account(player).await?;
            let (mut record, seen) = self.read_group(id).await?;
            let group = &mut record.group;
            match (group.seat(account.id), nickname) {
                (Some(_), None) => return Ok(record),
                (Some(seat), Some(nickname)) => group.members[seat].nickname.clone_from(nickname),
                (None, _) if group.locked => return Err(LedgerError::GroupLocked),
                (None, _) if group.members.len() >= MOST_MEMBERS => return Err(LedgerError::GroupFull),
                (None, _) => {
                    enrol(&mut account, group)?;
                    group.members.push(Member::new(account.id, nickname.cloned().flatten()));
                }
            }
            self.commit_group(&account, &record, seen).await?;
            Ok(record)
        })
        .await
    }

    /// Lets the maker change a group. `None`, and no change, if the one who should take over is not a member.
    pub(crate) async fn amend_group_by(
        &self,
        caller: PlayerId,
        id: &str,
        amendment: &Amendment,
    ) -> Result<Option<GroupRecord>, LedgerError> {
        retry(|| async {
            let account = self.account(caller).await?;
            let (GroupRecord { mut group, game }, seen) = self.read_group(id).await?;
            let heir = match &amendment.maker {
                Some(heir) => group.members.iter().position(|member| member.id == *heir),
                None => Some(0),
            };
            if !group.is_maker(account.id) {
                // Handing over may be sent twice.
                let is_done =
                    amendment.maker.is_some() && heir == Some(0) && group.seat(account.id) == Some(1);
                return if is_done {
                    Ok(Some(GroupRecord { group, game }))
                } else {
                    Err(LedgerError::NotTheMaker)
                };
            }
            let Some(heir) = heir else { return Ok(None) };
            group.members[..=heir].rotate_right(1);
            group.name = amendment.name.clone().unwrap_or(group.name);
            group.locked = amendment.locked.unwrap_or(group.locked);
            let record = GroupRecord { group, game: amendment.game.clone().or(game) };
            self.commit_group(&account, &record, seen).await?;
            Ok(Some(record))
        })
        .await
    }

    /// Lets the maker end a group for all its members. One that is gone is no error.
    pub(crate) async fn end_group(&self, caller: PlayerId, id: &str) -> Result<(), LedgerError> {
        retry(|| async {
            let caller = self.account(caller).await?.id;
            let (group, seen) = match self.read_group(id).await {
                Err(LedgerError::UnknownGroup) => return Ok(()),
                read => read?,
            };
            if !group.is_maker(caller) {
                return Err(LedgerError::NotTheMaker);
            }
            let mut batch = self.records.batch();
            batch.delete(keys::group(id), seen);
            for player in group.players() {
                let mut member = self.read_account(player).await?;
                member.profile.groups.retain(|joined| joined != id);
                member.save(&mut batch);
            }
            Ok(self.records.commit(batch).await?)
        })
        .await
    }

    /// Empties the seat with this [`Member::id`], or with none the caller's own. An empty seat is no error.
    pub async fn leave_group(
        &self,
        caller: PlayerId,
        id: &str,
        member: Option<&str>,
    ) -> Result<(), LedgerError> {
        retry(|| async {
            let caller = self.account(caller).await?.id;
            let (mut group, seen) = match self.read_group(id).await {
                // The last member's leaving ends the group, and may be sent twice.
                Err(LedgerError::UnknownGroup) if member.is_none() => return Ok(()),
                read => read?,
            };
            let seat = match member {
                None => group.seat(caller),
                Some(id) => group.members.iter().position(|member| member.id == id),
            };
            if member.is_some() && !group.is_maker(caller) && (seat.is_none() || seat != group.seat(caller)) {
                return Err(LedgerError::NotTheMaker);
            }
            let Some(seat) = seat else { return Ok(()) };
            let mut leaver = self.account(group.group.members.remove(seat).player).await?;
            leaver.profile.groups.retain(|joined| joined != id);
            Ok(self.commit_group(&leaver, &group, seen).await?)
        })
        .await
    }

    /// Changes a group's members as part of a change to a player.
    pub(super) async fn edit_members(
        &self,
        id: &str,
        batch: &mut Batch,
        edit: impl FnOnce(&mut Vec<Member>),
    ) -> Result<(), StoreError> {
        if let Stored::<GroupRecord> { value: Some(mut record), seen } =
            self.records.read(&keys::group(id)).await?
        {
            edit(&mut record.group.members);
            record.save(seen, batch);
        }
        Ok(())
    }

    async fn read_group(&self, id: &str) -> Result<(GroupRecord, Expect), LedgerError> {
        if !is_group_id(id) {
            return Err(LedgerError::UnknownGroup);
        }
        let Stored { value, seen } = self.records.read(&keys::group(id)).await?;
        Ok((value.ok_or(LedgerError::UnknownGroup)?, seen))
    }

    async fn commit_group(
        &self,
        account: &Account,
        group: &GroupRecord,
        seen: Expect,
    ) -> Result<(), StoreError> {
        let mut batch = self.records.batch();
        group.save(seen, &mut batch);
        self.commit(account, batch).await
    }
}

fn enrol(account: &mut Account, group: &Group) -> Result<(), LedgerError> {
    if account.profile.groups.len() >= MOST_GROUPS {
        return Err(LedgerError::TooManyGroups);
    }
    account.profile.groups.push(group.id.clone());
    Ok(())
}
