//! The walk through a game's days, in which each hand depends on all before it.

use chrono::NaiveDate;

use super::piles::Piles;
use super::{Id, Period, Row, Schedule};
use crate::content::Seed;

/// What the list gave one day, before any veto.
pub(crate) struct Hand {
    pub date: NaiveDate,
    pub number: u32,
    /// The pins come first.
    pub ids: Vec<Id>,
    /// The pins that the deck would not have dealt again so soon.
    pub early: Vec<Id>,
}

/// The last dates whose retirements and pins are heeded. Leaving some out shows which days they move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Heeded {
    pub retirements: NaiveDate,
    pub pins: NaiveDate,
}

impl Heeded {
    pub const ALL: Self = Self { retirements: NaiveDate::MAX, pins: NaiveDate::MAX };
}

impl Schedule {
    pub fn pins(&self, date: NaiveDate) -> &[Row] {
        self.catalogue.pins.get(&date).map_or(&[], Vec::as_slice)
    }

    /// Each period up to `last`, with the hands dealt in it. A day with no puzzle takes nothing from the list.
    pub fn hands<'a>(
        &'a self,
        seed: &'a Seed,
        last: NaiveDate,
        heeded: Heeded,
    ) -> impl Iterator<Item = (Period<'a>, Vec<Hand>)> {
        let mut piles = Piles::default();
        let mut days = self.calendar.numbered().take_while(move |(date, _)| *date <= last).peekable();
        self.periods(last, heeded.retirements).map(move |period| {
            piles.restock(&period);
            let (options, mut hands) = (period.options, Vec::new());
            while let Some((date, number)) = days.next_if(|(date, _)| *date <= period.through) {
                let mut hand = Hand { date, number, ids: Vec::new(), early: Vec::new() };
                if !options.days.is_written() && !self.spec.composes {
                    let pins = Vec::from_iter(
                        self.pins(date).iter().filter(|_| date <= heeded.pins).map(|pin| pin.id),
                    );
                    hand.early =
                        pins.iter().copied().filter(|id| !piles.has_rested(&options.dealing, *id)).collect();
                    let mut stream = seed.stream(&self.slug, date, "deck");
                    hand.ids = piles.deal(&options.dealing, options.dealer.hand_size(), &pins, &mut stream);
                }
                hands.push(hand);
            }
            (period, hands)
        })
    }
}
