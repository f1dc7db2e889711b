//! A match between two to four players.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::deed::{Deed, Did};
use super::grid::Grid;
use super::tile::{Heap, JOKERS, Tile};
use super::turn::{Illegal, check_opening, check_table, rack_after};
use crate::{OptionFlaws, Stream};

/// How many can play.
pub const PLAYERS: RangeInclusive<usize> = 2..=4;
/// Tiles dealt to each rack.
const RACK: usize = 14;
/// The highest opening minimum.
const HIGHEST_OPENING: u32 = 50;

/// What the players agree on before a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    /// Jokers in the set.
    pub jokers: u8,
    /// Whether a run may end 13, 1.
    pub wrap: bool,
    /// The points that a player's first melds must make, from the rack alone. 0 is no minimum.
    pub opening: u32,
    /// Whether to check nothing but turns, as with real tiles.
    pub open_table: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self { jokers: JOKERS, wrap: true, opening: 0, open_table: false }
    }
}

impl Rules {
    /// Everything that is out of range.
    pub fn flaws(&self) -> OptionFlaws {
        let mut flaws = OptionFlaws::default();
        flaws.within("jokers", self.jokers, 0..=JOKERS);
        flaws.within("opening", self.opening, 0..=HIGHEST_OPENING);
        flaws
    }
}

/// What a player does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum Action {
    /// Ends the turn by leaving the table like this.
    Lay {
        /// The whole table.
        table: Grid,
    },
    /// Ends the turn by taking a tile from the pool, or by passing once that is empty.
    Draw {
        /// The whole table, which only an open table lets differ.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        table: Option<Grid>,
    },
    /// Leaves the match, in or out of turn.
    Resign,
}

/// One player's part of a match.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    /// The tiles held, in order.
    pub rack: Vec<Tile>,
    /// Whether the player has laid tiles yet.
    pub opened: bool,
    /// Whether the player has passed since anyone last placed a tile.
    pub passed: bool,
    /// Whether the player has left. Their tiles stay out of play.
    pub resigned: bool,
}

impl Seat {
    /// What the rack counts against its holder.
    pub fn points(&self) -> u32 {
        self.rack.iter().map(|tile| tile.points()).sum()
    }
}

/// How a match ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    /// Why.
    pub reason: Reason,
    /// The seats that won. Equal lowest racks share the win.
    pub winners: Vec<usize>,
}

/// Why a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// A player placed their last tile.
    EmptyRack,
    /// The pool was empty and everyone passed.
    LowestRack,
    /// Everyone else resigned.
    LastPlayer,
}

/// A whole match, secrets included. The function stores this, so its fields are a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    /// What was agreed.
    pub rules: Rules,
    /// The players, in the order of play.
    pub seats: Vec<Seat>,
    /// The tiles not yet drawn; the last is next.
    pub pool: Vec<Tile>,
    /// The tiles played.
    pub table: Grid,
    /// The seat that is to move.
    pub turn: usize,
    /// The latest deed of each player who has acted, oldest first.
    pub recent: Vec<Deed>,
    /// How it ended, once it has.
    pub ending: Option<Ending>,
}

impl Match {
    /// Shuffles, deals to a number of [`PLAYERS`], and draws who starts.
    pub fn deal(rules: Rules, players: usize, stream: &mut Stream) -> Self {
        assert!(PLAYERS.contains(&players), "a match has two to four players");
        let mut pool: Vec<_> = Heap::set(rules.jokers).tiles().collect();
        stream.shuffle(&mut pool);
        let seats = (0..players)
            .map(|_| {
                let mut rack = pool.split_off(pool.len() - RACK);
                rack.sort();
                Seat { rack, ..Seat::default() }
            })
            .collect();
        let turn = stream.below(players);
        Self { rules, seats, pool, table: Grid::default(), turn, recent: Vec::new(), ending: None }
    }

    /// Carries out the action of the player in `seat`. A refused action changes nothing.
    pub fn act(&mut self, seat: usize, action: &Action) -> Result<(), Illegal> {
        if self.ending.is_some() || self.seats.get(seat).is_some_and(|seat| seat.resigned) {
            return Err(Illegal::GameOver);
        }
        let (table, pool) = (self.table.clone(), self.pool.len());
        match action {
            Action::Resign if seat < self.seats.len() => self.seats[seat].resigned = true,
            Action::Lay { table } if seat == self.turn => self.lay(table)?,
            Action::Draw { table } if seat == self.turn => self.draw(table.as_ref())?,
            _ => return Err(Illegal::OutOfTurn),
        }
        let (placed, cells) = self.table.changes_from(&table);
        let did = match action {
            Action::Resign => Did::Resigned,
            _ if self.pool.len() < pool => Did::Drew,
            _ if self.table == table => Did::Passed,
            _ => Did::Laid,
        };
        self.recent.retain(|deed| deed.seat != seat);
        self.recent.push(Deed { seat, did, placed, cells });
        self.ending = self.decide();
        if self.ending.is_none() && seat == self.turn {
            let next = self.playing().find(|&next| next > seat).or(self.playing().next());
            self.turn = next.unwrap_or(seat);
        }
        Ok(())
    }

    fn lay(&mut self, table: &Grid) -> Result<(), Illegal> {
        let (Rules { wrap, opening, open_table, .. }, seat) = (self.rules, &self.seats[self.turn]);
        let (before, after) = (self.table.groups(), table.groups());
        let rack = rack_after(&before, &seat.rack, &after)?;
        let placed = rack.len() < seat.rack.len();
        if !open_table {
            check_table(&before, &after, wrap)?;
            if !placed {
                return Err(Illegal::NothingPlaced);
            }
            if !seat.opened && opening > 0 {
                check_opening(&before, &after, wrap, opening)?;
            }
        }
        if placed {
            self.seats.iter_mut().for_each(|seat| seat.passed = false);
        }
        let seat = &mut self.seats[self.turn];
        seat.rack = rack;
        seat.opened |= placed;
        seat.passed = !placed && self.pool.is_empty();
        self.table = table.clone();
        Ok(())
    }

    fn draw(&mut self, table: Option<&Grid>) -> Result<(), Illegal> {
        match table.filter(|&table| *table != self.table) {
            Some(table) if self.rules.open_table => self.lay(table)?,
            Some(_) => return Err(Illegal::DrawAfterLaying),
            None => self.seats[self.turn].passed = self.pool.is_empty(),
        }
        let rack = &mut self.seats[self.turn].rack;
        rack.extend(self.pool.pop());
        rack.sort();
        Ok(())
    }

    fn playing(&self) -> impl Iterator<Item = usize> {
        (0..self.seats.len()).filter(|&seat| !self.seats[seat].resigned)
    }

    fn decide(&self) -> Option<Ending> {
        let reason = if self.playing().count() == 1 {
            Reason::LastPlayer
        } else if self.playing().any(|seat| self.seats[seat].rack.is_empty()) {
            Reason::EmptyRack
        } else if self.playing().all(|seat| self.seats[seat].passed) {
            Reason::LowestRack
        } else {
            return None;
        };
        let lowest = self.playing().map(|seat| self.seats[seat].points()).min()?;
        let winners = self.playing().filter(|&seat| self.seats[seat].points() == lowest).collect();
        Some(Ending { reason, winners })
    }
}
