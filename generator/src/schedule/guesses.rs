//! The guess list in force, which only grows while the options stay the same.

use std::collections::BTreeMap;
use std::ops::{Bound, RangeBounds};

use almanac_games::{Dictionary, Fingerprint};
use chrono::NaiveDate;

use super::{Period, Schedule};

/// The states of the guess list under one set of options. A game can have thousands, so they share their words.
#[derive(Debug)]
struct Growth {
    /// The date from which those options count.
    from: NaiveDate,
    /// The date up to which the lists have been read.
    read: Bound<NaiveDate>,
    /// Each word, with the first state that has it.
    words: BTreeMap<String, usize>,
    /// Each state's hash, and the length of its text.
    states: Vec<(String, usize)>,
}

/// One state of the guess list.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GuessList<'a> {
    growth: &'a Growth,
    state: usize,
}

impl<'a> GuessList<'a> {
    pub fn hash(self) -> &'a str {
        &self.growth.states[self.state].0
    }

    /// The length of its published text.
    pub fn bytes(self) -> usize {
        self.growth.states[self.state].1
    }

    pub fn dictionary(self) -> Dictionary {
        self.growth.words.iter().filter(|(_, since)| **since <= self.state).map(|(word, _)| &**word).collect()
    }
}

/// Follows the guess list from period to period.
#[derive(Debug, Default)]
pub(crate) struct GuessLists(Vec<Growth>);

impl GuessLists {
    /// Each distinct list that was asked for.
    pub fn iter(&self) -> impl Iterator<Item = GuessList<'_>> {
        let lists = self
            .0
            .iter()
            .flat_map(|growth| (0..growth.states.len()).map(move |state| GuessList { growth, state }));
        BTreeMap::from_iter(lists.map(|list| (list.hash(), list))).into_values()
    }

    /// The hash of the list for `period`, which must come after those asked for before. Every answer that was
    /// ever listed is on it, retired ones too. A pin is not, or the list would give the day away.
    pub(super) fn hash(&mut self, schedule: &Schedule, period: &Period<'_>) -> &str {
        if schedule.spec.dictionary.is_none() {
            return "";
        }
        let from = period.options.from;
        if self.0.last().is_none_or(|growth| growth.from != from) {
            self.0.push(Growth { from, read: Bound::Unbounded, words: BTreeMap::new(), states: Vec::new() });
        }
        let growth = self.0.last_mut().expect("there was one, or one has just been added");
        let dates =
            (std::mem::replace(&mut growth.read, Bound::Excluded(period.from)), Bound::Included(period.from));
        let answers =
            schedule.catalogue.rows.iter().filter(|row| dates.contains(&row.date)).map(|row| &row.listed);
        let guesses = schedule.lists.guesses.range(dates).flat_map(|(_, file)| &file.lines);
        let (count, state) = (growth.words.len(), growth.states.len());
        for word in answers
            .chain(guesses)
            .filter_map(|line| period.options.dealer.dictionary_word(line.item.head()).ok())
        {
            growth.words.entry(word).or_insert(state);
        }
        if state == 0 || growth.words.len() > count {
            let text = GuessList { growth, state }.dictionary().to_text();
            growth.states.push((Fingerprint::new().text(&text).short(), text.len()));
        }
        growth.states.last().map_or("", |(hash, _)| hash)
    }
}
