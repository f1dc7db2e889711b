//! The types that know only the first five kinds. Callers match them exhaustively, so they can't grow. Each is exported
//! at the path where it was released.

use std::str::FromStr;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::{KindId, KindVisitor, Order, Referee, UnknownKind, blocks, quiz, reverse, rummy, word};

/// One of the first five kinds. [`KindId`] names every kind. It reads and writes as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub enum AnyKind {
    /// [`word::Word`]
    Word,
    /// [`reverse::Reverse`]
    Reverse,
    /// [`quiz::Quiz`]
    Quiz,
    /// [`blocks::Blocks`]
    Blocks,
    /// [`rummy::Rummy`]
    Rummy,
}

impl AnyKind {
    const ALL: [Self; 5] = [Self::Word, Self::Reverse, Self::Quiz, Self::Blocks, Self::Rummy];

    /// The name of each.
    pub const NAMES: &[&str] = KindId::NAMES.split_at(Self::ALL.len()).0;

    /// The name in `game.toml` and `puzzle.json`.
    pub fn name(self) -> &'static str {
        KindId::from(self).name()
    }

    /// Which scores win.
    pub fn order(self) -> Order {
        KindId::from(self).order()
    }

    /// Calls generic code with this kind's type.
    pub fn visit<V: KindVisitor>(self, visitor: V) -> V::Output {
        match self {
            Self::Word => visitor.visit::<word::Word>(),
            Self::Reverse => visitor.visit::<reverse::Reverse>(),
            Self::Quiz => visitor.visit::<quiz::Quiz>(),
            Self::Blocks => visitor.visit::<blocks::Blocks>(),
            Self::Rummy => visitor.visit::<rummy::Rummy>(),
        }
    }

    /// Reads the `puzzle` of a `puzzle.json` of this kind.
    pub fn referee(self, puzzle: &serde_json::Value) -> serde_json::Result<Box<dyn Referee>> {
        KindId::from(self).referee(puzzle)
    }
}

impl From<AnyKind> for KindId {
    fn from(kind: AnyKind) -> Self {
        Self::ALL[kind as usize]
    }
}

impl FromStr for AnyKind {
    type Err = UnknownKind;

    fn from_str(name: &str) -> Result<Self, UnknownKind> {
        Self::ALL.into_iter().find(|kind| kind.name() == name).ok_or_else(|| UnknownKind(name.to_owned()))
    }
}

impl TryFrom<String> for AnyKind {
    type Error = UnknownKind;

    fn try_from(name: String) -> Result<Self, UnknownKind> {
        name.parse()
    }
}

impl From<AnyKind> for &'static str {
    fn from(kind: AnyKind) -> Self {
        kind.name()
    }
}

/// A [`DayFile`](crate::published::DayFile) of one of the kinds that [`AnyKind`] names.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PuzzleFile<P = serde_json::Value> {
    /// See [`FORMAT`](crate::published::FORMAT).
    pub format: u32,
    /// The game's folder name.
    pub game: String,
    /// The kind.
    pub kind: AnyKind,
    /// The day.
    pub date: NaiveDate,
    /// 1 on the game's first day.
    pub number: u32,
    /// The fingerprint of what decides play.
    pub id: String,
    /// The kind's own [`Puzzle`](crate::Kind::Puzzle).
    pub puzzle: P,
}
