//! What one player may know of a match. Nothing here can hold another's rack or a tile of the pool.

use serde::Serialize;

use super::{Deed, Ending, Grid, Match, Seat, Tile};

/// A seat as it looks from across the table.
#[derive(Debug, Serialize)]
pub struct Neighbour {
    /// How many tiles it holds.
    pub tiles: usize,
    /// Whether it has laid tiles yet.
    pub opened: bool,
    /// Whether its player has left.
    pub resigned: bool,
    /// What its rack counts, once the match is over.
    pub points: Option<u32>,
}

/// A match from one seat.
#[derive(Debug, Serialize)]
pub struct Sight<'a> {
    /// That seat's tiles.
    pub rack: &'a [Tile],
    /// Every seat, that one included.
    pub seats: Vec<Neighbour>,
    /// How many tiles are left to draw.
    pub pool: usize,
    /// The tiles played.
    pub table: &'a Grid,
    /// The seat that is to move.
    pub turn: usize,
    /// The latest deed of each player who has acted, oldest first.
    pub recent: &'a [Deed],
    /// How it ended, once it has.
    pub ending: Option<&'a Ending>,
}

impl Match {
    /// The match as the player in `seat` sees it.
    pub fn sight(&self, seat: usize) -> Sight<'_> {
        let ending = self.ending.as_ref();
        let neighbour = |seat: &Seat| Neighbour {
            tiles: seat.rack.len(),
            opened: seat.opened,
            resigned: seat.resigned,
            points: ending.map(|_| seat.points()),
        };
        Sight {
            rack: &self.seats[seat].rack,
            seats: self.seats.iter().map(neighbour).collect(),
            pool: self.pool.len(),
            table: &self.table,
            turn: self.turn,
            recent: &self.recent,
            ending,
        }
    }
}
