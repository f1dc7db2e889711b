//! A site's files, with any edits that are being tried out laid over them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::encoding::decode;
use crate::{Place, Problem};

/// The folders of a site that a build reads.
pub const SITE_FOLDERS: [&str; 3] = ["content", "static", "templates"];

const MEGABYTE: u64 = 1 << 20;
/// For lists, settings, pages and templates. A quiz of 100,000 rows is about half of it.
pub(crate) const LARGEST_SOURCE: u64 = 16 * MEGABYTE;
/// For what is only copied, and for the lock, which grows for as long as the site runs.
const LARGEST_FILE: u64 = 100 * MEGABYTE;

/// A file's bytes, and its name for messages.
#[derive(Debug)]
pub(crate) struct Source {
    pub place: Place,
    pub bytes: Vec<u8>,
}

impl Source {
    /// Reads a file from anywhere.
    pub fn open(path: &Path) -> Result<Self, Problem> {
        Self::read(path, &path.display().to_string(), LARGEST_SOURCE)
    }

    /// Reads a file of at most `limit` bytes, which messages call `name`.
    pub fn read(path: &Path, name: &str, limit: u64) -> Result<Self, Problem> {
        let place = Place::file(name);
        let failed = |error| Problem::io("read", name, &error);
        let file = fs::File::open(path).map_err(failed)?;
        let size = file.metadata().map_err(failed)?.len();
        let mut bytes = Vec::new();
        if size <= limit {
            // A pipe claims to be empty, so the read has its own bound.
            file.take(limit + 1).read_to_end(&mut bytes).map_err(failed)?;
        }
        Self::check_size(&place, size.max(bytes.len() as u64), limit)?;
        Ok(Self { place, bytes })
    }

    pub fn check_size(place: &Place, size: u64, limit: u64) -> Result<(), Problem> {
        if size > limit {
            let cause = format!("this file is larger than the limit of {} MB", limit / MEGABYTE);
            return Err(place.error(cause, "check that it is the right file, or split it"));
        }
        Ok(())
    }

    /// The text, with `\n` for every line end.
    pub fn text(&self) -> Result<String, Problem> {
        decode(&self.bytes, &self.place)
    }

    /// In lower case.
    pub fn extension(&self) -> String {
        Path::new(&*self.place.file).extension().unwrap_or_default().to_string_lossy().to_lowercase()
    }
}

/// The folder that holds `content/`. Paths inside it are relative, with forward slashes.
#[derive(Clone, Debug)]
pub(crate) struct Folder {
    pub root: PathBuf,
    /// Files as they will be if the site still loads with them; `None` is a removal.
    pub edits: BTreeMap<String, Option<Vec<u8>>>,
}

/// What systems and editors leave beside people's files.
fn is_litter(name: &str) -> bool {
    let lower = name.to_lowercase();
    (lower.starts_with('.') && lower != ".well-known")
        || lower.starts_with("~$")
        || lower.ends_with('~')
        || lower.ends_with(".bak")
        || ["thumbs.db", "desktop.ini"].contains(&lower.as_str())
}

impl Folder {
    pub fn new(root: &Path) -> Self {
        Self { root: root.to_owned(), edits: BTreeMap::new() }
    }

    /// Tries out a file with these contents.
    pub fn put(&mut self, path: impl Into<String>, bytes: impl Into<Vec<u8>>) {
        self.edits.insert(path.into(), Some(bytes.into()));
    }

    /// Tries the site out without a file.
    pub fn remove(&mut self, path: impl Into<String>) {
        self.edits.insert(path.into(), None);
    }

    /// Tries out a file with one more paragraph at its end.
    pub fn append(&mut self, path: &str, text: &str) -> Result<(), Problem> {
        let old = if self.has(path) { self.source(path)?.text()? + "\n" } else { String::new() };
        self.put(path, old + text);
        Ok(())
    }

    /// Fails if an edit would replace a file. An identical one is what an interrupted run leaves, and no obstacle.
    pub fn refuse_to_replace(&self) -> Result<(), Problem> {
        let differs = |path: &str, edit: &Option<Vec<u8>>| {
            fs::read(self.root.join(path)).is_ok_and(|old| Some(old) != *edit)
        };
        match self.edits.iter().find(|(path, edit)| differs(path, edit)) {
            Some((path, _)) => Err(Problem::new(
                format!("{} is in the way", self.root.join(path).display()),
                "move it first",
            )),
            None => Ok(()),
        }
    }

    pub fn has(&self, path: &str) -> bool {
        self.edits.get(path).map_or_else(|| self.root.join(path).is_file(), Option::is_some)
    }

    pub fn source(&self, path: &str) -> Result<Source, Problem> {
        self.read(path, LARGEST_SOURCE)
    }

    /// A missing file is an empty one.
    pub fn text_or_empty(&self, path: &str) -> Result<String, Problem> {
        if self.has(path) { self.source(path)?.text() } else { Ok(String::new()) }
    }

    pub fn large(&self, path: &str) -> Result<Source, Problem> {
        self.read(path, LARGEST_FILE)
    }

    pub fn read(&self, path: &str, limit: u64) -> Result<Source, Problem> {
        match self.edits.get(path) {
            Some(Some(bytes)) => Ok(Source { place: Place::file(path), bytes: bytes.clone() }),
            Some(None) => Err(Problem::io("read", path, &io::ErrorKind::NotFound.into())),
            None => Source::read(&self.root.join(path), path, limit),
        }
    }

    /// Every file at any depth below `folder`, as a path from there, in order. A missing folder has none.
    pub fn files(&self, folder: &str) -> Result<BTreeSet<String>, Problem> {
        let top = self.root.join(folder);
        let mut files = BTreeSet::new();
        if top.exists() {
            let walk = walkdir::WalkDir::new(&top).follow_links(true).min_depth(1).into_iter();
            for entry in walk.filter_entry(|entry| !is_litter(&entry.file_name().to_string_lossy())) {
                // An editor's lock can be a link to nothing.
                let name = entry.as_ref().err().and_then(|error| error.path()?.file_name());
                if name.is_some_and(|name| is_litter(&name.to_string_lossy())) {
                    continue;
                }
                let entry = entry.map_err(|error| Problem::io("list", folder, &error.into()))?;
                if let (false, Ok(path)) = (entry.file_type().is_dir(), entry.path().strip_prefix(&top)) {
                    files
                        .insert(path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/"));
                }
            }
        }
        let prefix = format!("{folder}/");
        for (path, edit) in &self.edits {
            match (path.strip_prefix(&prefix), edit) {
                (Some(path), Some(_)) if !path.split('/').any(is_litter) => files.insert(path.to_owned()),
                (Some(path), None) => files.remove(path),
                _ => false,
            };
        }
        Ok(files)
    }
}
