//! Changing a site for its publisher. Every change is tried out in memory, and written only if the site still
//! loads and no released puzzle moves. Changes take turns, each from its first read to its last write.

mod add;
mod addition;
pub(crate) mod compat;
mod current;
mod days;
mod draft;
mod drafting;
mod edit;
mod effect;
mod entries;
mod fix;
mod init;
mod journal;
mod list_change;
mod list_file;
mod locking;
mod maker;
mod new;
mod options;
mod page;
mod plan;
mod puzzle_files;
mod settings;
mod shipped;
mod toml_file;
mod turn;
mod twins;
mod undo;
mod version;
mod veto;
mod view;
mod written;

use std::path::Path;

use almanac_games::KindId;
use chrono::{DateTime, NaiveDate, Utc};

pub use self::addition::{Added, Addition};
pub use self::compat::{Fixed, Founding, Games, NewGame};
pub use self::draft::Draft;
pub use self::edit::{Edit, Refusal, Terms};
pub use self::effect::{DayEffect, Difference, Effect, GameEffect};
pub use self::fix::Corrected;
pub use self::init::{FirstGames, SitePlan};
pub use self::locking::Locking;
pub use self::options::{OptionForm, OptionType};
pub use self::plan::GamePlan;
pub use self::turn::Turn;
pub use self::undo::{FileChange, Record};
pub use self::veto::Vetoed;
pub use self::view::{
    Checkup, ColumnForm, DayPlan, Entries, GameForm, GameMonth, GameSummary, ListEntry, PageForm, PeriodForm,
    Query, SiteForm, WrittenForm,
};
pub use crate::finding::Finding;
pub use crate::import::{Hints, Import, Key, Layout, LayoutColumn, List, Report, Upload};
use crate::input::Folder;
use crate::lock::first_open_day;
pub use crate::save::save;
use crate::{Builtins, Environment, Lock, Problem, Problems, Site};

/// Someone at work on the site in a folder.
#[derive(Clone, Copy)]
pub struct Author<'a> {
    /// The folder that holds `content/`.
    pub root: &'a Path,
    /// What the binary carries.
    pub builtins: &'a Builtins,
    /// Where the secrets are.
    pub environment: Environment<'a>,
    /// The time.
    pub now: DateTime<Utc>,
}

impl Author<'_> {
    /// The site as it stands.
    pub fn open(&self) -> Result<Site<KindId>, Problems> {
        self.read(Folder::new(self.root))
    }

    fn read(&self, folder: Folder) -> Result<Site<KindId>, Problems> {
        Site::read(folder, self.builtins, self.environment)
    }

    fn first_open_day(&self, site: &Site<KindId>) -> NaiveDate {
        first_open_day(site.lock.as_ref(), self.now)
    }

    /// Whether a released day of the game is locked or built. Until then, no player has had it.
    fn is_public(&self, lock: Option<&Lock>, slug: &str) -> Result<bool, Problem> {
        let is_locked = lock.is_some_and(|lock| lock.games().contains_key(slug));
        Ok(is_locked || self.published(None).first_released(slug, self.now)?.is_some())
    }
}
