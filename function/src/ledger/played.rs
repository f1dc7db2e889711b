//! A finished game, and what it adds to its day's tallies.

use almanac_games::Order;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use super::{is_default, keys};
use crate::PlayerId;
use crate::store::{Batch, Key};

/// A game's moves, kept as JSON text: a group's month is 1,550 games, and a tree of values takes many times the room.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Moves(Box<RawValue>);

impl Moves {
    /// Writes them out.
    pub fn new(moves: &[Value]) -> Self {
        Self(to_raw_value(moves).expect("they are JSON already"))
    }

    /// Whether they are these.
    pub fn are(&self, moves: &[Value]) -> bool {
        serde_json::from_str::<Vec<Value>>(self.0.get()).is_ok_and(|own| own == moves)
    }
}

/// A finished game that was replayed and found legal.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Played {
    /// The game.
    pub game: String,
    /// The day.
    pub date: NaiveDate,
    /// The puzzle's `id`.
    pub puzzle: String,
    /// The moves, as sent.
    pub moves: Moves,
    /// Whether in hard mode.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hard: bool,
    /// The score.
    pub score: u32,
    /// Whether it was won.
    pub won: bool,
    /// Which scores win.
    pub order: Order,
    /// In a game with questions, the places of those that were missed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub missed: Option<Vec<usize>>,
    /// When it arrived, in microseconds of Unix time.
    pub at: i64,
    /// Whether the publisher took it off the boards. It still holds its day, so it can't be sent again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub removed: bool,
}

impl Played {
    /// Adds the result to its day's tallies, or with -1 takes it out.
    pub(super) fn count(&self, amount: i64, batch: &mut Batch) {
        if self.removed {
            return;
        }
        batch.add(self.list(), self.score, amount);
        if let Some(missed) = &self.missed {
            for number in std::iter::once(0).chain(missed.iter().map(|&place| place as u32 + 1)) {
                batch.add(keys::misses(&self.game, self.date, &self.puzzle), number, amount);
            }
        }
    }

    pub(super) fn key(&self, player: PlayerId) -> Key {
        keys::result(player, &self.game, self.date)
    }

    pub(super) fn list(&self) -> String {
        keys::scores(&self.game, self.date)
    }
}
