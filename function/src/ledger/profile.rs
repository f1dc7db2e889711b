//! A player's profile, as it is stored.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::is_default;
use crate::PlayerId;

/// The most keys that can lead to one player.
pub const MOST_KEYS: usize = 32;

/// What is kept about a player, their results aside. Defaults are left out, to stay within one write unit.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// The name on public boards.
    #[serde(skip_serializing_if = "is_default")]
    pub name: Option<String>,
    /// The Unix time at which it was set, unless that was before such times were kept.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) named: Option<i64>,
    /// Whether the publisher has hidden the player's names, present and future.
    #[serde(skip_serializing_if = "is_default")]
    pub hidden: bool,
    /// The games played.
    #[serde(skip_serializing_if = "is_default")]
    pub games: BTreeMap<String, Standing>,
    /// The ids of their groups, in the order joined.
    #[serde(skip_serializing_if = "is_default")]
    pub groups: Vec<String>,
    /// The same for their classes.
    #[serde(skip_serializing_if = "is_default")]
    pub classes: Vec<String>,
    /// The other keys that lead here.
    #[serde(skip_serializing_if = "is_default")]
    pub aliases: Vec<PlayerId>,
    /// Where this key leads, if it is an alias.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) merged_into: Option<PlayerId>,
    /// An alias that still has results or groups to hand over.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) absorbing: Option<PlayerId>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) erasing: bool,
}

/// A player's record in one game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    /// How many results there are.
    pub played: usize,
    /// The longest streak.
    pub best: u32,
    /// The latest streak.
    pub streak: Option<Streak>,
    /// Whether that streak and the open dates' results are on the lists of leaders.
    pub(super) listed: bool,
    /// Whether any of the player's places was ever moved to the back of its list, and so may be there.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) was_set_back: bool,
    /// Whether a new name has yet to bring such places forward.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) is_recalled: bool,
}

/// A run of consecutive puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Streak {
    /// Its last date.
    pub last: NaiveDate,
    /// How many puzzles it has.
    pub length: u32,
    /// When that date's result came, which orders equal leaders.
    pub(crate) at: i64,
}

impl Profile {
    /// The name that others may see.
    pub fn public_name(&self) -> Option<&str> {
        self.name.as_deref().filter(|_| !self.hidden)
    }

    pub(super) fn standing(&mut self, game: &str) -> &mut Standing {
        let listed = self.public_name().is_some();
        self.games.entry(game.to_owned()).or_insert(Standing { listed, ..Standing::default() })
    }
}
