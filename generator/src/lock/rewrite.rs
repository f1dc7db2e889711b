//! How a site departs from its past, whether the lock or the published files are the witness.

use std::collections::BTreeMap;
use std::fmt;

use chrono::NaiveDate;

use crate::problem::counted;

/// What would become of a released day.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    /// Another puzzle takes the place of the one with this id.
    Altered(String),
    /// The puzzle with this id is taken away.
    Gone(String),
    /// It had no puzzle, and gains one.
    Added,
    /// It is the game's first, and had this number.
    Renumbered(u32),
}

impl Change {
    /// From the id that a day had to the one that it has, if they differ.
    pub fn between(was: &str, now: Option<&String>) -> Option<Self> {
        match now {
            Some(now) if now == was => None,
            Some(_) => Some(Self::Altered(was.to_owned())),
            None => Some(Self::Gone(was.to_owned())),
        }
    }

    /// The id of the puzzle that would be lost.
    pub fn lost(&self) -> Option<&String> {
        match self {
            Self::Altered(id) | Self::Gone(id) => Some(id),
            Self::Added | Self::Renumbered(_) => None,
        }
    }
}

/// The released days of one game that a build would change.
#[derive(Debug)]
pub struct Rewrite {
    pub(crate) game: String,
    /// Never empty.
    pub(crate) days: BTreeMap<NaiveDate, Change>,
}

impl Rewrite {
    /// `None` if nothing changes. Of two changes to one day, the last counts.
    pub(crate) fn new(game: &str, days: impl IntoIterator<Item = (NaiveDate, Change)>) -> Option<Self> {
        let days = BTreeMap::from_iter(days);
        (!days.is_empty()).then(|| Self { game: game.to_owned(), days })
    }

    /// What is left without the changes that `is_meant` picks.
    pub(crate) fn except(mut self, is_meant: impl Fn(&str, NaiveDate, &Change) -> bool) -> Option<Self> {
        self.days.retain(|date, change| !is_meant(&self.game, *date, change));
        (!self.days.is_empty()).then_some(self)
    }

    pub(crate) fn first(&self) -> (NaiveDate, &Change) {
        let (date, change) = self.days.first_key_value().expect("a rewrite has a day");
        (*date, change)
    }

    /// "2 later days", if there are any.
    pub(crate) fn later(&self) -> Option<String> {
        (self.days.len() > 1).then(|| counted(self.days.len() - 1, "later day", "later days"))
    }
}

impl fmt::Display for Rewrite {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (date, change) = self.first();
        let fate = match change {
            Change::Altered(_) => "would change",
            Change::Gone(_) => "would be gone (check `start`, `end`, `days`, `skip` and the clock)",
            Change::Added => "would gain a puzzle",
            Change::Renumbered(_) => "would be renumbered",
        };
        write!(f, "{}: {date} {fate}", self.game)?;
        self.later().map_or(Ok(()), |later| write!(f, ", and {later}"))
    }
}
