//! Dealing by a search of the whole list, in which each day knows of the days before it.

use std::collections::HashMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::{Flaw, Item, Stream};

/// Makes puzzles from one [`Stock`](crate::Stock), for a kind that [composes](crate::Dealer::COMPOSES).
///
/// Its choices may depend on the order of the pool and on what decides play, but never on text that is only shown. A
/// corrected clue or title then changes nothing else.
pub trait Composer<Puzzle> {
    /// Makes a day's puzzle. It always succeeds: where the list is too small, it repeats what came longest ago.
    fn compose(&self, stream: Stream, past: &Past) -> Composed<Puzzle>;

    /// The items that no puzzle can have, by their places in the pool, and why.
    fn unusable(&self) -> Vec<(usize, Flaw)> {
        Vec::new()
    }

    /// Checks a written puzzle, which [is sound by itself](crate::Dealer::check_written), against the stock.
    fn check_written(&self, _items: &[&Item]) -> Result<(), Flaw> {
        Ok(())
    }
}

/// A day's puzzle, and what went into it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Composed<Puzzle> {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The places in the pool of the items that it has.
    pub places: Vec<usize>,
    /// What later days should keep clear of.
    pub traces: Vec<Trace>,
}

impl<Puzzle> Composed<Puzzle> {
    /// A puzzle that is made of the items at `places`.
    pub fn new(puzzle: Puzzle, places: Vec<usize>, traces: Vec<Trace>) -> Self {
        Self { puzzle, places, traces }
    }
}

/// Something in a puzzle that shouldn't come again soon, such as a word or a whole grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Trace {
    /// What it is known by, in words that a publisher understands.
    pub name: String,
    /// The days after its own on which it should stay away. With 0 it is only remembered.
    pub rest: u32,
}

impl Trace {
    /// A trace that stays away for `rest` days.
    pub fn new(name: impl Into<String>, rest: u32) -> Self {
        Self { name: name.into(), rest }
    }
}

/// The traces of a game's earlier days, as seen from one date.
///
/// ```
/// use almanac_games::{Past, Trace};
///
/// let (mut past, era) = (Past::default(), Trace::new("ERA", 8));
/// past.turn_to("2027-03-01".parse()?);
/// past.record(&[era.clone()]);
/// past.turn_to("2027-03-09".parse()?);
/// assert_eq!(past.days_since("ERA"), Some(8));
/// assert!(past.forbids(&era));
/// past.turn_to("2027-03-10".parse()?);
/// assert!(!past.forbids(&era));
/// # Ok::<(), chrono::ParseError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Past {
    today: NaiveDate,
    last_seen: HashMap<String, NaiveDate>,
}

impl Past {
    /// The day that is being dealt.
    pub fn today(&self) -> NaiveDate {
        self.today
    }

    /// Goes on to a later day.
    pub fn turn_to(&mut self, date: NaiveDate) {
        self.today = date;
    }

    /// Remembers what today's puzzle has.
    pub fn record(&mut self, traces: &[Trace]) {
        self.last_seen.extend(traces.iter().map(|trace| (trace.name.clone(), self.today)));
    }

    /// How long ago a puzzle last left this trace, if one ever did. Yesterday is 1.
    pub fn days_since(&self, name: &str) -> Option<u32> {
        self.last_seen.get(name).and_then(|date| (self.today - *date).num_days().try_into().ok())
    }

    /// The same, with what has never come as the oldest of all.
    pub(crate) fn age(&self, name: &str) -> u32 {
        self.days_since(name).unwrap_or(u32::MAX)
    }

    /// Whether `trace` would come again too soon today.
    pub fn forbids(&self, trace: &Trace) -> bool {
        self.days_since(&trace.name).is_some_and(|days| days <= trace.rest)
    }
}
