//! What Fours asks of a game's folder.

use serde::{Deserialize, Serialize};

use super::composer::FoursComposer;
use super::{FOUR, Puzzle, row, written};
use crate::{Column, Composer, Dealer, DeckList, Flaw, Hand, Item, ListShape, OptionFlaws, Stock, Written};

/// Fours has no keys in `game.toml`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Options {}

/// Deals Fours from a list of groups.
#[derive(Debug)]
#[non_exhaustive]
pub struct FoursDealer;

impl Dealer for FoursDealer {
    type Options = Options;
    type Puzzle = Puzzle;

    const DECK: Option<DeckList> = Some(DeckList { folder: "groups", shape: ListShape::Table });
    const COLUMNS: &'static [Column] = row::COLUMNS;
    const WRITTEN: Option<Written> = Some(Written::Items { most: FOUR, version: 1 });
    const COMPOSES: bool = true;

    fn new(_: Options) -> Result<Self, OptionFlaws> {
        Ok(Self)
    }

    fn hand_size(&self) -> usize {
        FOUR
    }

    fn item(&self, raw: Item) -> Result<Item, Flaw> {
        row::check(raw)
    }

    fn doubts(&self, item: &Item) -> Vec<Flaw> {
        row::doubts(item)
    }

    fn composer<'a>(&'a self, stock: Stock<'a>) -> Result<Box<dyn Composer<Puzzle> + 'a>, Flaw> {
        Ok(Box::new(FoursComposer::new(stock.pool)?))
    }

    fn check_written(&self, items: &[&Item]) -> Result<(), Flaw> {
        written::groups(items, &[]).map(drop)
    }

    /// Only a written day has a hand.
    fn prepare<'a>(&'a self, _: Stock<'a>) -> impl Fn(Hand<'_>) -> Puzzle + Sync + 'a {
        |mut hand: Hand<'_>| {
            let groups =
                written::groups(hand.items, &[]).expect("a written day is checked before it is made");
            Puzzle::lay_out(groups, &mut hand.stream)
        }
    }
}
