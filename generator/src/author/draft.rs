//! A change that has been tried out, and not yet written.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use almanac_games::KindId;

use super::current::revision;
use super::journal::{Journal, Label};
use super::{Author, Refusal, Turn, save};
use crate::import::Report;
use crate::input::Folder;
use crate::{LOCK_FILE, Lock, Problem, Problems, Site};

/// The files of a change, before they are tried out, and what there is to tell of it.
pub(super) struct Proposal {
    pub folder: Folder,
    pub label: Label,
    pub report: Option<Report>,
}

impl Proposal {
    pub fn new(folder: Folder, label: Label) -> Self {
        Self { folder, label, report: None }
    }
}

/// A site as it will be after a change. It loads, and keeps to its lock. Nothing is written until it is saved.
///
/// Any other change to the site, in this program too, waits until the draft is dropped.
#[must_use = "nothing is written until the draft is saved"]
pub struct Draft {
    /// The site with the change.
    pub site: Site<KindId>,
    /// How the publisher's file was read, if the change came from one.
    pub report: Option<Report>,
    /// `None` for a new site, which has no folder to wait at until it is saved.
    turn: Option<Turn>,
    pub(super) label: Label,
    /// That of the files which it was made from. A person's editor takes no turn.
    pub(super) revision: Option<String>,
    /// Why it may be looked at, and not saved.
    pub(super) objection: Option<Problem>,
}

impl Author<'_> {
    /// The site with the proposal's edits, if it loads with them and keeps to its lock.
    pub(super) fn try_out(&self, proposal: Proposal, turn: Option<Turn>) -> Result<Draft, Problems> {
        let draft = self.unverified_draft(proposal, turn)?;
        draft.site.verify(self.now)?;
        Ok(draft)
    }

    pub(super) fn unverified_draft(&self, proposal: Proposal, turn: Option<Turn>) -> Result<Draft, Problems> {
        let Proposal { mut folder, label, report } = proposal;
        folder.edits.retain(|path, edit| fs::read(self.root.join(path)).ok() != *edit);
        Ok(Draft::new(self.read(folder)?, report, Label { when: self.now, ..label }, turn))
    }
}

impl Draft {
    pub(super) fn new(site: Site<KindId>, report: Option<Report>, label: Label, turn: Option<Turn>) -> Self {
        Self { site, report, turn, label, revision: None, objection: None }
    }

    pub(super) fn files(&self) -> Vec<String> {
        self.site.folder.edits.keys().cloned().collect()
    }

    /// Makes amendments a part of the change.
    pub(super) fn set_lock(&mut self, lock: Lock) {
        if lock.text() != self.site.lock.as_ref().map_or("", Lock::text) {
            self.site.folder.put(LOCK_FILE, lock.text());
            self.site.lock = Some(lock);
        }
    }

    /// Writes the change, and lists it among the latest.
    pub fn save(&self) -> Result<(), Problems> {
        let folder = &self.site.folder;
        if let Some(objection) = &self.objection {
            return Err(objection.clone().into());
        }
        if self.revision.as_ref().is_some_and(|seen| *seen != revision(&folder.root)) {
            return Err(Refusal::Stale.into());
        }
        if self.turn.is_some() {
            // A site whose `.almanac/` can't be written can still be changed, only not changed back.
            let (journal, is_news) =
                (Journal::of(&folder.root), folder.edits.keys().any(|path| path != LOCK_FILE));
            let begun = is_news.then(|| journal.begin(&self.label, folder).ok()).flatten();
            save_edits(folder)?;
            begun.inspect(|(number, change)| _ = journal.finish(*number, change));
            return Ok(());
        }
        fs::create_dir_all(&folder.root)
            .map_err(|error| Problem::io("write", folder.root.display(), &error))?;
        let _turn = Turn::take(&folder.root)?;
        folder.refuse_to_replace()?;
        save_edits(folder)
    }
}

/// Writes new files first, so that a crash between two loses nothing, and the lock last. If one can't be written, those
/// before it are put back: half a change may be a site that doesn't load, and nobody could mend that from a browser.
fn save_edits(folder: &Folder) -> Result<(), Problems> {
    let mut edits = Vec::from_iter(&folder.edits);
    edits.sort_by_key(|(path, edit)| {
        // Settings go last if they are what makes a folder a game or a site, and otherwise before the lists that
        // they say how to read. Both go after the pictures that they name.
        let is_settings = path.ends_with(".toml");
        let founds = is_settings && !folder.root.join(path).exists();
        (
            *path == LOCK_FILE,
            edit.is_none(),
            founds,
            founds && path.ends_with("/site.toml"),
            !(path.contains("/media/") || path.starts_with("static/")),
            !is_settings,
        )
    });
    let mut replaced = Vec::new();
    let saved = edits.into_iter().try_for_each(|(path, edit)| {
        let old = match fs::read(folder.root.join(path)) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            read => Some(read.map_err(|error| Problem::io("write", path, &error))?),
        };
        replace(&folder.root, path, edit.as_deref()).map(|()| replaced.push((path, old)))
    });
    // If this fails too, what is left is what a crash would leave.
    saved.inspect_err(|_| {
        _ = replaced.iter().rev().try_for_each(|(path, old)| replace(&folder.root, path, old.as_deref()));
    })
}

/// `None` removes the file.
fn replace(root: &Path, path: &str, bytes: Option<&[u8]>) -> Result<(), Problems> {
    match bytes {
        Some(bytes) => save(root, path, bytes),
        None => Ok(fs::remove_file(root.join(path)).map_err(|error| Problem::io("remove", path, &error))?),
    }
}
