//! Writing a site into a folder that may hold other things.
//!
//! Changed files are first written to a staging folder inside it. Only when the whole site has rendered are they
//! renamed into place, so a failure leaves the last good output as it was and a reader never sees half a file.

mod record;

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use foldhash::fast::RandomState;
use rayon::prelude::*;

pub(crate) use self::record::Record;
use self::record::{RECORD, Stamp};
use crate::hosting::is_dictionary;
use crate::input::SITE_FOLDERS;
use crate::{Edition, KindName, LOCK_FILE, Place, Problem, Problems, Sink};

const STAGING: &str = ".almanac-staging";

/// What a build did to its folder.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Written {
    /// Files that are new or changed.
    pub written: usize,
    /// Files that were already right.
    pub unchanged: usize,
    /// Files of an earlier build that the site no longer has.
    pub removed: usize,
}

impl<K: KindName> Edition<'_, K> {
    /// Brings `folder` up to date. `progress` is called once for each file. If players see the folder,
    /// call [`Self::check_published`] first.
    pub fn write(&self, folder: &Path, progress: &(dyn Fn() + Sync)) -> Result<Written, Problems> {
        for input in SITE_FOLDERS {
            let input = std::path::absolute(self.site.folder.root.join(input));
            if input.is_ok_and(|input| std::path::absolute(folder).is_ok_and(|out| out.starts_with(input))) {
                let cause = format!("{} is among the site's own files", folder.display());
                return Err(Problem::new(cause, "build into another folder, such as public").into());
            }
        }
        let output = Output::open(folder)?;
        self.render(&|path: &str, bytes: &[u8]| output.file(path, bytes).inspect(|()| progress()))?;
        // A draft may have been locked since it was read.
        Ok(output.commit(!self.site.folder.has(LOCK_FILE))?)
    }
}

/// A file of the site.
struct Made {
    path: String,
    stamp: Stamp,
    is_staged: bool,
}

struct Output {
    folder: PathBuf,
    staging: PathBuf,
    /// Where in the staging folder the site's files go, and the folders that have been made there.
    staged: PathBuf,
    staged_folders: Mutex<HashSet<String, RandomState>>,
    record: Record,
    made: Mutex<Vec<Made>>,
    /// Keeps a second build out. The system lets go of it if this one is killed.
    _turn: File,
    made_folder: bool,
}

fn failed(verb: &str, path: &Path) -> impl Fn(io::Error) -> Problem {
    move |error| Problem::io(verb, path.display(), &error)
}

impl Output {
    fn open(folder: &Path) -> Result<Self, Problem> {
        let (made_folder, staging, record) = (!folder.exists(), folder.join(STAGING), folder.join(RECORD));
        fs::create_dir_all(&staging).map_err(failed("write to", folder))?;
        let turn = File::create(staging.join("turn")).map_err(failed("write to", folder))?;
        if let Err(fs::TryLockError::WouldBlock) = turn.try_lock() {
            return Err(Problem::new(
                format!("another build is writing to {}", folder.display()),
                "wait for it to end",
            ));
        }
        let staged = staging.join("site");
        // A build that was killed leaves its files behind.
        absent_is_fine(fs::remove_dir_all(&staged)).map_err(failed("clear", &staging))?;
        let record = absent_is_fine(Record::read(&record)).map_err(failed("read", &record))?;
        Ok(Self {
            folder: folder.to_owned(),
            staging,
            staged,
            staged_folders: Mutex::default(),
            record,
            made: Mutex::default(),
            _turn: turn,
            made_folder,
        })
    }

    /// Whether the folder has `bytes` at `path` already.
    fn holds(&self, path: &str, bytes: &[u8], stamp: Stamp) -> Result<bool, Problem> {
        let target = self.folder.join(path);
        let on_disk = absent_is_fine(fs::metadata(&target).map(Some)).map_err(failed("replace", &target))?;
        let Some(on_disk) = on_disk else { return Ok(false) };
        let is_alike = on_disk.len() == bytes.len() as u64
            && (self.record.vouches_for(path, stamp, &on_disk)
                || fs::read(&target).is_ok_and(|present| present == bytes));
        if is_alike || (self.record.files.contains_key(path) && !on_disk.is_dir()) {
            return Ok(is_alike);
        }
        Err(Place::file(target.display().to_string()).error(
            "the site has a file of this name, and the one that is there was not written by a build",
            "move it away, or build into another folder with --out",
        ))
    }

    fn stage(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        // Nearly every other file is the first of its folder, so to try it and fail would cost more than to keep track.
        let (folder, _) = path.rsplit_once('/').unwrap_or_default();
        if !locked(&self.staged_folders).contains(folder) {
            fs::create_dir_all(self.staged.join(folder))?;
            locked(&self.staged_folders).insert(folder.to_owned());
        }
        fs::write(self.staged.join(path), bytes)
    }

    fn commit(mut self, is_draft: bool) -> Result<Written, Problem> {
        let mut files = std::mem::take(&mut *locked(&self.made));
        let written = files.iter().filter(|file| file.is_staged).count();
        let unchanged = files.len() - written;
        let mut stale = std::mem::take(&mut self.record.files);
        let is_as_recorded = files.iter().filter(|file| stale.remove(&file.path) != Some(file.stamp)).count()
            == 0
            && self.record.is_draft == is_draft;
        // A page that is still open, or a saved game, may name an old guess list.
        let lists = stale.extract_if(|path, _| is_dictionary(path));
        files.extend(lists.map(|(path, stamp)| Made { path, stamp, is_staged: false }));
        files.par_sort_by(|a, b| a.path.cmp(&b.path));

        if written > 0 {
            // A file is on the record before it is in place, and until it is gone, whenever the build is stopped.
            let is_doubtful = |file: &Made| file.is_staged && !self.made_folder;
            let coming = files
                .iter()
                .map(|file| (&*file.path, if is_doubtful(file) { Stamp::UNKNOWN } else { file.stamp }));
            let going = stale.keys().map(|path| (&**path, Stamp::UNKNOWN));
            // A draft's files are still there, until the last rename.
            self.save_record(record::text(coming.chain(going), is_draft || self.record.is_draft))?;
            merge(&self.staged, &self.folder)?;
        }
        stale.keys().try_for_each(|path| self.remove(path))?;
        if !self.made_folder && (written > 0 || !stale.is_empty() || !is_as_recorded) {
            self.save_record(record::text(files.iter().map(|file| (&*file.path, file.stamp)), is_draft))?;
        }
        Ok(Written { written, unchanged, removed: stale.len() })
    }

    fn remove(&self, path: &str) -> Result<(), Problem> {
        let file = self.folder.join(path);
        absent_is_fine(fs::remove_file(&file)).map_err(failed("remove", &file))?;
        // `remove_dir` refuses a folder that still holds anything.
        let mut parents = file.ancestors().skip(1).take_while(|parent| *parent != self.folder);
        parents.all(|parent| fs::remove_dir(parent).is_ok());
        Ok(())
    }

    fn save_record(&self, text: String) -> Result<(), Problem> {
        let (staged, record) = (self.staging.join(RECORD), self.folder.join(RECORD));
        fs::write(&staged, text)
            .and_then(|()| almanac_files::rename(&staged, &record))
            .map_err(failed("write", &record))
    }
}

impl Sink for Output {
    fn file(&self, path: &str, bytes: &[u8]) -> Result<(), Problem> {
        let stamp = Stamp::of(bytes);
        let is_staged = self.made_folder || !self.holds(path, bytes, stamp)?;
        if is_staged {
            self.stage(path, bytes).map_err(|error| failed("write", &self.folder.join(path))(error))?;
        }
        let made = Made { path: path.to_owned(), stamp, is_staged };
        locked(&self.made).push(made);
        Ok(())
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        // What can't be cleared now is cleared by the next build.
        let _ = fs::remove_dir_all(&self.staging);
        if self.made_folder {
            let _ = fs::remove_dir(&self.folder);
        }
    }
}

fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

fn absent_is_fine<T: Default>(result: io::Result<T>) -> io::Result<T> {
    result.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(T::default()) } else { Err(error) })
}

/// Moves the contents of `from` into `to`. A folder that is new goes in one rename.
fn merge(from: &Path, to: &Path) -> Result<(), Problem> {
    let mut entries: Vec<_> = fs::read_dir(from).and_then(Iterator::collect).map_err(failed("read", from))?;
    // What a page needs arrives before the page.
    entries.sort_by_cached_key(|entry: &fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        (name != "assets" && !name.starts_with("guesses."), name.ends_with(".html"), name)
    });
    for entry in entries {
        let target = to.join(entry.file_name());
        if target.is_dir() {
            merge(&entry.path(), &target)?;
        } else {
            almanac_files::rename(entry.path(), &target).map_err(failed("write", &target))?;
        }
    }
    Ok(())
}
