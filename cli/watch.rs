//! Noticing that a site's files have changed. Looking at a few dozen costs next to nothing, and works on shared
//! folders where events get lost.

use std::ffi::OsStr;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use almanac_games::calendar::last_released;
use almanac_generator::SITE_FOLDERS;
use chrono::{DateTime, NaiveDate, Utc};
use walkdir::{DirEntry, WalkDir};

/// Whether a build leaves out a file or a folder, as it does `.git`.
pub fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") && name != ".well-known"
}

/// All that is in the folders of the site in `root`, each folder before its files, but for what is hidden.
pub fn entries(root: &Path) -> impl Iterator<Item = walkdir::Result<DirEntry>> + use<'_> {
    let folders = SITE_FOLDERS.into_iter().map(|folder| root.join(folder)).filter(|folder| folder.exists());

    let walks = folders.map(|folder| WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter());
    let shown = walks.flat_map(|walk| walk.filter_entry(|entry| !is_hidden(entry.file_name())));
    // An editor's lock can be a link to nothing.
    shown.filter(|entry| {
        !entry.as_ref().is_err_and(|error| error.path().and_then(Path::file_name).is_some_and(is_hidden))
    })
}

/// A hash of the names, sizes and times of the site's files that `counts` picks.
pub fn stamp(root: &Path, counts: impl Fn(&Path) -> bool) -> u64 {
    let mut hasher = DefaultHasher::new();
    for entry in entries(root).flatten().filter(|entry| entry.file_type().is_file() && counts(entry.path())) {
        let metadata = entry.metadata().ok().map(|metadata| (metadata.len(), metadata.modified().ok()));
        (entry.path(), metadata).hash(&mut hasher);
    }
    hasher.finish()
}

/// All that a build depends on. Another is due when this differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inputs {
    today: NaiveDate,
    released: NaiveDate,
    files: u64,
}

impl Inputs {
    pub fn of(root: &Path, now: DateTime<Utc>) -> Self {
        Self { today: now.date_naive(), released: last_released(now), files: stamp(root, |_| true) }
    }

    /// Whether the same days are built and released for both.
    pub fn is_same_day(&self, other: &Self) -> bool {
        (self.today, self.released) == (other.today, other.released)
    }
}
