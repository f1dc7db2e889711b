//! From a game's dated lists and options to a puzzle for every day.

mod cache;
mod catalogue;
mod composing;
mod consistency;
mod deck;
mod guesses;
mod hands;
mod maker;
mod names;
mod period;
mod piles;
#[cfg(test)]
mod properties;
mod queue;
mod retirements;
mod vetoes;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use almanac_games::calendar::Calendar;
use almanac_games::published::{DayFile, Notes};
use almanac_games::{Item, Stock, Trace};
use chrono::NaiveDate;
use rayon::prelude::*;

use self::cache::Cache;
use self::catalogue::Catalogue;
pub(crate) use self::catalogue::Row;
pub(crate) use self::composing::{Redeal, too_near};
use self::guesses::GuessLists;
pub(crate) use self::hands::{Hand, Heeded};
use self::maker::DayMaker;
pub(crate) use self::names::key;
pub(crate) use self::period::Period;
use self::vetoes::Strike;
use crate::content::{Lists, Media, OptionTimeline, Seed, Span, Veto, WrittenDay, read_notes, read_written};
use crate::input::Folder;
use crate::kind_spec::KindSpec;
use crate::{Place, Problems};

/// An entry's number within its game.
pub(crate) type Id = usize;

/// All that decides one game's puzzles, but for the seed.
pub(crate) struct Schedule {
    slug: String,
    start: NaiveDate,
    /// [`NaiveDate::MAX`] for a game that doesn't end.
    end: NaiveDate,
    pub spec: KindSpec,
    pub timeline: OptionTimeline,
    pub catalogue: Catalogue,
    pub lists: Lists,
    pub written: BTreeMap<NaiveDate, WrittenDay>,
    pub media: Media,
    pub calendar: Calendar,
    pub vetoes: BTreeMap<NaiveDate, Vec<Veto>>,
    /// The entries that those name.
    strikes: BTreeMap<NaiveDate, Vec<Strike>>,
    notes: BTreeMap<NaiveDate, Notes>,
    pub cache: Cache,
}

/// One game's puzzle for one date.
#[derive(Clone, Debug)]
pub struct Day {
    /// The date.
    pub date: NaiveDate,
    /// Its place among the game's puzzles, which count from 1 unless the publisher says otherwise.
    pub number: u32,
    /// The fingerprint of what decides play.
    pub id: String,
    /// The whole of `puzzle.json`.
    pub json: String,
    /// The date as it is written in addresses.
    pub(crate) name: String,
    /// What it has from the deck's list.
    pub(crate) entries: Vec<Id>,
    /// What it leaves to later days, if it was composed.
    pub(crate) traces: Vec<Trace>,
    /// The names of its pictures and sounds.
    pub(crate) media: Vec<String>,
    /// The name of the file that has its guess list, packed.
    pub(crate) guess_list: Option<String>,
    pub(crate) notes: Notes,
    /// Whether a veto changed it.
    pub(crate) is_vetoed: bool,
}

impl Day {
    /// What was dealt, in a line.
    pub fn summary(&self) -> String {
        let referee = serde_json::from_str(&self.json).and_then(|file: DayFile| file.referee());
        referee.expect("a kind reads the puzzles that it deals").summary()
    }
}

/// Consecutive puzzles of one game, and the guess lists that they name.
#[derive(Debug, Default)]
pub(crate) struct Run {
    pub days: Vec<Day>,
    pub guess_lists: GuessLists,
}

impl Run {
    pub fn day(&self, date: NaiveDate) -> Option<&Day> {
        self.days.binary_search_by_key(&date, |day| day.date).ok().map(|index| &self.days[index])
    }
}

impl Schedule {
    /// Reads the lists, written puzzles, media, vetoes and notes of the game `slug`.
    pub fn read(
        folder: &Folder,
        slug: &str,
        Span { start, end, first_number }: Span,
        spec: KindSpec,
        timeline: OptionTimeline,
        problems: &mut Problems,
    ) -> Self {
        let (lists, entries) = Lists::read(folder, slug, start, &spec, &timeline, problems);
        // A site with no valid `start` has the earliest date as a stand-in.
        let sound = problems.errors() == 0 && start > NaiveDate::MIN;
        let mut catalogue =
            Catalogue::new(slug, spec.deck.map(|deck| deck.shape), entries, &lists, &timeline, problems);
        let written = read_written(folder, slug, &spec, &timeline, problems);
        let mut calendar = timeline.calendar(start, end, &written.keys().copied().collect());
        calendar.number_from(first_number);
        let vetoes = Veto::read_all(folder, slug, &spec, problems);
        let strikes = vetoes.iter().map(|(date, vetoes)| {
            (*date, vetoes.iter().filter_map(|veto| Strike::find(veto, &mut catalogue, &timeline)).collect())
        });
        let strikes = strikes.collect();
        let mut schedule = Self {
            slug: slug.to_owned(),
            start,
            end: end.unwrap_or(NaiveDate::MAX),
            notes: read_notes(folder, slug, &calendar, problems),
            media: Media::default(),
            cache: Cache::new(folder.root.clone(), slug),
            spec,
            timeline,
            catalogue,
            lists,
            written,
            calendar,
            vetoes,
            strikes,
        };

        schedule.media = Media::read(folder, &schedule.slug, schedule.items(), problems);
        schedule.check(sound, problems);
        schedule
    }

    /// Every row of the lists and of the written puzzles as players see it, and where it stands.
    pub fn items(&self) -> impl Iterator<Item = (&Place, Cow<'_, Item>)> {
        let listed = self.catalogue.rows.iter().map(|row| (&row.listed.place, self.as_fixed(row)));
        let written = self.written.values().flat_map(WrittenDay::items);
        listed.chain(written.map(|row| (&row.place, Cow::Borrowed(&row.item))))
    }

    /// The last day on which a list, an option or a pin changes anything.
    pub fn last_change(&self) -> NaiveDate {
        self.changes().into_iter().chain(self.catalogue.pins.keys().copied()).max().unwrap_or(self.start)
    }

    /// The puzzles for those of `dates` on which the game runs.
    pub fn deal(&self, seed: &Seed, dates: RangeInclusive<NaiveDate>) -> Run {
        let Run { mut days, mut guess_lists } = Run::default();
        let composed = self.composed(seed, &dates);
        for (period, mut hands) in self.hands(seed, *dates.end(), Heeded::ALL) {
            hands.retain(|hand| dates.contains(&hand.date));
            if !hands.is_empty() {
                let pool: Vec<&Item> = period.cards.iter().map(|card| &*card.offered).collect();
                let mut stock = Stock::new(period.options.version, &pool);
                (stock.dictionary, stock.media) = (guess_lists.hash(self, &period), &self.media.addresses);
                let maker = DayMaker::new(self, seed, &period, stock);
                days.par_extend(hands.par_iter().map(|hand| maker.day(hand, composed.get(&hand.date))));
            }
        }
        Run { days, guess_lists }
    }
}
