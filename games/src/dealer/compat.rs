//! Dealing in entries, which callers build field by field, by way of dealing in items, and the other way round.

use std::collections::BTreeSet;
use std::fmt;

use chrono::NaiveDate;

use super::{Dealer, Hand, Stock};
use crate::{Column, Flaw, Item, Stream};

/// An [`Item`] with the columns of a word or a plain question. A word has only a prompt.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// The word, or what is asked.
    pub prompt: String,
    /// What tells apart questions with one prompt.
    pub cue: String,
    /// Every right answer; the first is the one shown.
    pub answers: Vec<String>,
    /// A translation or hint.
    pub gloss: String,
    /// A remark for after the answer.
    pub note: String,
}

impl Entry {
    /// The names of its columns.
    pub const COLUMNS: [&str; 5] = ["prompt", "cue", "answer", "gloss", "note"];

    /// An entry that is only a prompt.
    pub fn line(prompt: impl Into<String>) -> Self {
        Self { prompt: prompt.into(), ..Self::default() }
    }

    /// Whether both have the same right answers, in any order and case.
    pub fn answers_alike(&self, other: &Self) -> bool {
        let set =
            |entry: &Self| BTreeSet::from_iter(entry.answers.iter().map(|answer| answer.to_lowercase()));
        set(self) == set(other)
    }

    /// What makes it this entry and no other.
    pub fn key(&self) -> (&str, &str) {
        (&self.prompt, &self.cue)
    }

    /// An item with as much of the entry as `columns` have room for.
    pub fn into_item(self, columns: &'static [Column]) -> Item {
        let mut item = Item::new(columns);
        item.set("prompt", self.prompt);
        item.set("cue", self.cue);
        item.set_list("answer", self.answers);
        item.set("gloss", self.gloss);
        item.set("note", self.note);
        item
    }
}

impl From<&Item> for Entry {
    fn from(item: &Item) -> Self {
        let [prompt, cue, gloss, note] =
            ["prompt", "cue", "gloss", "note"].map(|name| item.text(name).into());
        Self { prompt, cue, answers: item.list("answer").map(String::from).collect(), gloss, note }
    }
}

/// Shows the entry as a publisher names it: `prompt`, or `prompt | cue`.
impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.key() {
            (prompt, "") => f.write_str(prompt),
            (prompt, cue) => write!(f, "{prompt} | {cue}"),
        }
    }
}

/// A [`Stock`] and a [`Hand`] in one, for a kind of entries or with no list.
pub struct Deal<'a> {
    /// The day.
    pub date: NaiveDate,
    /// The `deal_version` in force.
    pub version: u32,
    /// This day's own randomness.
    pub stream: Stream,
    /// The entries that the deck dealt or the publisher pinned. Never empty for a kind with a deck.
    pub hand: &'a [&'a Entry],
    /// Every entry in force, in an order that does not depend on the files.
    pub pool: &'a [&'a Entry],
    /// The dictionary in force, by the hash in its files' names. Empty for a kind without one.
    pub dictionary: &'a str,
}

impl Deal<'_> {
    /// A deal from randomness alone.
    pub fn unlisted(date: NaiveDate, stream: Stream) -> Self {
        Self { date, version: 1, stream, hand: &[], pool: &[], dictionary: "" }
    }
}

/// Calls `then` with `items` as entries.
pub(super) fn with_entries<T>(items: &[&Item], then: impl FnOnce(&[&Entry]) -> T) -> T {
    let entries = Vec::from_iter(items.iter().copied().map(Entry::from));
    then(&Vec::from_iter(&entries))
}

/// Calls `then` with `entries` as the items of `D`.
pub(crate) fn with_items<D: Dealer, T>(entries: &[&Entry], then: impl FnOnce(&[&Item]) -> T) -> T {
    let items = Vec::from_iter(entries.iter().map(|&entry| entry.clone().into_item(D::COLUMNS)));
    then(&Vec::from_iter(&items))
}

/// [`Dealer::prepare`], by way of [`Dealer::deal`].
pub(super) fn prepare_entries<'a, D: Dealer>(
    dealer: &'a D,
    stock: Stock<'a>,
) -> impl Fn(Hand<'_>) -> D::Puzzle + Sync + 'a {
    let pool = Vec::from_iter(stock.pool.iter().copied().map(Entry::from));
    move |Hand { date, stream, items }| {
        let (Stock { version, dictionary, .. }, pool) = (stock, Vec::from_iter(&pool));
        with_entries(items, |hand| dealer.deal(Deal { date, version, stream, hand, pool: &pool, dictionary }))
    }
}

/// [`Dealer::entry`], by way of a [`Dealer::item`] that is the dealer's own.
pub(crate) fn check_item<D: Dealer>(dealer: &D, raw: Entry) -> Result<Entry, Flaw> {
    Ok(Entry::from(&dealer.item(raw.into_item(D::COLUMNS))?))
}

/// [`Dealer::deal`], by way of a [`Dealer::prepare`] that is the dealer's own.
pub(crate) fn deal_items<D: Dealer>(dealer: &D, deal: Deal<'_>) -> D::Puzzle {
    with_items::<D, _>(deal.pool, |pool| {
        let make = dealer.prepare(Stock { dictionary: deal.dictionary, ..Stock::new(deal.version, pool) });
        with_items::<D, _>(deal.hand, |items| make(Hand::new(deal.date, deal.stream, items)))
    })
}
