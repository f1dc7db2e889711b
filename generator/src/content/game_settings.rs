//! The keys of `game.toml` that hold for all of a game's days.

use almanac_games::KindId;
use chrono::NaiveDate;

use super::settings::{Settings, language_tag};
use super::slug::check_slug;
use crate::Problems;
use crate::input::Keys;
use crate::problem::suggest;

const HIGHEST_FIRST_NUMBER: u32 = 1_000_000;

pub(crate) fn game_file(slug: &str) -> String {
    format!("content/{slug}/game.toml")
}

/// What a game's calendar has that can't change from a date.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    pub start: NaiveDate,
    pub end: Option<NaiveDate>,
    pub first_number: u32,
}

pub(crate) struct GameSettings {
    pub kind: KindId,
    pub title: String,
    pub description: String,
    pub language: String,
    /// On the home page, where the lowest comes first.
    pub position: u32,
    pub span: Span,
}

impl GameSettings {
    /// Leaves the options in `keys`. `None` if they name no kind.
    pub fn read(keys: &mut Keys, slug: &str, site: &Settings, problems: &mut Problems) -> Option<Self> {
        problems.note(check_slug(slug).map_err(|problem| problem.at(&keys.place)));
        keys.require("kind", "\"word\"", problems);
        let kinds = format!("the kinds are {}", KindId::NAMES.join(", "));
        let kind: KindId = keys.take_checked("kind", problems, |name| {
            name.parse().map_err(|_| suggest(name, KindId::NAMES, &kinds))
        })?;
        let title = keys.take("title", problems).unwrap_or_else(|| slug.to_owned());
        let description = keys.take("description", problems).unwrap_or_default();
        let position = keys.take("position", problems).unwrap_or(u32::MAX);
        let language =
            keys.take_checked("language", problems, language_tag).unwrap_or_else(|| site.language.clone());
        let start = keys.take_date("start", problems).unwrap_or(site.start);
        let end = keys.take_date("end", problems);
        if let Some(end) = end.filter(|end| *end < start) {
            let cause = format!("the game ends on {end}, before it starts on {start}");
            problems.push(keys.place_of("end").error(cause, "move `end` or `start`"));
        }
        let first_number = keys.take("first_number", problems).unwrap_or(1);
        if first_number > HIGHEST_FIRST_NUMBER {
            let cause = format!("`first_number` can't be {first_number}");
            problems.push(
                keys.place_of("first_number")
                    .error(cause, format!("choose from 0 to {HIGHEST_FIRST_NUMBER}")),
            );
        }
        Some(Self { kind, title, description, language, position, span: Span { start, end, first_number } })
    }
}
