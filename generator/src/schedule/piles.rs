//! What a day's hand is drawn from: the whole list or the units in focus, shuffled or as listed.

use std::collections::BTreeMap;

use almanac_games::Stream;

use super::deck::Deck;
use super::queue::{Queue, Turn};
use super::{Id, Period};
use crate::content::{DealRule, unit_of};

/// Some of a game's entries. Each order keeps its own place while the other is in force.
#[derive(Debug, Default)]
struct Pile {
    /// In ascending order.
    ids: Vec<Id>,
    deck: Deck,
    queue: Queue,
}

impl Pile {
    fn has(&self, id: Id) -> bool {
        self.ids.binary_search(&id).is_ok()
    }

    fn restock(&mut self, ids: Vec<Id>, turns: &[Turn]) {
        self.deck.restock(ids.clone());
        self.ids = ids;
        self.queue.restock(turns.iter().copied().filter(|(_, id)| self.has(*id)).collect());
    }

    fn deal(&mut self, rule: &DealRule, size: usize, pins: &[Id], stream: &mut Stream) -> Vec<Id> {
        if rule.listed { self.queue.deal(size) } else { self.deck.deal(size, pins, stream) }
    }
}

/// One unit's part in a day.
struct Share<'a> {
    pile: &'a mut Pile,
    pins: Vec<Id>,
    /// Pins included.
    size: usize,
}

impl Share<'_> {
    fn spare(&self) -> usize {
        self.pile.ids.len() - self.size
    }
}

fn spare(shares: &[Share<'_>]) -> usize {
    shares.iter().map(Share::spare).sum()
}

/// Gives out `count` places, so that each entry that is left is as likely as any other.
fn allot(shares: &mut [Share<'_>], count: usize, stream: &mut Stream) {
    for _ in 0..count {
        let mut draw = stream.below(spare(shares));
        for share in &mut *shares {
            let Some(rest) = draw.checked_sub(share.spare()) else {
                share.size += 1;
                break;
            };
            draw = rest;
        }
    }
}

/// A game's piles, as they stand after the days that were dealt so far.
#[derive(Debug, Default)]
pub(super) struct Piles {
    whole: Pile,
    /// Each unit that is in focus, or has been.
    units: BTreeMap<String, Pile>,
}

impl Piles {
    /// Takes up the entries of `period`, which comes after those before.
    pub fn restock(&mut self, period: &Period<'_>) {
        let focus = &period.options.dealing.focus;
        if focus.is_empty() {
            return self.whole.restock(period.cards.iter().map(|card| card.row.id).collect(), &period.turns);
        }
        let mut by_unit: BTreeMap<String, Vec<Id>> = BTreeMap::new();
        period
            .cards
            .iter()
            .for_each(|card| by_unit.entry(unit_of(&card.offered)).or_default().push(card.row.id));
        for unit in focus.keys() {
            self.units.entry(unit.clone()).or_default();
        }
        for (unit, pile) in &mut self.units {
            pile.restock(by_unit.remove(unit).unwrap_or_default(), &period.turns);
        }
    }

    /// Whether a shuffled deal could have `id` again by now.
    pub fn has_rested(&self, rule: &DealRule, id: Id) -> bool {
        let unit = self.units.values().find(|pile| !rule.focus.is_empty() && pile.has(id));
        rule.listed || unit.unwrap_or(&self.whole).deck.has_rested(id)
    }

    /// A day of at most `size` entries, its pins first.
    pub fn deal(&mut self, rule: &DealRule, size: usize, pins: &[Id], stream: &mut Stream) -> Vec<Id> {
        // In a listed game a pin only covers what was dealt, so that it moves no other day.
        let counted = if rule.listed { &[] } else { pins };
        let dealt = if rule.focus.is_empty() {
            self.whole.deal(rule, size, counted, stream)
        } else {
            self.deal_units(rule, size, counted, stream)
        };
        let others = dealt.into_iter().filter(|id| !pins.contains(id));
        pins.iter().copied().chain(others).take(size.max(pins.len())).collect()
    }

    fn deal_units(&mut self, rule: &DealRule, size: usize, pins: &[Id], stream: &mut Stream) -> Vec<Id> {
        let (mut focus, mut earlier) = (Vec::new(), Vec::new());
        for (unit, pile) in &mut self.units {
            let pins = Vec::from_iter(pins.iter().copied().filter(|id| pile.has(*id)));
            let shares = if rule.focus.contains_key(unit) { &mut focus } else { &mut earlier };
            shares.push(Share { pile, size: pins.len(), pins });
        }
        // Whichever side has too few, the other makes up for it.
        let room = size.saturating_sub(pins.len());
        let review =
            rule.review.saturating_sub(earlier.iter().map(|share| share.size).sum()).min(spare(&earlier));
        let from_focus = room.saturating_sub(review).min(spare(&focus));
        let from_earlier = (room - from_focus).min(spare(&earlier));
        allot(&mut focus, from_focus, stream);
        allot(&mut earlier, from_earlier, stream);
        let shares = focus.into_iter().chain(earlier);
        shares.flat_map(|share| share.pile.deal(rule, share.size, &share.pins, stream)).collect()
    }
}
