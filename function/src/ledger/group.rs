//! A group, as callers and the store know it.

use std::collections::BTreeSet;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::keys;
use crate::store::{Batch, Expect};
use crate::{PlayerId, random};

/// A family, a team or some friends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Group {
    /// The secret in its link.
    pub id: String,
    /// Its name.
    pub name: String,
    /// Whether it refuses new members.
    pub locked: bool,
    /// In the order joined. The first is the maker.
    pub members: Vec<Member>,
}

/// A player's seat in a group.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    /// What other members know the seat by. It says nothing of the player.
    pub id: String,
    /// The player's [`Account::id`](super::Account::id).
    pub player: PlayerId,
    /// Their name in this group.
    pub nickname: Option<String>,
}

impl Member {
    pub(super) fn new(player: PlayerId, nickname: Option<String>) -> Self {
        Self { id: random::token::<6>(), player, nickname }
    }
}

/// Puts each player's `heir` in their seat. One who would then have two keeps the earlier, so a maker stays the maker.
pub(super) fn follow_merges(members: &mut Vec<Member>, heir: impl Fn(PlayerId) -> PlayerId) {
    let mut seated = BTreeSet::new();
    members.retain_mut(|member| {
        member.player = heir(member.player);
        seated.insert(member.player)
    });
}

impl Group {
    /// A player's place in [`Self::members`].
    pub fn seat(&self, player: PlayerId) -> Option<usize> {
        self.members.iter().position(|member| member.player == player)
    }

    /// Whether a player is the maker.
    pub fn is_maker(&self, player: PlayerId) -> bool {
        self.seat(player) == Some(0)
    }

    /// The members' ids, in order.
    pub fn players(&self) -> Vec<PlayerId> {
        self.members.iter().map(|member| member.player).collect()
    }
}

/// A group as it is stored: with what [`Group`] has no field for.
#[derive(Serialize, Deserialize)]
pub(crate) struct GroupRecord {
    #[serde(flatten)]
    pub group: Group,
    /// The game that its pages open on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
}

impl Deref for GroupRecord {
    type Target = Group;

    fn deref(&self) -> &Group {
        &self.group
    }
}

impl GroupRecord {
    pub(super) fn save(&self, seen: Expect, batch: &mut Batch) {
        if self.members.is_empty() {
            batch.delete(keys::group(&self.id), seen);
        } else {
            batch.put(keys::group(&self.id), self, seen);
        }
    }
}
