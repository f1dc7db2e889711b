//! Which entry goes from a day, and which stands in.

use std::cmp::Reverse;
use std::collections::HashMap;

use almanac_games::{Item, KindId, ListShape};
use chrono::Days;

use crate::author::view::Search;
use crate::content::{Seed, Swap, Veto, unit_of};
use crate::game::Game;
use crate::input::clean;
use crate::schedule::{Heeded, Id, Period, Schedule};
use crate::{Day, Place, Problem};

/// A stand-in is not dealt within so many days of its own, if any entry isn't.
const APART: u64 = 90;
/// Stand-ins that are offered.
const CANDIDATES: usize = 20;

/// One day, and what is dealt around it.
pub(super) struct Striking<'a> {
    slug: &'a str,
    schedule: &'a Schedule,
    seed: &'a Seed,
    day: &'a Day,
    period: Period<'a>,
    /// For each entry that is dealt near the day, how many days away it is at the nearest.
    distances: HashMap<Id, u64>,
}

impl<'a> Striking<'a> {
    pub fn new(game: &'a Game<KindId>, seed: &'a Seed, day: &'a Day) -> Self {
        let (schedule, mut distances, mut own) = (&game.schedule, HashMap::new(), None);
        for (period, hands) in schedule.hands(seed, day.date + Days::new(APART), Heeded::ALL) {
            for hand in hands.iter().filter(|hand| hand.date >= day.date - Days::new(APART)) {
                let distance = (hand.date - day.date).num_days().unsigned_abs();
                let ids = match schedule.written.get(&hand.date) {
                    Some(written) => written
                        .items()
                        .iter()
                        .filter_map(|row| schedule.catalogue.names.id(&row.item))
                        .collect(),
                    None => schedule.after_vetoes(seed, &period, hand),
                };
                for id in ids {
                    distances
                        .entry(id)
                        .and_modify(|nearest| *nearest = distance.min(*nearest))
                        .or_insert(distance);
                }
            }
            if (period.from..=period.through).contains(&day.date) {
                own = Some(period);
            }
        }
        let period = own.expect("a day that has a puzzle is in a period");
        Self { slug: &game.slug, schedule, seed, day, period, distances }
    }

    fn item(&self, id: Id) -> Item {
        let item = self.schedule.item_on(&self.period, self.day.date, id);
        item.expect("the entry is in force, or on the day").into_owned()
    }

    fn find(&self, name: &str) -> Result<Id, Problem> {
        self.schedule.catalogue.names.find_one(&clean(name), self.day.date, &self.schedule.timeline)
    }

    pub fn swap(&self, entry: Option<&str>, with: Option<&str>) -> Result<Swap, Problem> {
        let struck = self.struck(entry)?;
        let with = match with {
            Some(name) => self.chosen(name)?,
            None => self.item(self.furthest(struck)?),
        };
        Ok(Swap { entry: self.item(struck).to_string(), with: with.to_string() })
    }

    fn struck(&self, entry: Option<&str>) -> Result<Id, Problem> {
        let (date, ids) = (self.day.date, &self.day.entries);
        let names = || Vec::from_iter(ids.iter().map(|id| format!("\"{}\"", self.item(*id)))).join(", ");
        let (cause, found) = match (entry, &ids[..]) {
            (None, [only]) => return Ok(*only),
            (None, _) => (format!("{} has {} entries on {date}", self.slug, ids.len()), Vec::new()),
            (Some(name), _) => {
                let found = self.schedule.catalogue.names.find(&clean(name), date, &self.schedule.timeline);
                (format!("\"{name}\" doesn't name one entry of {date}"), found)
            }
        };
        match Vec::from_iter(found.into_iter().filter(|id| ids.contains(id)))[..] {
            [id] => Ok(id),
            _ => Err(Problem::new(cause, format!("say which goes with --entry: {}", names()))),
        }
    }

    /// The editor's own choice. A word need be on no list, as a pin needn't.
    fn chosen(&self, name: &str) -> Result<Item, Problem> {
        let date = self.day.date;
        let (item, id) = if self.schedule.catalogue.shape == Some(ListShape::Lines) {
            let item = self
                .period
                .options
                .dealer
                .item(Item::line(clean(name)))
                .map_err(|flaw| Problem::new(flaw.cause, flaw.fix))?;
            let id = self.schedule.catalogue.names.id(&item);
            (item, id)
        } else {
            let card = self.period.card(self.find(name)?).ok_or_else(|| {
                Problem::new(format!("\"{name}\" is retired or not yet listed on {date}"), "choose another")
            })?;
            (card.dealt.clone().into_owned(), Some(card.row.id))
        };
        match id {
            Some(id) if self.day.entries.contains(&id) => Err(Problem::new(
                format!("{date} has \"{item}\" already"),
                "choose another, or leave out --with",
            )),
            Some(id) if self.schedule.is_struck(date, id) => Err(Place::file(Veto::path(self.slug)).error(
                format!("\"{item}\" was vetoed on {date}"),
                "to have it back, remove that day's vetoes",
            )),
            _ => Ok(item),
        }
    }

    /// The names of the best stand-ins that `search` finds.
    pub fn candidates(&self, entry: Option<&str>, search: &Search) -> Result<Vec<String>, Problem> {
        let mut free = self.ranked(self.struck(entry)?);
        // Equals are mixed, or every day would offer the start of the alphabet.
        self.seed.stream(self.slug, self.day.date, "candidates").shuffle(&mut free);
        free.sort_by_key(|(rank, _)| Reverse(*rank));
        let found = free.into_iter().map(|(_, id)| self.item(id)).filter(|item| search.finds(item));
        Ok(found.take(CANDIDATES).map(|item| item.to_string()).collect())
    }

    /// Each entry that is free. One ranks by how far from the day it is dealt, and under a focus first by having the
    /// same unit.
    fn ranked(&self, struck: Id) -> Vec<((bool, u64), Id)> {
        let (date, unit) = (self.day.date, unit_of(&self.item(struck)));
        let has_focus = !self.period.options.dealing.focus.is_empty();
        let rank = |id: Id| {
            (
                has_focus && unit_of(&self.item(id)) == unit,
                self.distances.get(&id).copied().unwrap_or(u64::MAX),
            )
        };
        let free = self.schedule.stand_ins(&self.period, date, &self.day.entries);
        free.map(|id| (rank(id), id)).collect()
    }

    /// An entry that ranks as high as any.
    fn furthest(&self, struck: Id) -> Result<Id, Problem> {
        let (date, mut free) = (self.day.date, self.ranked(struck));
        let (best, _) = *free.iter().max().ok_or_else(|| {
            let fix = format!("add some with `almanac add {} FILE`, or name one with --with", self.slug);
            Problem::new(format!("no other entry is left for {date}"), fix)
        })?;
        free.retain(|(rank, _)| *rank == best);
        Ok(self.seed.stream(self.slug, date, "stand-in").pick(&free).1)
    }
}
