//! What a dealer is given.

use std::collections::BTreeMap;

use chrono::NaiveDate;

use crate::{Item, Stream};

/// What a new game's options are chosen from.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Sample<'a> {
    /// Its list, not yet checked.
    pub items: &'a [&'a Item],
    /// Whether the list's author meant answers to be typed where a question has no choices.
    pub typed: bool,
    /// The further words that players may enter, not yet checked.
    pub guesses: &'a [&'a Item],
    /// The [length](crate::Dealer::length_of) that the publisher asked for.
    pub length: Option<usize>,
    /// The tag of the language that the publisher named.
    pub language: Option<&'a str>,
    /// The tag of the site's language, which the list may or may not be in.
    pub site_language: Option<&'a str>,
}

impl<'a> Sample<'a> {
    /// A list that says nothing about itself.
    pub fn new(items: &'a [&'a Item]) -> Self {
        Self { items, typed: false, guesses: &[], length: None, language: None, site_language: None }
    }
}

/// What is in force on a stretch of days.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Stock<'a> {
    /// The `deal_version`.
    pub version: u32,
    /// Every item, in an order that does not depend on the files.
    pub pool: &'a [&'a Item],
    /// The dictionary, by the hash in its files' names. Empty for a kind without one.
    pub dictionary: &'a str,
    /// The address of each picture and sound relative to `puzzle.json`, by the name that an item has for it.
    pub media: &'a BTreeMap<String, String>,
}

impl<'a> Stock<'a> {
    /// A stock with no dictionary and no media.
    pub fn new(version: u32, pool: &'a [&'a Item]) -> Self {
        Self { version, pool, dictionary: "", media: const { &BTreeMap::new() } }
    }
}

/// What is one day's own.
#[derive(Debug)]
#[non_exhaustive]
pub struct Hand<'a> {
    /// The day.
    pub date: NaiveDate,
    /// Its randomness.
    pub stream: Stream,
    /// What the deck dealt, or the publisher pinned or wrote. Never empty for a kind with a deck.
    pub items: &'a [&'a Item],
}

impl<'a> Hand<'a> {
    /// A day's hand.
    pub fn new(date: NaiveDate, stream: Stream, items: &'a [&'a Item]) -> Self {
        Self { date, stream, items }
    }
}
