//! `history.lock`: what was released, so that it can never change unnoticed.
//!
//! The file is a log that is only appended to, and a later line overrides an earlier one:
//!
//! ```text
//! format 1
//! secret ALMANAC_SECRET 1f0c93aa                  a check value of a secret in use
//! input word 2026-01-01 answers 2173 9b1e77d0     what a list held, to name the cause of a change
//! input quiz 2026-01-01 calendar 1203 5c0e21d7    a game that is not plain daily, and its first number
//! 2026-01-01 reverse=0d4c11f2 word=5be1c0de       a released day
//! 2026-01-02                                      a released day on which no game had a puzzle
//! added 2026-01-01 verbs=77a0b3c1                 a game that joined a day after it was locked
//! amend 2026-01-01 word=e02f6a19                  a deliberate correction
//! forget verbs                                    a game that was removed on purpose
//! ```

mod accept;
mod cause;
mod extend;
mod inputs;
mod rewrite;
mod verify;

use std::collections::{BTreeMap, BTreeSet};

use almanac_games::calendar::{last_released, parse_date};
use chrono::{DateTime, Days, NaiveDate, Utc};

pub(crate) use self::cause::Case;
pub(crate) use self::extend::IdsByDate;
use self::inputs::Digest;
pub(crate) use self::rewrite::Change;
pub use self::rewrite::Rewrite;
use crate::{Place, Problem, Problems};

/// Where a site keeps its lock.
pub const LOCK_FILE: &str = "content/history.lock";
const HEADER: &str =
    "# Fingerprints of the released puzzles. `almanac lock` appends to this file; don't edit it.\nformat 1\n";
/// How git begins the lines that mark a merge conflict.
const MARKERS: [&str; 4] = ["<<<<<<<", "|||||||", "=======", ">>>>>>>"];

/// Puzzles' ids, by game and date.
pub(crate) type Ids = BTreeMap<String, BTreeMap<NaiveDate, String>>;

/// For each game and date, every id that it has had, the current one last.
type Games = BTreeMap<String, BTreeMap<NaiveDate, Vec<String>>>;

/// A lock's text, and what it says.
#[derive(Clone, Debug, Default)]
pub struct Lock {
    text: String,
    games: Games,
    /// What each game had when it was last forgotten.
    forgotten: Games,
    amended: BTreeSet<(String, NaiveDate)>,
    last: Option<NaiveDate>,
    last_puzzle: Option<NaiveDate>,
    /// Check values by variable.
    secrets: BTreeMap<String, String>,
    /// For each game, by date and name.
    inputs: BTreeMap<String, BTreeMap<(NaiveDate, String), Digest>>,
}

impl Lock {
    /// Reads a lock. `name` is for messages.
    pub fn parse(text: &str, name: &str) -> Result<Self, Problems> {
        let mut lock = Self { text: text.to_owned(), ..Self::default() };
        for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
            if lock.apply(line).is_none() {
                let (cause, fix) = if line.starts_with("format ") {
                    ("this lock was written by a newer Almanac", "upgrade Almanac")
                } else if MARKERS.iter().any(|marker| line.starts_with(marker)) {
                    (
                        "the lock is damaged by a merge conflict: two branches have both added to it",
                        "keep both sides: delete only the lines that begin with <<<<<<<, |||||||, ======= and \
                         >>>>>>>, then run `almanac check`",
                    )
                } else {
                    ("this line of the lock is damaged", "restore the file from version control or a backup")
                };
                return Err(Place::file(name).at(number).error(cause, fix).into());
            }
        }
        Ok(lock)
    }

    fn apply(&mut self, line: &str) -> Option<()> {
        let words = Vec::from_iter(line.split_whitespace());
        match words[..] {
            [] | ["format", "1"] => {}
            [comment, ..] if comment.starts_with('#') => {}
            ["secret", variable, check] => drop(self.secrets.insert(variable.to_owned(), check.to_owned())),
            ["input", game, date, name, count, hash] => {
                let digest = Digest { count: count.parse().ok()?, hash: hash.to_owned() };
                self.inputs
                    .entry(game.to_owned())
                    .or_default()
                    .insert((parse_date(date)?, name.to_owned()), digest);
            }
            ["forget", game] => {
                self.forgotten.insert(game.to_owned(), self.games.remove(game).unwrap_or_default());
                self.amended.retain(|(slug, _)| slug != game);
                self.inputs.remove(game);
            }
            ["added" | "amend", date, ref prints @ ..] | [date, ref prints @ ..] => {
                let date = crate::input::date_in_range(parse_date(date)?).ok()?;
                for print in prints {
                    let (game, id) = print.split_once('=').filter(|(_, id)| id.len() == 8)?;
                    let ids = self.games.entry(game.to_owned()).or_default().entry(date).or_default();
                    let is_amendment = words[0] == "amend";
                    // After a merge a day can be listed twice, and that must not undo an amendment in between.
                    if is_amendment || !ids.iter().any(|known| known == id) {
                        ids.push(id.to_owned());
                    }
                    self.amended.extend(is_amendment.then(|| (game.to_owned(), date)));
                    self.last_puzzle = self.last_puzzle.max(Some(date));
                }
                self.last = self.last.max(Some(date));
            }
        }
        Some(())
    }

    fn append(&mut self, line: &str) {
        if self.text.is_empty() {
            self.text.push_str(HEADER);
        } else if !self.text.ends_with('\n') {
            self.text.push('\n');
        }
        self.apply(line).expect("a lock can read the lines that it writes");
        self.text.extend([line, "\n"]);
    }

    pub(crate) fn append_amendment(&mut self, game: &str, date: NaiveDate, id: &str) {
        self.append(&format!("amend {date} {game}={id}"));
    }

    /// The file's contents: all that was parsed, byte for byte, and then what was added.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The last day that is locked.
    pub fn last(&self) -> Option<NaiveDate> {
        self.last
    }

    /// The last day that is locked with a puzzle.
    pub(crate) fn last_puzzle(&self) -> Option<NaiveDate> {
        self.last_puzzle
    }

    pub(crate) fn games(&self) -> &Games {
        &self.games
    }

    /// Every id that a puzzle has had, oldest first; all but the last were amended. Empty if it is not locked.
    pub fn ids(&self, game: &str, date: NaiveDate) -> &[String] {
        self.games.get(game).and_then(|days| days.get(&date)).map_or(&[], Vec::as_slice)
    }

    /// Accepts `id` in place of what is locked. False if that is what is locked already.
    pub fn amend(&mut self, game: &str, date: NaiveDate, id: &str) -> Result<bool, Problem> {
        let Some(locked) = self.ids(game, date).last() else {
            let fix = "a day that is not locked needs no amendment; check the game's name and the date";
            return Err(Problem::new(format!("{game} is not locked on {date}"), fix));
        };
        let differs = locked != id;
        if differs {
            self.append_amendment(game, date, id);
        }
        Ok(differs)
    }

    /// Lets a game go, with all its released days.
    pub fn forget(&mut self, game: &str) -> Result<(), Problem> {
        if !self.games.contains_key(game) {
            return Err(Problem::new(format!("the lock has no game \"{game}\""), "check the name"));
        }
        self.append(&format!("forget {game}"));
        Ok(())
    }
}

/// The first day that is neither released at `now` nor locked.
pub(crate) fn first_open_day(lock: Option<&Lock>, now: DateTime<Utc>) -> NaiveDate {
    last_released(now).max(lock.and_then(Lock::last).unwrap_or(NaiveDate::MIN)) + Days::new(1)
}
