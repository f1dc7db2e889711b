//! How entries or puzzles are to join a game, and what came of it.

use almanac_games::KindId;
use chrono::NaiveDate;
use serde::Serialize;

use crate::content::game_file;
use crate::game::Game;
use crate::input::date_in_range;
use crate::{Place, Problem};

/// How a file's entries join a game.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Addition<'a> {
    /// Every entry that the file lacks is retired.
    pub replace: bool,
    /// Entries that were retired stay so, even if the file has them.
    pub keep_retired: bool,
    /// The day from which it counts. By default, the first that is neither released nor locked.
    pub on: Option<NaiveDate>,
    /// The unit of every entry in the file.
    pub unit: Option<&'a str>,
}

/// What an addition does. Entries are given by name.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Added {
    /// The first day on which it counts.
    pub from: NaiveDate,
    /// Entries that the game never had, and further turns in one that is dealt as listed.
    pub new: Vec<String>,
    /// Entries that had been retired.
    pub returned: Vec<String>,
    /// Entries that read otherwise from that day.
    pub corrected: Vec<String>,
    /// Entries that a replacing list lacks, or that come again with a new picture or sound.
    pub retired: Vec<String>,
    /// Rows that were there already.
    pub skipped: usize,
    /// The files that are written.
    pub files: Vec<String>,
}

/// The day from which an addition counts. `open` is the first that can still change.
pub(super) fn first_day(
    game: &Game<KindId>,
    open: NaiveDate,
    how: Addition<'_>,
) -> Result<NaiveDate, Problem> {
    let from = date_in_range(how.on.unwrap_or(open))?.max(game.start);
    if from < open {
        return Err(Problem::new(
            format!("{from} is released or locked"),
            format!("choose {open} or a later day"),
        ));
    }
    if let Some(end) = game.end.filter(|end| *end < from) {
        let cause =
            format!("{} ends on {end}, before {from}, the first day on which this could count", game.slug);
        return Err(Place::file(game_file(&game.slug)).error(cause, "move or remove `end`"));
    }
    match game.schedule.catalogue.rows.iter().find(|row| how.replace && row.date > from) {
        Some(later) => Err(Place::file(later.listed.place.file.clone()).error(
            format!("this list counts from {}, and would add to the one that replaces it", later.date),
            "move it away first",
        )),
        None => Ok(from),
    }
}
