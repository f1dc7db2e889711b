//! From what a publisher calls an entry to its id.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::atomic::{AtomicUsize, Ordering};

use almanac_games::{Item, ListShape};
use chrono::NaiveDate;

use super::Id;
use crate::Problem;
use crate::content::{ListFile, OptionTimeline};
use crate::input::clean;
use crate::problem::suggest;

/// Looking for the nearest name reads the whole list, so it is done only for the first few slips.
const SUGGESTIONS: usize = 10;
/// A prompt may have a `|` of its own before the one that begins its cue, but not more than these.
const BARS: usize = 20;

/// Stands between the parts of a name. It sorts before every letter, so names sort by their first part.
const APART: &str = "\0";

/// Ids ascend with the names as they are listed, so that neither the order of lines nor an entry that comes later
/// changes how two entries compare.
#[derive(Debug, Default)]
pub(crate) struct Names {
    /// By [`key`].
    ids: BTreeMap<String, Id>,
    /// Names of more than two parts, split at every bar, because there is no telling which bars a part has itself.
    long: HashMap<String, Id>,
    /// By id; [`NaiveDate::MAX`] for an entry that is only pinned.
    first_listed: Vec<NaiveDate>,
    /// Whether a dealer decides the spelling, as it does the case of a word.
    respelled: bool,
    slips: AtomicUsize,
}

/// What makes an item this one and no other.
pub(crate) fn key(item: &Item) -> String {
    Vec::from_iter(item.name_parts()).join(APART)
}

fn split_at_bars(text: &str) -> String {
    Vec::from_iter(text.replace(APART, "|").split('|').map(clean)).join("|")
}

impl Names {
    pub fn new(shape: Option<ListShape>, deck: &BTreeMap<NaiveDate, ListFile>) -> Self {
        let rows =
            deck.iter().flat_map(|(date, file)| file.lines.iter().map(|listed| (key(&listed.item), *date)));
        let mut rows = Vec::from_iter(rows);
        rows.sort();
        rows.dedup_by(|(a, _), (b, _)| a == b);
        let (keys, first_listed): (Vec<String>, _) = rows.into_iter().unzip();
        let long = keys.iter().zip(0..).filter(|(key, _)| is_long(key));
        Self {
            long: long.map(|(key, id)| (split_at_bars(key), id)).collect(),
            ids: keys.into_iter().zip(0..).collect(),
            first_listed,
            respelled: shape == Some(ListShape::Lines),
            slips: AtomicUsize::new(0),
        }
    }

    /// One more than the highest id.
    pub fn count(&self) -> usize {
        self.first_listed.len()
    }

    pub fn first_listed(&self, id: Id) -> NaiveDate {
        self.first_listed[id]
    }

    pub fn id(&self, item: &Item) -> Option<Id> {
        self.ids.get(&key(item)).copied()
    }

    /// An entry that is on no list gets an id above all the listed ones. It is never drawn, so its order is of no
    /// account.
    pub fn id_or_new(&mut self, item: &Item) -> Id {
        *self.ids.entry(key(item)).or_insert_with(|| {
            self.first_listed.push(NaiveDate::MAX);
            self.first_listed.len() - 1
        })
    }

    /// Gives an entry a further name.
    pub fn alias(&mut self, item: &Item, id: Id) {
        let key = key(item);
        self.long.extend(is_long(&key).then(|| (split_at_bars(&key), id)));
        self.ids.insert(key, id);
    }

    /// The entries that `text` names: one by its whole name, such as `prompt | cue`, or else all whose names begin
    /// with that. Those listed by `date` come first, so that a later list can't change what an earlier line meant.
    pub fn find(&self, text: &str, date: NaiveDate, timeline: &OptionTimeline) -> Vec<Id> {
        let mut spellings = vec![text.to_owned()];
        spellings.extend(text.match_indices('|').take(BARS).map(|(at, _)| {
            let parts = format!("{}{APART}{}", clean(&text[..at]), clean(&text[at + 1..]));
            parts.trim_end_matches(APART).to_owned()
        }));
        if self.respelled {
            spellings.extend(
                timeline
                    .iter()
                    .filter_map(|options| Some(key(&options.dealer.item(Item::line(text)).ok()?))),
            );
        }
        let long = self.long.get(&split_at_bars(text));
        let by = |date| {
            let is_listed = |id: &Id| self.first_listed[*id] <= date;
            let whole = spellings.iter().filter_map(|spelling| self.ids.get(spelling)).chain(long);
            if let Some(id) = whole.copied().find(is_listed) {
                return BTreeSet::from([id]);
            }
            self.with_prompt(text).filter(is_listed).collect()
        };
        [date, NaiveDate::MAX].into_iter().map(by).find(|ids| !ids.is_empty()).into_iter().flatten().collect()
    }

    /// Like [`Self::find`], where only one entry will do. The problem has no place.
    pub fn find_one(&self, text: &str, date: NaiveDate, timeline: &OptionTimeline) -> Result<Id, Problem> {
        match self.find(text, date, timeline)[..] {
            [] => Err(self.unknown(text)),
            [id] => Ok(id),
            ref several => {
                let (example, _) = self.spellings().find(|(_, id)| *id == several[0]).unwrap_or_default();
                let cause = format!("\"{text}\" is the prompt of {} entries", several.len());
                Err(Problem::new(cause, format!("add the cue or the picture, as in \"{example}\"")))
            }
        }
    }

    /// The entries whose names begin with the whole of the prompt `text`, and go on.
    pub fn with_prompt(&self, text: &str) -> impl Iterator<Item = Id> {
        let start = format!("{text}{APART}");
        self.ids.range(start.clone()..).take_while(move |(key, _)| key.starts_with(&start)).map(|(_, id)| *id)
    }

    /// The names that begin with `#`, as a comment does.
    pub fn like_comments(&self) -> impl Iterator<Item = String> {
        self.ids.range("#".to_owned().."$".to_owned()).map(|(key, _)| key.replace(APART, " | "))
    }

    pub fn unknown(&self, text: &str) -> Problem {
        let is_early = self.slips.fetch_add(1, Ordering::Relaxed) < SUGGESTIONS;
        let names = self.spellings().map(|(text, _)| text).take_while(|_| is_early);
        let fix = suggest(text, names, "name it exactly as its list does");
        Problem::new(format!("\"{text}\" is on none of this game's lists"), fix)
    }

    fn spellings(&self) -> impl Iterator<Item = (String, Id)> {
        self.ids.iter().map(|(key, id)| (key.replace(APART, " | "), *id))
    }
}

fn is_long(key: &str) -> bool {
    key.matches(APART).count() > 1
}
