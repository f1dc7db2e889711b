//! What holds for any calendar, with any edits and vetoes. The runs are seeded, so a failure repeats.

use std::collections::{BTreeMap, BTreeSet};

use almanac_games::KindId;
use chrono::{Days, NaiveDate};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::Striking;
use crate::content::{Seed, Settings, Veto};
use crate::game::{Game, read_games};
use crate::input::Folder;
use crate::{Day, Place, Problems};

const DAYS: u64 = 50;
const ENTRIES: u8 = 48;
const UNITS: u8 = 3;
/// The first so many entries are listed from the start and never retired, so that every unit has some to spare.
const LASTING: u8 = 24;

#[derive(Clone, Debug)]
enum Edit {
    List(BTreeSet<u8>),
    Retire(BTreeSet<u8>),
    Pin(u8),
    Write,
    /// A bit for each weekday. With none, the days are the written ones.
    Weekdays(u8),
    Skip(u64),
    Listed(bool),
    /// The units, and the questions for review.
    Focus(BTreeSet<u8>, usize),
}

fn list_edit() -> impl Strategy<Value = Edit> {
    let entries = || prop::collection::btree_set(LASTING..ENTRIES, 1..10);
    prop_oneof![entries().prop_map(Edit::List), entries().prop_map(Edit::Retire)]
}

fn edit() -> impl Strategy<Value = Edit> {
    prop_oneof![
        5 => list_edit(),
        2 => (0..LASTING).prop_map(Edit::Pin),
        2 => Just(Edit::Write),
        3 => (1..128_u8).prop_map(Edit::Weekdays),
        1 => Just(Edit::Weekdays(0)),
        2 => (0..12_u64).prop_map(Edit::Skip),
        1 => any::<bool>().prop_map(Edit::Listed),
        2 => (prop::collection::btree_set(0..UNITS, 0..3), 0..3_usize).prop_map(|(units, review)| Edit::Focus(units, review)),
    ]
}

#[derive(Clone, Debug)]
struct History {
    kind: &'static str,
    edits: BTreeMap<u64, Edit>,
    /// The text of `vetoes.toml`.
    vetoes: String,
}

/// With up to four vetoes, made as the command makes them.
fn history() -> impl Strategy<Value = History> {
    let kind = prop::sample::select(&["word", "quiz", "quiz", "reverse"][..]);
    let (edits, vetoes) = (
        prop::collection::btree_map(1..DAYS, edit(), 0..14),
        prop::collection::vec(any::<[Index; 2]>(), 0..5),
    );
    (kind, edits, vetoes).prop_map(|(kind, mut edits, vetoes)| {
        edits.insert(0, Edit::List((0..LASTING + 12).collect()));
        let mut history = History { kind, edits, vetoes: String::new() };
        vetoes.into_iter().for_each(|choice| _ = history.veto(choice));
        history
    })
}

fn date(day: u64) -> NaiveDate {
    NaiveDate::from_ymd_opt(2026, 1, 1).unwrap() + Days::new(day)
}

fn name(entry: u8) -> String {
    format!("qq{}{}q", char::from(b'a' + entry % 26), char::from(b'a' + entry / 26))
}

fn deal((game, seed): &(Game<KindId>, Seed)) -> BTreeMap<NaiveDate, Day> {
    game.schedule.deal(seed, date(0)..=date(DAYS)).days.into_iter().map(|day| (day.date, day)).collect()
}

impl History {
    fn list(&self, entries: impl Iterator<Item = u8>) -> String {
        let row = |entry| format!("{0},answer {0},unit {1}\n", name(entry), entry % UNITS);
        match self.kind {
            "quiz" => format!("prompt,answer,unit\n{}", String::from_iter(entries.map(row))),
            _ => entries.map(|entry| name(entry) + "\n").collect(),
        }
    }

    /// Writes the history as a site's files, leaving out what its kind doesn't have, and reads them.
    fn read(&self) -> (Game<KindId>, Seed) {
        let empty = tempfile::tempdir().unwrap();
        let mut folder = Folder::new(empty.path());
        let (is_quiz, has_list) = (self.kind == "quiz", self.kind != "reverse");
        let (lists, ending) = if is_quiz { ("questions", "csv") } else { ("answers", "txt") };
        let mut game = format!("kind = \"{}\"\n", self.kind);
        game += if is_quiz {
            "deal_version = 2\nquestions = 3\n"
        } else if has_list {
            ""
        } else {
            "tiles = 7\n"
        };
        let (mut pins, mut in_force) = (String::new(), BTreeSet::new());
        for (day, edit) in &self.edits {
            let date = date(*day);
            let mut set = |setting: String| game += &format!("[from.{date}]\n{setting}\n");
            match edit {
                Edit::List(entries) if has_list => {
                    let new = entries.iter().copied().filter(|entry| in_force.insert(*entry));
                    folder.put(format!("content/g/{lists}/{date}.{ending}"), self.list(new));
                }
                Edit::Retire(entries) if has_list => {
                    let gone = entries
                        .iter()
                        .filter(|entry| in_force.remove(entry))
                        .map(|entry| name(*entry) + "\n");
                    folder.put(format!("content/g/retired/{date}.txt"), String::from_iter(gone));
                }
                Edit::Pin(entry) if has_list => pins += &format!("{date} = \"{}\"\n", name(*entry)),
                Edit::Write => {
                    let puzzle =
                        if has_list { self.list([ENTRIES].into_iter()) } else { "2 4 6 1 3 5 7".to_owned() };
                    folder.put(format!("content/g/puzzles/{date}.{ending}"), puzzle);
                }
                Edit::Weekdays(0) => set("days = \"written\"".to_owned()),
                Edit::Weekdays(bits) => {
                    let week = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"].into_iter().enumerate();
                    let days = week.filter(|(bit, _)| bits >> bit & 1 == 1).map(|(_, day)| day);
                    set(format!("days = {:?}", Vec::from_iter(days)));
                }
                Edit::Skip(more) => set(format!("skip = [\"{date}..{}\"]", date + Days::new(*more))),
                Edit::Listed(listed) if has_list => {
                    set(format!("deal = \"{}\"", if *listed { "listed" } else { "shuffled" }));
                }
                Edit::Focus(units, review) if is_quiz => {
                    let units = Vec::from_iter(units.iter().map(|unit| format!("Unit {unit}")));
                    set(format!("focus = {units:?}\nreview = {review}"));
                }
                _ => {}
            }
        }
        folder.put("content/site.toml", "title = \"t\"\nseed = \"s\"\nstart = 2026-01-01\n");
        folder.put("content/g/game.toml", game);
        folder.put("content/g/pins.toml", pins);
        folder.put(Veto::path("g"), self.vetoes.clone());
        let mut problems = Problems::default();
        let (settings, seed, _) = Settings::read(&folder, &|_| None, &mut problems);
        let mut games = read_games(&folder, &settings, &mut problems);
        assert_eq!(problems.errors(), 0, "{problems}");
        (games.remove(0), seed)
    }

    /// Vetoes one entry of one day that was dealt.
    fn veto(&mut self, [day, entry]: [Index; 2]) -> Veto {
        let site = self.read();
        let (days, (game, seed)) = (deal(&site), &site);
        let dealt =
            Vec::from_iter(days.values().filter(|day| !game.schedule.written.contains_key(&day.date)));
        let day = *day.get(&dealt);
        let swap = game.schedule.spec.deck.map(|_| {
            let summary = day.summary();
            let entry = *entry.get(&Vec::from_iter(summary.split(", ")));
            Striking::new(game, seed, day).swap(Some(entry), None).unwrap()
        });
        let veto = Veto { date: day.date, redeals: swap.is_none().into(), swap, place: Place::file("") };
        self.vetoes += &veto.table();
        veto
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_change_reaches_a_day_before_its_date(history in history(), day in 1..DAYS, edit in edit()) {
        prop_assume!(!history.edits.contains_key(&day));
        let mut edited = history.clone();
        edited.edits.insert(day, edit);
        let before = |history: &History| Vec::from_iter(deal(&history.read()).range(..date(day)).map(|(_, day)| day.json.clone()));
        prop_assert_eq!(before(&history), before(&edited));
    }

    #[test]
    fn a_veto_moves_only_its_own_day(mut history in history(), choice in any::<[Index; 2]>()) {
        let before = deal(&history.read());
        let veto = history.veto(choice);
        let after = deal(&history.read());
        prop_assert!(before.keys().eq(after.keys()));
        let moved = before.values().filter(|day| day.json != after[&day.date].json).map(|day| day.date);
        prop_assert_eq!(Vec::from_iter(moved), [veto.date]);
        if let Some(swap) = veto.swap {
            prop_assert_eq!(before[&veto.date].summary().replace(&swap.entry, &swap.with), after[&veto.date].summary());
        }
    }

    #[test]
    fn no_later_list_brings_a_vetoed_entry_back(mut history in history(), choice in any::<[Index; 2]>(), day in 1..DAYS, edit in list_edit()) {
        prop_assume!(history.kind != "reverse" && !history.edits.contains_key(&day));
        let Veto { date, swap, .. } = history.veto(choice);
        history.edits.insert(day, edit);
        let (summary, swap) = (deal(&history.read())[&date].summary(), swap.unwrap());
        prop_assert!(!summary.contains(&swap.entry));
        match history.kind {
            "word" => prop_assert_eq!(summary, swap.with),
            _ => prop_assert_eq!(BTreeSet::from_iter(summary.split(", ")).len(), 3),
        }
    }

    #[test]
    fn the_puzzles_are_those_of_the_calendar_and_count_on(history in history()) {
        let site = history.read();
        let days = deal(&site);
        let runs = (0..=DAYS).map(date).filter(|date| site.0.calendar().runs_on(*date));
        prop_assert!(days.values().map(|day| (day.date, day.number)).eq(runs.zip(1..)));
    }
}
