//! The latest changes, in `.almanac/changes/`. Each has a numbered folder: `change.json` says what it was, and the
//! files beside it, named by their hashes, are those that it replaced and wrote.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use chrono::{DateTime, NaiveDate, Utc};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_128;

use crate::input::Folder;
use crate::{LOCK_FILE, Problem};

const FOLDER: &str = ".almanac/changes";
const INDEX: &str = "change.json";
const MOST_CHANGES: usize = 50;
/// Older changes go sooner if the files of all come to more than this.
const MOST_BYTES: u64 = 200 << 20;

/// What a change is about.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Label {
    pub when: DateTime<Utc>,
    /// The tag of an [`Edit`](super::Edit).
    pub action: String,
    pub game: Option<String>,
    /// The day that it names, or from which it counts.
    pub date: Option<NaiveDate>,
    pub subject: Option<String>,
    /// The first day that it is known to have changed.
    pub first_day: Option<NaiveDate>,
    pub undoes: Option<u64>,
}

impl Label {
    pub fn new(action: &str) -> Self {
        Self { action: action.to_owned(), ..Self::default() }
    }

    pub fn of(self, game: &str) -> Self {
        Self { game: Some(game.to_owned()), ..self }
    }

    pub fn on(self, date: NaiveDate) -> Self {
        Self { date: Some(date), first_day: Some(date), ..self }
    }

    /// Names the first few of `subjects`.
    pub fn about(self, subjects: impl IntoIterator<Item = impl ToString>) -> Self {
        let mut named = Vec::from_iter(subjects.into_iter().take(4).map(|subject| subject.to_string()));
        named.iter_mut().skip(3).for_each(|rest| *rest = "...".to_owned());
        Self { subject: (!named.is_empty()).then(|| named.join(", ")), ..self }
    }
}

/// One file's hashes; `None` where there was no file.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Versions {
    pub path: String,
    pub before: Option<String>,
    pub after: Option<String>,
}

/// `change.json`.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Recorded {
    #[serde(flatten)]
    pub label: Label,
    pub files: Vec<Versions>,
}

pub(super) fn hash(bytes: &[u8]) -> String {
    format!("{:032x}", xxh3_128(bytes))
}

pub(super) struct Journal(PathBuf);

impl Journal {
    pub fn of(root: &Path) -> Self {
        Self(root.join(FOLDER))
    }

    fn folder(&self, number: u64) -> PathBuf {
        self.0.join(number.to_string())
    }

    /// Newest first.
    pub fn numbers(&self) -> Vec<u64> {
        let entries = self.0.read_dir().into_iter().flatten().flatten();
        let mut numbers =
            Vec::from_iter(entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()));
        numbers.sort_unstable_by(|a: &u64, b| b.cmp(a));
        numbers
    }

    pub fn read(&self, number: u64) -> Result<Recorded, Problem> {
        let index = fs::read(self.folder(number).join(INDEX)).ok();
        index.and_then(|json| serde_json::from_slice(&json).ok()).ok_or_else(|| {
            Problem::new(
                format!("there is no change {number}"),
                "`almanac changes` lists those that are kept",
            )
        })
    }

    /// The file that the change `number` kept under this hash.
    pub fn file(&self, number: u64, name: Option<&String>) -> Result<Option<Vec<u8>>, Problem> {
        let read = |name: &String| {
            fs::read(self.folder(number).join(name)).ok().filter(|bytes| hash(bytes) == *name).ok_or_else(
                || {
                    Problem::new(
                        format!("the record of change {number} is damaged"),
                        "make a new change instead",
                    )
                },
            )
        };
        name.map(read).transpose()
    }

    /// Keeps the files that `edited` is about to replace, and those that it will write. The lock is never taken back.
    pub fn begin(&self, label: &Label, edited: &Folder) -> io::Result<(u64, Recorded)> {
        let number = self.numbers().first().map_or(1, |last| last + 1);
        let folder = self.folder(number);
        fs::create_dir_all(&folder)?;
        let keep = |bytes: &Vec<u8>| {
            let name = hash(bytes);
            fs::write(folder.join(&name), bytes).map(|()| name)
        };
        let mut files = Vec::new();
        for (path, edit) in edited.edits.iter().filter(|(path, _)| *path != LOCK_FILE) {
            let file = edited.root.join(path);
            let old = file.exists().then(|| fs::read(file)).transpose()?;
            let (before, after) = (old.as_ref().map(keep).transpose()?, edit.as_ref().map(keep).transpose()?);
            files.push(Versions { path: path.clone(), before, after });
        }
        Ok((number, Recorded { label: label.clone(), files }))
    }

    /// Lists a change that has been written, and lets the oldest go.
    pub fn finish(&self, number: u64, change: &Recorded) -> io::Result<()> {
        fs::write(self.folder(number).join(INDEX), serde_json::to_string_pretty(change)? + "\n")?;
        let mut bytes = 0;
        for (age, number) in self.numbers().into_iter().enumerate() {
            let files = self.folder(number).read_dir()?.flatten();
            bytes += files.filter_map(|file| Some(file.metadata().ok()?.len())).sum::<u64>();
            if age >= MOST_CHANGES || age > 0 && bytes > MOST_BYTES {
                fs::remove_dir_all(self.folder(number))?;
            }
        }
        Ok(())
    }
}
