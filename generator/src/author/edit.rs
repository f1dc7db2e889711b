//! Every change that can be asked for, as data.

use std::collections::BTreeMap;
use std::time::Duration;

use almanac_games::KindId;
use chrono::NaiveDate;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::List;
use crate::{Problem, Problems, Published};

/// A change for [`Author::draft`](super::Author::draft). `game` is a folder's name, and an entry is named as
/// `almanac calendar` names it.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "action", rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum Edit {
    /// Adds a game, as a [`GamePlan`](super::GamePlan) describes one.
    NewGame {
        game: String,
        kind: Option<KindId>,
        list: Option<List>,
        title: Option<String>,
        language: Option<String>,
        start: Option<NaiveDate>,
        #[serde(default)]
        listed: bool,
    },
    /// Adds entries, as an [`Addition`](super::Addition) describes.
    Add {
        game: String,
        list: List,
        #[serde(default)]
        replace: bool,
        #[serde(default)]
        keep_retired: bool,
        on: Option<NaiveDate>,
        unit: Option<String>,
    },
    /// Corrects `cells`, by column, on every day that has the entry. A picture or a sound is the name of an upload,
    /// or of a file in the game's `media/`.
    Correct { game: String, entry: String, cells: BTreeMap<String, String> },
    /// Stops dealing entries, from `on` or else the first open day.
    Retire { game: String, entries: Vec<String>, on: Option<NaiveDate> },
    /// Puts entries in a unit, from the first open day.
    Unit { game: String, entries: Vec<String>, unit: String },
    /// Strikes a day's puzzle or its `entry`, for the stand-in `with` or one that is found.
    Veto { game: String, date: NaiveDate, entry: Option<String>, with: Option<String> },
    /// Takes back all of a day's vetoes.
    LiftVeto { game: String, date: NaiveDate },
    /// Leaves a day without a puzzle.
    Skip { game: String, date: NaiveDate },
    /// Gives a skipped day its puzzle again.
    Unskip { game: String, date: NaiveDate },
    /// Sets a day's texts. `None` keeps one, and an empty one is removed.
    Note {
        game: String,
        date: NaiveDate,
        headline: Option<String>,
        byline: Option<String>,
        note: Option<String>,
    },
    /// Gives a day a written puzzle, in place of any that it has.
    PutPuzzle { game: String, date: NaiveDate, list: List },
    /// Takes a day's written puzzle away.
    RemovePuzzle { game: String, date: NaiveDate },
    /// Sets keys of `game.toml`; null removes one. Those that decide puzzles count `from` a day, by default the
    /// first open one. A number, a date or a list may be given as the text that the file would have.
    SetGame { game: String, from: Option<NaiveDate>, values: Map<String, Value> },
    /// Sets keys of `site.toml` likewise, such as `title` or `look.dark.accent`. A picture is an upload's name.
    SetSite { values: Map<String, Value> },
    /// Writes a Markdown page, or removes it if there is no `text`.
    Page { page: String, text: Option<String> },
    /// Takes back the [`Record`](super::Record) with this number.
    Undo { change: u64 },
}

/// What must hold for an [`Edit`] to be made.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Terms {
    /// The [revision](super::Author::revision) that its author saw.
    pub revision: Option<String>,
    /// How long to wait for another change to end. By default, for ever.
    pub patience: Option<Duration>,
    /// Whether released days may change. If not, a draft that changes one can be looked at, but not saved.
    pub confirmed: bool,
    /// Where players get the site. By default, `public/` in its folder.
    pub published: Option<Published>,
}

/// Why there is no draft.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", Problems::from(self.clone()))]
#[non_exhaustive]
pub enum Refusal {
    /// The site's files have changed since [`Terms::revision`].
    Stale,
    /// Another change went on for longer than [`Terms::patience`].
    Busy,
    /// The edit can't be made.
    Problems(Problems),
}

impl From<Problems> for Refusal {
    fn from(problems: Problems) -> Self {
        Self::Problems(problems)
    }
}

impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Self {
        Self::Problems(problem.into())
    }
}

impl From<Refusal> for Problems {
    fn from(refusal: Refusal) -> Self {
        let (cause, fix) = match refusal {
            Refusal::Stale => {
                ("the site has changed meanwhile", "look at it again, and then make this change")
            }
            Refusal::Busy => ("another change to the site is being made", "try again in a moment"),
            Refusal::Problems(problems) => return problems,
        };
        Problem::new(cause, fix).into()
    }
}
