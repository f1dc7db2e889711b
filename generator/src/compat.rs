//! The types that callers build and match field by field, and that therefore can't grow, with the functions that
//! take them. Each is an adapter over its open counterpart, and is exported at the path where it was released.

use std::path::Path;

use almanac_games::{AnyKind, Column, Entry, KindId};
use chrono::{DateTime, NaiveDate, Utc};

use crate::author::{
    Added, Addition, Author, Corrected, Draft, FirstGames, GamePlan, Hints, Import, SitePlan,
};
use crate::content::Fix;
use crate::publish::{self, BucketScan, Permissions, Plan};
use crate::{Builtins, Edition, Environment, Game, Lock, NewCells, Place, Problem, Problems, Site};

impl Site {
    /// [`Site::open`], for a site that has only the kinds that [`AnyKind`] names.
    pub fn load(root: &Path, builtins: &Builtins, environment: Environment<'_>) -> Result<Self, Problems> {
        narrow(Site::open(root, builtins, environment)?)
    }
}

/// A game of a newer kind is an error. If it were left out, a build would delete its pages.
fn old_kind(game: &Game<KindId>) -> Result<AnyKind, Problem> {
    game.kind.name().parse().map_err(|_| {
        let cause =
            format!("this program reads sites with `Site::load`, which has no {} games", game.kind.name());
        Place::file(format!("content/{}/game.toml", game.slug)).error(cause, "have it use `Site::open`")
    })
}

fn narrow(site: Site<KindId>) -> Result<Site, Problems> {
    let Site { settings, games, lock, warnings, folder, seed, more, blocklist, pages, theme } = site;
    let narrow_game = |game: Game<KindId>| -> Result<Game, Problem> {
        let kind = old_kind(&game)?;
        let Game { slug, title, description, language, start, end, position, help, notice, schedule, .. } =
            game;
        Ok(Game { slug, kind, title, description, language, start, end, position, help, notice, schedule })
    };
    let games = games.into_iter().map(narrow_game).collect::<Result<_, _>>()?;
    Ok(Site { settings, games, lock, warnings, folder, seed, more, blocklist, pages, theme })
}

impl Lock {
    /// [`Self::check`].
    pub fn verify(&self, edition: &Edition<'_>) -> Result<(), Problems> {
        self.check(edition)
    }

    /// [`Self::add_released`].
    pub fn extend(&mut self, edition: &Edition<'_>) -> usize {
        self.add_released(edition)
    }
}

impl BucketScan {
    /// [`Self::plan_edition`], where only an amendment in `lock` lets a released puzzle change.
    pub async fn plan(
        self,
        now: DateTime<Utc>,
        lock: Option<&Lock>,
        permissions: Permissions,
    ) -> Result<Plan, publish::Error> {
        self.plan_with(now, lock, permissions, |rewrite, _| Some(rewrite)).await
    }
}

/// The [`Hints`] that are about a table's two main columns.
#[derive(Clone, Debug, Default)]
pub enum Columns {
    /// The header has the usual names.
    #[default]
    Usual,
    /// The header has these names.
    Named {
        /// The heading of the prompts.
        prompt: String,
        /// The heading of the answers.
        answer: String,
    },
    /// There is no header: prompts are in the first column and answers in the second.
    NoHeader,
}

impl Import {
    /// [`Self::read`].
    pub fn open(path: &Path, columns: Columns) -> Result<Self, Problems> {
        let hints = match columns {
            Columns::Usual => Hints::default(),
            Columns::Named { prompt, answer } => {
                Hints { prompt: Some(prompt), answers: vec![answer], ..Hints::default() }
            }
            Columns::NoHeader => Hints { no_header: true, ..Hints::default() },
        };
        Self::read(path, hints)
    }
}

/// A [`SitePlan`] for the kinds that [`AnyKind`] names.
#[derive(Debug)]
pub struct Founding<'a> {
    /// Its first day.
    pub start: NaiveDate,
    /// What makes its deal its own.
    pub seed: &'a str,
    /// Its name. By default, the list's or the shipped one.
    pub title: Option<&'a str>,
    /// The language of its interface.
    pub language: Option<&'a str>,
    /// What is played there.
    pub games: Games<'a>,
}

/// The [`FirstGames`] of a [`Founding`].
#[derive(Debug)]
pub enum Games<'a> {
    /// Every game that ships and is of one of those kinds.
    All,
    /// Some of those.
    Only(&'a [String]),
    /// One, made from a list. Its kind follows from the list's shape unless it is given.
    From(&'a Import, Option<AnyKind>),
}

/// A [`GamePlan`] for the kinds that [`AnyKind`] names.
#[derive(Debug)]
pub struct NewGame<'a> {
    /// Its folder and address.
    pub slug: &'a str,
    /// By default, the kind that takes a list of that shape.
    pub kind: Option<AnyKind>,
    /// Its entries. Without any, it borrows those of a game that ships.
    pub list: Option<&'a Import>,
    /// Its name. By default, the folder's.
    pub title: Option<&'a str>,
    /// The language of its interface, if not the site's.
    pub language: Option<&'a str>,
    /// Its first day. By default yesterday, so that every time zone has a puzzle, unless the site starts later.
    pub start: Option<NaiveDate>,
}

/// [`NewCells`] for the parts of an [`Entry`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Correction {
    /// The word, or what is asked.
    pub prompt: Option<String>,
    /// What tells apart questions with one prompt.
    pub cue: Option<String>,
    /// The right answers, split by `|`.
    pub answer: Option<String>,
    /// A translation or hint.
    pub gloss: Option<String>,
    /// A remark for after the answer.
    pub note: Option<String>,
}

/// What [`Author::fix`] did.
#[derive(Debug)]
pub struct Fixed {
    /// The entry as it was.
    pub before: Entry,
    /// The entry as it is now.
    pub after: Entry,
    /// The locked days that gained an amendment.
    pub amended: Vec<NaiveDate>,
}

fn save(draft: Draft) -> Result<Site, Problems> {
    draft.site.games.iter().try_for_each(|game| old_kind(game).map(drop))?;
    draft.save()?;
    narrow(draft.site)
}

impl Author<'_> {
    /// [`Self::open`], for a site that has only the kinds that [`AnyKind`] names.
    pub fn site(&self) -> Result<Site, Problems> {
        narrow(self.open()?)
    }

    /// [`Self::draft_site`], saved.
    pub fn init(&self, founding: &Founding<'_>) -> Result<Site, Problems> {
        let Founding { start, seed, title, language, .. } = *founding;
        let all: Vec<String>;
        let games = match founding.games {
            Games::All => {
                let shipped = self.shipped()?.games.into_iter();
                all = shipped
                    .filter(|game| AnyKind::NAMES.contains(&game.kind.name()))
                    .map(|game| game.slug)
                    .collect();
                FirstGames::Only(&all)
            }
            Games::Only(games) => FirstGames::Only(games),
            Games::From(list, kind) => FirstGames::From(list, kind.map(KindId::from)),
        };
        save(self.draft_site(&SitePlan { title, language, ..SitePlan::new(start, seed, games) })?)
    }

    /// [`Self::draft_game`], saved.
    pub fn new_game(&self, game: &NewGame<'_>) -> Result<Site, Problems> {
        let NewGame { slug, kind, list, title, language, start } = *game;
        save(self.draft_game(&GamePlan {
            kind: kind.map(KindId::from),
            list,
            title,
            language,
            start,
            ..GamePlan::new(slug)
        })?)
    }

    /// [`Self::draft_addition`], saved.
    pub fn add(&self, slug: &str, import: &Import, replace: bool) -> Result<Added, Problems> {
        let (draft, added) =
            self.draft_addition(slug, import, Addition { replace, ..Addition::default() })?;
        draft.save().map(|()| added)
    }

    /// [`Self::item`].
    pub fn entry(&self, slug: &str, name: &str) -> Result<Entry, Problems> {
        Ok(Entry::from(&self.item(slug, name)?))
    }

    /// [`Self::correct`].
    pub fn fix(&self, slug: &str, name: &str, correction: Correction) -> Result<Fixed, Problems> {
        let Correction { prompt, cue, answer, gloss, note } = correction;
        let cells = Entry::COLUMNS.into_iter().zip([prompt, cue, answer, gloss, note]);
        let cells: NewCells = cells.filter_map(|(column, text)| Some((column, text?))).collect();
        let Corrected { before, after, amended, .. } = self.correct(slug, name, cells)?;
        Ok(Fixed { before: Entry::from(&before), after: Entry::from(&after), amended })
    }
}

/// The cells that a `[[fix]]` may have. Those of an [`Entry`] are allowed in every kind, used or not.
pub(crate) fn fix_keys(columns: &[Column]) -> impl Iterator<Item = &'static str> {
    let own = columns.iter().map(|column| column.name).filter(|name| !Entry::COLUMNS.contains(name));
    Entry::COLUMNS.into_iter().chain(own)
}

/// A fix as a lock digests it: every part of an [`Entry`], and then any other that it has.
pub(crate) fn fix_line(fix: &Fix) -> String {
    let others = fix.cells.0.keys().map(String::as_str).filter(|name| !Entry::COLUMNS.contains(name));
    let cells = Entry::COLUMNS.into_iter().chain(others).map(|name| (name, fix.cells.0.get(name)));
    format!("{} {:?}", fix.entry, Vec::from_iter(cells))
}
