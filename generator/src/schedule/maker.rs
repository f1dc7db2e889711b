//! From a day's hand to its puzzle.

use std::sync::Arc;

use almanac_games::published::DayFile;
use almanac_games::{Dictionary, Item, Stock, Stream};
use chrono::NaiveDate;

use super::cache::{Key, key};
use super::{Day, Hand, Id, Period, Schedule};
use crate::content::{Media, Seed, WrittenPuzzle};
use crate::input::items_of;
use crate::kind_spec::{Deals, Dealt};

/// Makes the puzzles of one period.
pub(super) struct DayMaker<'a> {
    schedule: &'a Schedule,
    seed: &'a Seed,
    period: &'a Period<'a>,
    stock: Stock<'a>,
    /// Prepared from `stock`.
    deals: Deals<'a>,
}

fn media(items: &[&Item]) -> Vec<String> {
    items.iter().flat_map(|item| Media::names(item)).map(|(_, name)| name.to_owned()).collect()
}

impl<'a> DayMaker<'a> {
    pub fn new(schedule: &'a Schedule, seed: &'a Seed, period: &'a Period<'a>, stock: Stock<'a>) -> Self {
        Self { schedule, seed, period, stock, deals: period.options.dealer.prepare(stock) }
    }

    /// `composed` is the day's puzzle, in a game that composes.
    pub fn day(&self, hand: &Hand, composed: Option<&Arc<Dealt>>) -> Day {
        let (schedule, &Hand { date, number, .. }) = (self.schedule, hand);
        let written = schedule.written.get(&date);
        let (mut entries, mut is_vetoed) = (Vec::new(), written.is_none() && schedule.redeals(date) > 0);
        let (dealt, media) = match (written, composed) {
            (Some(written), _) => self.written(&written.puzzle, date),
            (None, Some(composed)) => {
                entries.extend(composed.places.iter().map(|place| self.period.cards[*place].row.id));
                (composed.clone(), Vec::new())
            }
            (None, None) if hand.ids.is_empty() => {
                (schedule.generated(self.seed, date, schedule.redeals(date)), Vec::new())
            }
            (None, None) => {
                entries = schedule.after_vetoes(self.seed, self.period, hand);
                is_vetoed = entries != hand.ids;
                self.dealt(&entries, date)
            }
        };
        let mut file =
            DayFile::new(&schedule.slug, schedule.spec.kind, date, number, dealt.id.clone(), &dealt.puzzle);
        file.notes = schedule.notes.get(&date).cloned().unwrap_or_default();
        let mut json = serde_json::to_string(&file).expect("a puzzle is plain data") + "\n";
        json.shrink_to_fit();
        let (DayFile { id, notes, .. }, traces) = (file, dealt.traces.clone());
        let guess_list =
            schedule.spec.dictionary.is_some().then(|| Dictionary::packed_file_name(self.stock.dictionary));
        Day {
            date,
            number,
            id,
            json,
            name: date.to_string(),
            entries,
            traces,
            media,
            guess_list,
            notes,
            is_vetoed,
        }
    }

    fn written(&self, puzzle: &WrittenPuzzle, date: NaiveDate) -> (Arc<Dealt>, Vec<String>) {
        match puzzle {
            WrittenPuzzle::Made(made) => (made.clone().into(), Vec::new()),
            WrittenPuzzle::Items { rows, version } => {
                let items = items_of(rows);
                let pool = [self.stock.pool, &items].concat();
                (self.with_pool(&pool, *version, &items, date).into(), media(&items))
            }
        }
    }

    fn dealt(&self, ids: &[Id], date: NaiveDate) -> (Arc<Dealt>, Vec<String>) {
        let held = Vec::from_iter(ids.iter().filter_map(|id| self.schedule.item_on(self.period, date, *id)));
        let items = Vec::from_iter(held.iter().map(|item| &**item));
        // A day that has a fixed entry changes anyway, and shouldn't offer the mistake beside its correction.
        let is_fixed_later = |id: &Id| self.period.card(*id).is_some_and(|card| card.dealt != card.offered);
        let dealt = if ids.iter().any(is_fixed_later) {
            let cards = self.period.cards.iter();
            let pool =
                cards.map(|card| if ids.contains(&card.row.id) { &*card.dealt } else { &*card.offered });
            self.with_pool(&Vec::from_iter(pool), self.stock.version, &items, date)
        } else {
            (self.deals)(self.hand(date, &items))
        };
        (dealt.into(), media(&items))
    }

    /// Prepares again, for a day that has a stock of its own.
    fn with_pool(&self, pool: &[&Item], version: u32, items: &[&Item], date: NaiveDate) -> Dealt {
        let mut stock = self.stock;
        (stock.pool, stock.version) = (pool, version);
        self.period.options.dealer.prepare(stock)(self.hand(date, items))
    }

    fn hand<'b>(&self, date: NaiveDate, items: &'b [&'b Item]) -> almanac_games::Hand<'b> {
        almanac_games::Hand::new(
            date,
            self.schedule.stream(self.seed, date, self.schedule.redeals(date)),
            items,
        )
    }
}

impl Schedule {
    /// The randomness of a day's puzzle after so many vetoes.
    pub(super) fn stream(&self, seed: &Seed, date: NaiveDate, redeals: usize) -> Stream {
        let purpose = if redeals == 0 { "puzzle".to_owned() } else { format!("puzzle after {redeals}") };
        seed.stream(&self.slug, date, &purpose)
    }

    /// Stands for all that decides a search, but for the list and the earlier days.
    pub(super) fn search_key(&self, date: NaiveDate, stream: &Stream) -> Key {
        let options = self.timeline.on(date);
        key((self.spec.kind.name(), options.version, &options.values, date, stream.clone().below(usize::MAX)))
    }

    /// The puzzle that is made from nothing but a stream on `date`, after so many vetoes.
    pub fn generated(&self, seed: &Seed, date: NaiveDate, redeals: usize) -> Arc<Dealt> {
        let (options, stream) = (self.timeline.on(date), self.stream(seed, date, redeals));
        self.cache.find(self.search_key(date, &stream), || {
            options.dealer.prepare(Stock::new(options.version, &[]))(almanac_games::Hand::new(
                date,
                stream,
                &[],
            ))
        })
    }
}
