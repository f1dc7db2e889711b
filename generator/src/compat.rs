//! The types that callers build and match field by field, and that therefore can't grow, with the functions that
//! take them. Each is an adapter over its open counterpart, and is exported at the path where it was released.

use std::path::Path;

use almanac_games::{AnyKind, KindId};
use chrono::{DateTime, Utc};

use crate::content::game_file;
use crate::import::{Hints, Import};
use crate::publish::{self, BucketScan, Permissions, Plan};
use crate::{Builtins, Edition, Environment, Game, Lock, Place, Problem, Problems, Site};

impl Site {
    /// [`Site::open`], for a site that has only the kinds that [`AnyKind`] names.
    pub fn load(root: &Path, builtins: &Builtins, environment: Environment<'_>) -> Result<Self, Problems> {
        narrow(Site::open(root, builtins, environment)?)
    }
}

/// A game of a newer kind is an error. If it were left out, a build would delete its pages.
pub(crate) fn old_kind(game: &Game<KindId>) -> Result<AnyKind, Problem> {
    game.kind.name().parse().map_err(|_| {
        let cause =
            format!("this program reads sites with `Site::load`, which has no {} games", game.kind.name());
        Place::file(game_file(&game.slug)).error(cause, "have it use `Site::open`")
    })
}

pub(crate) fn narrow(site: Site<KindId>) -> Result<Site, Problems> {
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
