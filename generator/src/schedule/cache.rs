//! The puzzles that a search found, kept between builds so that an unchanged past is not searched again.
//!
//! A puzzle is filed under a hash of all that decided it, so nothing is ever out of date: it is only not asked for. A
//! file that is missing, damaged or from another program counts as empty.

use std::collections::BTreeMap;
use std::hash::Hash;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::{env, fs};

use xxhash_rust::xxh3::Xxh3;

use crate::Problems;
use crate::kind_spec::Dealt;
use crate::save::save;

/// Within a site's folder. It holds days to come, so it is not for publishing.
const FOLDER: &str = ".almanac/deals";

pub(super) type Key = u128;

pub(super) fn key(causes: impl Hash) -> Key {
    let mut hasher = Xxh3::new();
    causes.hash(&mut hasher);
    hasher.digest128()
}

/// What a file begins with. Another build of Almanac may show more of a puzzle, though it deals the same one.
fn seal(body: &[u8]) -> Option<String> {
    let program = env::current_exe().and_then(fs::metadata).ok()?;
    Some(format!("{:032x}\n", key((program.len(), program.modified().ok()?, body))))
}

#[derive(Default)]
struct Contents {
    /// In the file, and not asked for so far.
    unused: BTreeMap<Key, Dealt>,
    used: BTreeMap<Key, Arc<Dealt>>,
    has_news: bool,
}

/// One game's.
pub(crate) struct Cache {
    root: PathBuf,
    file: String,
    contents: OnceLock<Mutex<Contents>>,
}

impl Cache {
    pub(super) fn new(root: PathBuf, slug: &str) -> Self {
        Self { root, file: format!("{FOLDER}/{slug}"), contents: OnceLock::new() }
    }

    fn read(&self) -> Option<BTreeMap<Key, Dealt>> {
        let file = fs::read_to_string(self.root.join(&self.file)).ok()?;
        let (_, body) = file.split_once('\n')?;
        serde_json::from_str(file.strip_prefix(&seal(body.as_bytes())?)?).ok()
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        let read = || Mutex::new(Contents { unused: self.read().unwrap_or_default(), ..Contents::default() });
        self.contents.get_or_init(read).lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What `search` gives, or gave for this key before.
    pub(super) fn find(&self, key: Key, search: impl FnOnce() -> Dealt) -> Arc<Dealt> {
        let mut contents = self.contents();
        if let Some(dealt) = contents.unused.remove(&key) {
            contents.used.insert(key, Arc::new(dealt));
        }
        if let Some(dealt) = contents.used.get(&key) {
            return dealt.clone();
        }
        // Other days are searched meanwhile.
        drop(contents);
        let dealt = Arc::new(search());
        let mut contents = self.contents();
        contents.used.insert(key, dealt.clone());
        contents.has_news = true;
        dealt
    }

    /// Replaces the file with the puzzles that were asked for, if any of them is new.
    pub fn keep(&self) -> Result<(), Problems> {
        let mut contents = self.contents();
        if !std::mem::take(&mut contents.has_news) {
            return Ok(());
        }
        let body = serde_json::to_string(&contents.used).expect("a puzzle is plain data");
        let Some(seal) = seal(body.as_bytes()) else { return Ok(()) };
        save(&self.root, &self.file, (seal + &body).as_bytes())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The id that a fresh cache gives for `key`, where a search would find `id`.
    fn find(root: &tempfile::TempDir, key: Key, id: &str) -> String {
        let cache = Cache::new(root.path().to_owned(), "game");
        let dealt = cache.find(key, || Dealt { id: id.to_owned(), ..Dealt::default() });
        cache.keep().unwrap();
        dealt.id.clone()
    }

    #[test]
    fn a_puzzle_is_searched_for_once_and_goes_when_it_is_no_longer_asked_for() {
        let root = tempfile::tempdir().unwrap();
        assert_eq!(find(&root, Key::MAX, "first"), "first");
        assert_eq!(find(&root, Key::MAX, "second"), "first");
        assert_eq!(find(&root, 2, "other"), "other");
        assert_eq!(find(&root, Key::MAX, "third"), "third");
    }

    #[test]
    fn a_file_that_was_changed_counts_as_empty() {
        let root = tempfile::tempdir().unwrap();
        find(&root, 1, "first");
        let path = root.path().join(FOLDER).join("game");
        fs::write(&path, fs::read_to_string(&path).unwrap().replace("first", "wrong")).unwrap();
        assert_eq!(find(&root, 1, "second"), "second");
    }
}
