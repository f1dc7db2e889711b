//! Changing a site for its publisher. Every change is tried out in memory, and written only if the site still
//! loads and no released puzzle moves. Changes take turns, each from its first read to its last write.

mod add;
mod change;
mod days;
mod draft;
mod edit;
mod editing;
mod effect;
mod entries;
mod fix;
mod init;
mod journal;
mod list_file;
mod locking;
mod maker;
mod new;
mod options;
mod page;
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

use std::fs;
use std::io::Write;
use std::path::Path;

use almanac_games::KindId;
use almanac_games::calendar::last_released;
use chrono::{DateTime, Days, NaiveDate, Utc};

pub use self::add::Addition;
pub use self::change::Added;
pub use self::draft::Draft;
pub use self::edit::{Edit, Refusal, Terms};
pub use self::effect::{DayEffect, Difference, Effect, GameEffect};
pub use self::fix::Corrected;
pub use self::init::{FirstGames, SitePlan};
pub use self::locking::Locking;
pub use self::new::GamePlan;
pub use self::options::{OptionForm, OptionType};
pub use self::turn::Turn;
pub use self::undo::{FileChange, Record};
pub use self::veto::Vetoed;
pub(crate) use self::view::cells_of;
pub use self::view::{
    Checkup, ColumnForm, DayPlan, Entries, Finding, GameForm, GameMonth, GameSummary, ListEntry, PageForm,
    PeriodForm, Query, SiteForm, WrittenForm,
};
pub use crate::compat::{Fixed, Founding, Games, NewGame};
pub use crate::import::{Hints, Import, Key, Layout, LayoutColumn, List, Report, Upload};
use crate::input::Folder;
use crate::lock::Lock;
use crate::{Builtins, Environment, Problem, Problems, Site};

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

    /// The first day that is neither released nor locked.
    fn first_open_day(&self, site: &Site<KindId>) -> NaiveDate {
        let locked = site.lock.as_ref().and_then(Lock::last).unwrap_or(NaiveDate::MIN);
        last_released(self.now).max(locked) + Days::new(1)
    }
}

/// Replaces the file at `path` within `root` whole and durably, or not at all.
pub fn save(root: &Path, path: &str, bytes: &[u8]) -> Result<(), Problems> {
    let target = root.join(path);
    let folder = target.parent().unwrap_or(root);
    let write = || {
        fs::create_dir_all(folder)?;
        // Opened in the ordinary way, because a temporary file is otherwise private to its owner.
        let mut file =
            tempfile::Builder::new().prefix(".almanac").make_in(folder, |path| fs::File::create_new(path))?;
        // Through the plain file, whose errors don't name the scratch path.
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_all()?;
        almanac_files::rename(file.into_temp_path(), &target)
    };
    Ok(write().map_err(|error| Problem::io("write", path, &error))?)
}
