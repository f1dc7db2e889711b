//! What a player did in their latest turn.

use serde::{Deserialize, Serialize};

use super::Tile;

/// What everyone saw a player do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deed {
    /// Who.
    pub seat: usize,
    /// How the turn ended.
    pub did: Did,
    /// The tiles that came onto the table.
    pub placed: Vec<Tile>,
    /// The cells that got a different tile.
    pub cells: Vec<usize>,
}

/// How a turn ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Did {
    /// Changed the table.
    Laid,
    /// Took a tile from the pool.
    Drew,
    /// Did neither.
    Passed,
    /// Left the match.
    Resigned,
}
