//! An entry in a list of leaders.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Standing, is_default, keys};
use crate::PlayerId;
use crate::store::{Batch, Expect, Key};

/// Places sort as their keys do: best first, but for those that were set back.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Place {
    /// Whether it was moved behind all the others, because its name could not be shown.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_set_back: bool,
    #[serde(rename = "demerit")]
    pub sort_key: u32,
    /// Among regulars, it puts the longer streak first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tie_break: Option<u32>,
    pub at: i64,
    pub player: PlayerId,
    pub value: u32,
}

impl Place {
    pub fn new(sort_key: u32, at: i64, player: PlayerId, value: u32) -> Self {
        Self { is_set_back: false, sort_key, tie_break: None, at, player, value }
    }

    pub fn set_back(self) -> Self {
        Self { is_set_back: true, ..self }
    }

    pub fn key(&self, list: &str) -> Key {
        let behind = if self.is_set_back { "~" } else { "" };
        let tie_break = self.tie_break.map(|key| format!("/{key:08x}")).unwrap_or_default();
        keys::leader(list, &format!("{behind}{:08x}{tie_break}", self.sort_key), self.at, self.player)
    }

    pub fn enter(&self, list: &str, batch: &mut Batch) {
        batch.put(self.key(list), self, Expect::Anything);
    }

    /// `standing` is the player's in the list's game.
    pub fn leave(&self, list: &str, standing: &Standing, batch: &mut Batch) {
        batch.delete(self.key(list), Expect::Anything);
        if standing.was_set_back {
            batch.delete(self.set_back().key(list), Expect::Anything);
        }
    }
}

/// The public name of the rows that a result has, or the streak that it ends. It is made from nothing but the
/// microsecond `at` which the result arrived, so it says nothing of the player's key and outlasts a merge.
pub(crate) fn row_id(at: i64) -> String {
    hex::encode(&Sha256::digest(at.to_be_bytes())[..8])
}
