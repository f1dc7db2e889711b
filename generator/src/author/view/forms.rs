//! What can be set, and how it stands.

use almanac_games::{KindId, Role, Written};
use chrono::NaiveDate;
use serde::Serialize;
use serde_json::{Map, Value};

use crate::author::options::{in_force, option_forms};
use crate::author::settings::{SITE_KEYS, json_value};
use crate::author::shipped::ShippedGame;
use crate::author::toml_file::TomlFile;
use crate::author::{Author, OptionForm};
use crate::content::SITE_FILE;
use crate::{Problems, Site};

/// What a game is.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct GameSummary {
    /// Its folder's name.
    pub game: String,
    /// Its rules.
    pub kind: KindId,
    /// Its own name.
    pub title: String,
    /// A sentence about it.
    pub description: String,
}

/// A game's settings.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct GameForm {
    /// What it is.
    #[serde(flatten)]
    pub summary: GameSummary,
    /// That of its interface.
    pub language: String,
    /// Its first day.
    pub start: NaiveDate,
    /// Its last day, if it ends.
    pub end: Option<NaiveDate>,
    /// The first day that is neither released nor locked.
    pub first_open_day: NaiveDate,
    /// Whether it has entries.
    pub has_list: bool,
    /// Whether each day is made whole from the list, so that a veto names no entry.
    pub composes: bool,
    /// The parts of an entry.
    pub columns: Vec<ColumnForm>,
    /// `None` if it takes no written puzzles.
    pub written: Option<WrittenForm>,
    /// What can change from a date.
    pub options: Vec<OptionForm>,
    /// In order, from its start.
    pub periods: Vec<PeriodForm>,
}

/// One part of an entry.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ColumnForm {
    /// What rows and corrections call it.
    pub name: &'static str,
    /// Its [`Role`], in lower case.
    pub role: String,
    /// Whether an entry usually can't do without it.
    pub required: bool,
}

/// What a written puzzle can be.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct WrittenForm {
    /// The endings of the files that the game keeps.
    pub extensions: &'static [&'static str],
    /// The most entries in a day, if it is a list. Then any list that can be imported will do.
    pub most_rows: Option<usize>,
}

/// The options from one day on.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct PeriodForm {
    /// That day.
    pub from: NaiveDate,
    /// Every option, by key.
    pub values: Map<String, Value>,
}

/// A site's settings.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SiteForm {
    /// Those that are set, by the keys of [`Edit::SetSite`](crate::author::Edit::SetSite).
    pub values: Map<String, Value>,
    /// Its Markdown pages.
    pub pages: Vec<PageForm>,
}

/// A Markdown page.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct PageForm {
    /// Its address.
    pub page: String,
    /// Its heading.
    pub title: String,
    /// The whole file.
    pub text: String,
}

impl Author<'_> {
    /// The games that a new site can begin with.
    pub fn shipped_games(&self) -> Result<Vec<GameSummary>, Problems> {
        self.shipped_games_in(None)
    }

    /// [`Self::shipped_games`], with the titles and descriptions that a site in `language` gets.
    pub fn shipped_games_in(&self, language: Option<&str>) -> Result<Vec<GameSummary>, Problems> {
        let summary = |ShippedGame { slug, settings, .. }| GameSummary {
            game: slug,
            kind: settings.kind,
            title: settings.title,
            description: settings.description,
        };
        Ok(self.shipped(language)?.games.into_iter().map(summary).collect())
    }

    /// The settings of `game` in `site`.
    pub fn game_form(&self, site: &Site<KindId>, game: &str) -> Result<GameForm, Problems> {
        let game = site.game(game)?;
        let (spec, timeline) = (&game.schedule.spec, &game.schedule.timeline);
        let columns = spec.columns.iter().enumerate().map(|(place, column)| ColumnForm {
            name: column.name,
            role: format!("{:?}", column.role).to_lowercase(),
            required: place == 0 || column.role == Role::Answers,
        });
        let written = spec.written.map(|written| WrittenForm {
            extensions: spec.written_extensions(),
            most_rows: if let Written::Items { most, .. } = written { Some(most) } else { None },
        });
        let days = [game.start]
            .into_iter()
            .chain(timeline.iter().map(|options| options.from).filter(|from| *from > game.start));
        Ok(GameForm {
            summary: GameSummary {
                game: game.slug.clone(),
                kind: game.kind,
                title: game.title.clone(),
                description: game.description.clone(),
            },
            language: game.language.clone(),
            start: game.start,
            end: game.end,
            first_open_day: self.first_open_day(site),
            has_list: spec.deck.is_some(),
            composes: game.composes(),
            columns: columns.collect(),
            written,
            options: option_forms(spec),
            periods: days
                .map(|from| PeriodForm { from, values: in_force(spec, timeline.on(from)) })
                .collect(),
        })
    }

    /// The settings and pages of `site`.
    pub fn site_form(&self, site: &Site<KindId>) -> Result<SiteForm, Problems> {
        let file = TomlFile::open(&site.folder, SITE_FILE)?;
        let values = SITE_KEYS.into_iter().filter_map(|(key, _)| {
            Some((key.to_owned(), json_value(file.get(&Vec::from_iter(key.split('.')))?.as_value()?)?))
        });
        let mut pages = Vec::new();
        for page in &site.pages {
            let text = site.folder.source(&page.place.file)?.text()?;
            pages.push(PageForm { page: page.slug.clone(), title: page.title.clone(), text });
        }
        Ok(SiteForm { values: values.collect(), pages })
    }
}
