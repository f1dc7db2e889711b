//! Fours: sixteen words hide four groups of four.

mod composer;
mod dealer;
mod draft;
mod list;
mod row;
mod rules;
mod splits;
mod written;

use serde::{Deserialize, Serialize};

pub use self::dealer::{FoursDealer, Options};
pub use self::rules::{Fours, Illegal, Verdict};
use crate::Stream;

/// The words in a group, the groups in a puzzle, and the levels.
const FOUR: usize = 4;
const TILES: usize = FOUR * FOUR;
/// Two shuffles in three give nothing away, so these all fail once in billions of days.
const SHUFFLES: usize = 20;

/// A day of Fours.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Puzzle {
    /// The words as they are laid out, row by row.
    pub tiles: [String; TILES],
    /// The answer, in the order of the levels.
    pub groups: [Group; FOUR],
}

/// Four tiles that belong together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Group {
    /// What they have in common.
    pub title: String,
    /// The tiles.
    pub words: [String; FOUR],
    /// Its place in the puzzle by how hard it is, from 1 to 4.
    pub level: u8,
}

impl Puzzle {
    /// Shuffles the tiles of groups that have their list's levels. A level is a colour, so each gets its own.
    fn lay_out(mut groups: [Group; FOUR], stream: &mut Stream) -> Self {
        groups.sort_by_key(|group| group.level);
        groups.iter_mut().zip(1..).for_each(|(group, level)| group.level = level);
        let mut order: [usize; TILES] = std::array::from_fn(|tile| tile);
        for _ in 0..SHUFFLES {
            stream.shuffle(&mut order);
            if !order.chunks(FOUR).any(gives_a_group_away) {
                break;
            }
        }
        Self { tiles: order.map(|tile| groups[tile / FOUR].words[tile % FOUR].clone()), groups }
    }

    /// For each tile, the place in `groups` of the one that has it.
    fn owners(&self) -> [Option<usize>; TILES] {
        self.tiles.each_ref().map(|tile| self.groups.iter().position(|group| group.words.contains(tile)))
    }
}

fn gives_a_group_away(row: &[usize]) -> bool {
    (0..FOUR).any(|group| row.iter().filter(|tile| *tile / FOUR == group).count() >= FOUR - 1)
}
