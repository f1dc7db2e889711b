//! The released forms of an [`Author`]'s changes. See [`crate::compat`].

use almanac_games::{AnyKind, Entry, KindId};
use chrono::NaiveDate;

use super::{Added, Addition, Author, Corrected, Draft, FirstGames, GamePlan, Import, SitePlan};
use crate::compat::{narrow, old_kind};
use crate::{NewCells, Problems, Site};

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
                let shipped = self.shipped(None)?.games.into_iter();
                all = shipped
                    .filter(|game| AnyKind::NAMES.contains(&game.settings.kind.name()))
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
