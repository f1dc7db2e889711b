//! The site as it is before a change.

use std::hash::Hash;
use std::path::Path;

use almanac_games::KindId;
use xxhash_rust::xxh3::Xxh3;

use super::Author;
use crate::input::{Folder, SITE_FOLDERS};
use crate::{Game, LOCK_FILE, Problems, Site};

/// It may have errors, which the change is to mend.
pub(super) struct CurrentSite {
    pub site: Site<KindId>,
    pub problems: Problems,
}

impl CurrentSite {
    /// For a change that needs the site's puzzles.
    pub fn sound(&self) -> Result<&Site<KindId>, Problems> {
        if self.problems.errors() == 0 { Ok(&self.site) } else { Err(self.problems.clone()) }
    }

    /// A game that can't be read is not among the site's, and its errors say more than that it is unknown.
    pub fn game(&self, slug: &str) -> Result<&Game<KindId>, Problems> {
        self.site.game(slug).or_else(|_| self.sound()?.game(slug))
    }
}

/// See [`Author::revision`].
pub(super) fn revision(root: &Path) -> String {
    let (folder, mut hasher) = (Folder::new(root), Xxh3::new());
    for top in SITE_FOLDERS {
        let files = folder.files(top).unwrap_or_default();
        for path in files.iter().map(|file| format!("{top}/{file}")).filter(|path| path != LOCK_FILE) {
            let metadata = root.join(&path).metadata().ok();
            (path, metadata.map(|metadata| (metadata.len(), metadata.modified().ok()))).hash(&mut hasher);
        }
    }
    format!("{:016x}", hasher.digest())
}

impl Author<'_> {
    /// A hash of the names, sizes and times of the site's files. The lock is left out, as it grows by itself.
    pub fn revision(&self) -> String {
        revision(self.root)
    }

    pub(super) fn current_site(&self) -> Result<CurrentSite, Problems> {
        let (site, problems) =
            Site::read_with_errors(Folder::new(self.root), self.builtins, self.environment)?;
        Ok(CurrentSite { site, problems })
    }
}
