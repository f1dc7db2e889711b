//! The most tiles that one turn can place.
//!
//! Dynamic programming over the numbers: `search` decides, from 1 upwards, how many runs of each colour cross a
//! number and how many sets it has, and `arrange` turns those decisions into melds. The wrap is a fourteenth
//! number, which is lent some of the 1s.

mod arrange;
mod search;

use serde::Serialize;

use self::search::Search;
use super::meld::HIGH_ONE;
use super::tile::{COLOURS, COPIES, Heap, JOKERS, NUMBERS, Tile};

/// A best turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Solution {
    /// How many tiles leave the rack.
    pub placed: usize,
    /// The whole table afterwards, each meld in the order in which it lies.
    pub melds: Vec<Vec<Tile>>,
}

/// Why a position is not one of this game.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Unsolvable {
    #[error("there are {count} copies of {tile}, and a set has only {COPIES}")]
    TooManyCopies { tile: Tile, count: usize },
    #[error("there are {count} jokers, and a set has only {JOKERS}")]
    TooManyJokers { count: usize },
    #[error("the tiles on the table can't be arranged into melds")]
    TableNotMelded,
}

/// Places as many of the rack's tiles as possible, rearranging the table freely. Tiles come in any order.
pub fn solve(table: &[Tile], rack: &[Tile], wrap: bool) -> Result<Solution, Unsolvable> {
    let (laid, all): (Heap, Heap) = (table.iter().collect(), table.iter().chain(rack).collect());
    if let Some(tile) = all.without(&Heap::set(JOKERS)).tiles().next() {
        let count = table.iter().chain(rack).filter(|&&other| other == tile).count();
        return Err(match tile {
            Tile::JOKER => Unsolvable::TooManyJokers { count },
            tile => Unsolvable::TooManyCopies { tile, count },
        });
    }
    // A table that only the rack could mend was never legal.
    let (_, as_it_is) = best(&laid, &laid, 0, wrap).ok_or(Unsolvable::TableNotMelded)?;
    let better = (rack.len() as u8).checked_sub(1).and_then(|most_left| best(&laid, &all, most_left, wrap));
    Ok(match better {
        Some((left, melds)) => Solution { placed: rack.len() - usize::from(left), melds },
        None => Solution { placed: 0, melds: as_it_is },
    })
}

/// Melds with all of `laid` and the most of `all`, and how many tiles they leave, if that is at most `most_left`.
fn best(laid: &Heap, all: &Heap, most_left: u8, wrap: bool) -> Option<(u8, Vec<Vec<Tile>>)> {
    let mut searches: Vec<_> = Counts::each(laid, all, wrap).into_iter().map(Search::new).collect();
    (0..=most_left).find_map(|left| {
        searches.iter_mut().find_map(|search| {
            let plan = search.plan(left)?;
            Some((left, arrange::melds(search.counts(), &plan, laid, wrap)))
        })
    })
}

/// The tiles of one number.
#[derive(Clone, Copy, Debug, Default)]
struct Column {
    /// How many of each colour may be used.
    may: [u8; COLOURS],
    /// How many of those must be.
    must: [u8; COLOURS],
}

/// How many there are of each tile to meld.
#[derive(Clone, Debug)]
struct Counts {
    /// By number, with empty columns past the last so that the search can look ahead.
    columns: [Column; HIGH_ONE as usize + 3],
    jokers: u8,
}

impl Counts {
    /// The counts as they are, and with the wrap one more for each way of lending 1s to the ends of runs.
    fn each(laid: &Heap, all: &Heap, wrap: bool) -> Vec<Self> {
        let mut plain = Self { columns: Default::default(), jokers: all.count(Tile::JOKER) };
        for number in 1..=NUMBERS {
            let held = |heap: &Heap| std::array::from_fn(|colour| heap.count(Tile::new(colour, number)));
            plain.columns[usize::from(number)] = Column { may: held(all), must: held(laid) };
        }
        let mut ways = vec![plain];
        for colour in (0..COLOURS).filter(|_| wrap) {
            let mut next = 0;
            while let Some(counts) = ways.get(next) {
                ways.extend(counts.lend_one(colour));
                next += 1;
            }
        }
        ways
    }

    /// Moves a 1 to after 13, if there is one and the 12 and 13 that it needs can be found.
    fn lend_one(&self, colour: usize) -> Option<Self> {
        let mut counts = self.clone();
        let [_, low, .., twelves, thirteens, high, _, _] = &mut counts.columns;
        low.may[colour] = low.may[colour].checked_sub(1)?;
        low.must[colour] = low.must[colour].saturating_sub(1);
        high.may[colour] += 1;
        high.must[colour] += 1;
        let short = |column: &Column| -> u8 {
            high.may.iter().zip(column.may).map(|(runs, tiles)| runs.saturating_sub(tiles)).sum()
        };
        (short(twelves) + short(thirteens) <= self.jokers).then_some(counts)
    }
}

/// What is decided for one number.
#[derive(Clone, Copy, Debug, Default)]
struct Step {
    /// How many runs of each colour cross it.
    runs: [u8; COLOURS],
    /// How many sets it has.
    sets: u8,
}
