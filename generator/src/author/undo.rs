//! Looking at the latest changes, and taking one back.

use std::collections::{HashMap, HashSet};
use std::fs;

use almanac_games::calendar::last_released;
use chrono::{DateTime, NaiveDate, Utc};
use serde::Serialize;

use super::Author;
use super::draft::Proposal;
use super::journal::{Journal, Label, hash};
use crate::input::Folder;
use crate::site::{read_lock, require_site};
use crate::{LOCK_FILE, Lock, Place, Problems};

/// Lines of one file that are shown.
const SHOWN: usize = 200;

/// A change that was saved.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Record {
    /// From 1.
    pub number: u64,
    /// When it was made.
    pub when: DateTime<Utc>,
    /// The `action` of its [`Edit`](super::Edit).
    pub action: String,
    /// The game, if it was of one.
    pub game: Option<String>,
    /// The day that it named, or from which it counts.
    pub date: Option<NaiveDate>,
    /// The entries, the file, the keys or the page that it was about.
    pub subject: Option<String>,
    /// What it wrote or removed, but for the lock.
    pub files: Vec<String>,
    /// The change that it took back, if it was an undo.
    pub undoes: Option<u64>,
    /// Whether it has been taken back.
    pub undone: bool,
    /// Its files are as it left them, and no day that it is known to have changed is released.
    pub can_undo: bool,
}

/// What a change did to one file: the lines from the first that differs to the last. A picture has no lines.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct FileChange {
    /// From the site's folder.
    pub path: String,
    /// `None` if there was no such file.
    pub before: Option<String>,
    /// `None` if it was removed.
    pub after: Option<String>,
}

impl FileChange {
    fn new(path: String, before: Option<&[u8]>, after: Option<&[u8]>) -> Self {
        let [old, new] = [before, after].map(|bytes| {
            Vec::from_iter(str::from_utf8(bytes.unwrap_or_default()).unwrap_or_default().lines())
        });
        let start = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
        let ends = old[start..].iter().rev().zip(new[start..].iter().rev());
        let end = ends.take_while(|(old, new)| old == new).count();
        let middle = |lines: &[&str]| match &lines[start..lines.len() - end] {
            many if many.len() > SHOWN => many[..SHOWN].join("\n") + "\n...",
            few => few.join("\n"),
        };
        Self { path, before: before.map(|_| middle(&old)), after: after.map(|_| middle(&new)) }
    }
}

impl Author<'_> {
    fn hash_of(&self, path: &str) -> Option<String> {
        fs::read(self.root.join(path)).ok().map(|bytes| hash(&bytes))
    }

    /// The latest changes, newest first.
    pub fn changes(&self) -> Result<Vec<Record>, Problems> {
        let (journal, folder) = (Journal::of(self.root), Folder::new(self.root));
        require_site(&folder)?;
        let lock = folder.has(LOCK_FILE).then(|| read_lock(&folder).ok()).flatten();
        let locked = lock.as_ref().and_then(Lock::last);
        let (mut records, mut hashes, mut undone) = (Vec::new(), HashMap::new(), HashSet::new());
        for number in journal.numbers() {
            let Ok(change) = journal.read(number) else { continue };
            let Label { when, action, game, date, subject, first_day, undoes } = change.label;
            let is_intact = change.files.iter().all(|file| {
                *hashes.entry(file.path.clone()).or_insert_with(|| self.hash_of(&file.path)) == file.after
            });
            let is_history = match (action.as_str(), &game) {
                ("new_game", Some(slug)) => self.is_public(lock.as_ref(), slug)?,
                _ => first_day.is_some() && first_day <= locked.max(Some(last_released(self.now))),
            };
            let is_undone = undone.contains(&number);
            undone.extend(undoes.filter(|_| !is_undone));
            let (files, can_undo) =
                (change.files.into_iter().map(|file| file.path).collect(), is_intact && !is_history);
            records.push(Record {
                number,
                when,
                action,
                game,
                date,
                subject,
                files,
                undoes,
                undone: is_undone,
                can_undo,
            });
        }
        Ok(records)
    }

    /// What the change with this number did to each file.
    pub fn change(&self, number: u64) -> Result<Vec<FileChange>, Problems> {
        let journal = Journal::of(self.root);
        let files = journal.read(number)?.files.into_iter().map(|file| {
            let before = journal.file(number, file.before.as_ref())?;
            let after = journal.file(number, file.after.as_ref())?;
            Ok(FileChange::new(file.path, before.as_deref(), after.as_deref()))
        });
        files.collect()
    }

    pub(super) fn propose_undo(&self, number: u64) -> Result<Proposal, Problems> {
        let (journal, mut folder) = (Journal::of(self.root), Folder::new(self.root));
        let change = journal.read(number)?;
        for file in change.files {
            if self.hash_of(&file.path) != file.after {
                let cause = format!("this file has changed since change {number}, which can't be undone");
                return Err(Place::file(file.path).error(cause, "undo the later changes to it first").into());
            }
            folder.edits.insert(file.path, journal.file(number, file.before.as_ref())?);
        }
        Ok(Proposal::new(folder, Label { action: "undo".to_owned(), undoes: Some(number), ..change.label }))
    }
}
