//! A problem as data, for the studio.

use std::collections::BTreeSet;

use almanac_games::calendar::parse_date;
use chrono::NaiveDate;
use serde::Serialize;

use crate::content::WRITTEN_FOLDER;
use crate::{Problem, Problems, Severity};

/// A [`Problem`], and what it is about.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// Whether it stops a build.
    pub severity: Severity,
    /// What is wrong.
    pub cause: String,
    /// What to do.
    pub fix: String,
    /// The game whose folder has the file.
    pub game: Option<String>,
    /// From the site's folder.
    pub file: Option<String>,
    /// From 1.
    pub line: Option<usize>,
    /// The name of the entry on that line.
    pub entry: Option<String>,
    /// The setting on that line.
    pub key: Option<String>,
    /// The day of a written puzzle, or else the first that the cause names.
    pub date: Option<NaiveDate>,
}

impl Finding {
    /// How many to show. A list of the wrong length has a problem on every line.
    pub const MOST_SHOWN: usize = 500;

    /// Each of `problems` once, errors first.
    pub fn sorted(problems: &Problems) -> impl ExactSizeIterator<Item = Self> {
        let keyed = problems.iter().map(|problem| (problem.severity != Severity::Error, problem));
        BTreeSet::from_iter(keyed).into_iter().map(|(_, problem)| problem.into())
    }
}

impl From<&Problem> for Finding {
    fn from(Problem { severity, place, cause, fix }: &Problem) -> Self {
        let file = place.as_ref().map(|place| &*place.file);
        let (game, written) = match Vec::from_iter(file.unwrap_or_default().split('/'))[..] {
            ["content", game, WRITTEN_FOLDER, name] => {
                (Some(game), name.split('.').next().and_then(parse_date))
            }
            ["content", game, ..] if game != "pages" && !game.contains('.') => (Some(game), None),
            _ => (None, None),
        };
        let named = || cause.split(' ').find_map(|word| parse_date(word.trim_end_matches([',', ':', ';'])));
        Self {
            severity: *severity,
            cause: cause.clone(),
            fix: fix.clone(),
            game: game.map(str::to_owned),
            file: file.map(str::to_owned),
            line: place.as_ref().and_then(|place| place.line),
            entry: None,
            key: None,
            date: written.or_else(named),
        }
    }
}
