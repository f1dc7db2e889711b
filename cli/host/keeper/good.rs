//! A copy of the last content that was released, from which the days go on while the publisher's own has a mistake.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use almanac_generator::LOCK_FILE;
use almanac_generator::author::save;
use anyhow::Context as _;

use crate::watch;

pub struct LastGood {
    /// A site's folder like any other.
    pub root: PathBuf,
    /// The [`stamp`] of the files that it was copied from, if this process did that.
    copied: Option<u64>,
}

/// Of all but the lock, which changes every day and is copied by itself.
pub fn stamp(site: &Path) -> u64 {
    watch::stamp(site, |path| !path.ends_with(LOCK_FILE))
}

fn remove(folder: &Path) -> io::Result<()> {
    fs::remove_dir_all(folder)
        .or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

fn copy_site(site: &Path, to: &Path) -> anyhow::Result<()> {
    for entry in watch::entries(site) {
        let entry = entry?;
        let target = to.join(entry.path().strip_prefix(site)?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(target)?;
        } else {
            fs::copy(entry.path(), target).with_context(|| format!("at {}", entry.path().display()))?;
        }
    }
    Ok(())
}

/// Gives the site in `to` the lock of the site in `from`.
pub fn copy_lock(from: &Path, to: &Path) -> anyhow::Result<()> {
    match read_lock(from) {
        Some(lock) if read_lock(to).as_ref() != Some(&lock) => Ok(save(to, LOCK_FILE, &lock)?),
        _ => Ok(()),
    }
}

pub fn read_lock(site: &Path) -> Option<Vec<u8>> {
    fs::read(site.join(LOCK_FILE)).ok()
}

impl LastGood {
    /// Takes back the copy that was set aside, if a change of copies was cut off.
    pub fn at(root: PathBuf) -> Self {
        if !root.exists() {
            _ = fs::rename(root.with_extension("old"), &root);
        }
        Self { root, copied: None }
    }

    /// Takes the files of `site`, which had the stamp `released` when it was read. If they have changed since, nobody
    /// knows that they are sound, and the release that follows will bring them.
    pub fn keep(&mut self, site: &Path, released: u64) -> anyhow::Result<()> {
        if self.copied == Some(released) && self.root.exists() {
            return copy_lock(site, &self.root);
        }
        let [next, old] = ["next", "old"].map(|ending| self.root.with_extension(ending));
        let mut replace = || {
            remove(&next)?;
            copy_site(site, &next)?;
            if stamp(site) == released {
                if self.root.exists() {
                    remove(&old)?;
                    almanac_files::rename(&self.root, &old)?;
                }
                almanac_files::rename(&next, &self.root)?;
                self.copied = Some(released);
                remove(&old)?;
            }
            anyhow::Ok(())
        };
        replace().with_context(|| format!("can't keep a copy of the content in {}", next.display()))
    }
}
