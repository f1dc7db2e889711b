//! A list of groups, and which words they share.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};

use super::row::{LEVEL, WORDS};
use super::splits::Tiles;
use super::{FOUR, Group};
use crate::Item;
use crate::text::comparable;

/// A word, in whatever case. Words are numbered as they are met, so that no choice depends on their spelling.
pub(super) type Word = usize;

pub(super) struct ListedGroup<'a> {
    pub title: &'a str,
    pub level: u8,
    pub words: Vec<Word>,
    spellings: Vec<Cow<'a, str>>,
}

impl ListedGroup<'_> {
    pub fn has(&self, word: Word) -> bool {
        self.words.contains(&word)
    }

    /// The group as a puzzle has it, with four of its words.
    pub fn dealt(&self, four: &[Word]) -> Group {
        let spelt = self.words.iter().zip(&self.spellings).filter(|(word, _)| four.contains(word));
        let mut spelt = spelt.map(|(_, spelling)| spelling.to_string());
        let words: [String; FOUR] = std::array::from_fn(|_| spelt.next().unwrap_or_default());
        Group { title: self.title.to_owned(), words, level: self.level }
    }
}

#[derive(Default)]
pub(super) struct List<'a> {
    pub groups: Vec<ListedGroup<'a>>,
    /// Each word in lower case.
    pub names: Vec<String>,
    /// For each word, the places of the groups that have it.
    holders: Vec<Vec<usize>>,
    by_name: HashMap<String, Word>,
}

impl<'a> List<'a> {
    pub fn new(rows: impl IntoIterator<Item = &'a Item>) -> Self {
        let mut list = Self::default();
        for (place, row) in rows.into_iter().enumerate() {
            let spellings = Vec::from_iter(row.list(WORDS));
            let mut words = Vec::with_capacity(spellings.len());
            for spelling in &spellings {
                let word = *list.by_name.entry(comparable(spelling)).or_insert_with_key(|name| {
                    list.names.push(name.clone());
                    list.holders.push(Vec::new());
                    list.names.len() - 1
                });
                list.holders[word].push(place);
                words.push(word);
            }
            let level = row.text(LEVEL).parse().unwrap_or(1);
            list.groups.push(ListedGroup { title: row.head(), level, words, spellings });
        }
        list
    }

    pub fn word(&self, name: &str) -> Option<Word> {
        self.by_name.get(name).copied()
    }

    /// The groups that have a word of this one's, once for each such word. It is among them itself.
    pub fn neighbours(&self, group: usize) -> impl Iterator<Item = usize> {
        self.groups[group].words.iter().flat_map(|word| self.holders[*word].iter().copied())
    }

    /// The tiles that fit each group, of those that any tile fits.
    pub fn fits(&self, tiles: &[Word]) -> BTreeMap<usize, Tiles> {
        let mut fits = BTreeMap::new();
        for (place, word) in tiles.iter().enumerate() {
            self.holders[*word].iter().for_each(|group| *fits.entry(*group).or_default() |= 1 << place);
        }
        fits
    }
}
