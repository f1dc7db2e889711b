//! Taking turns at changing a site, so that two commands at once lose nothing.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::time::{Duration, Instant};
use std::{io, thread};

use super::Author;
use crate::input::Folder;
use crate::site::require_site;
use crate::{Problem, Problems};

/// Between two tries for a turn.
const PAUSE: Duration = Duration::from_millis(20);

/// The sole right to change a site, until it is dropped or the program ends.
#[derive(Debug)]
pub struct Turn {
    _held: File,
}

fn open(root: &Path) -> io::Result<File> {
    // Locking the folder itself leaves no file behind, but Windows can't.
    if cfg!(windows) { File::create(root.join(".almanac-turn")) } else { File::open(root.join(".")) }
}

impl Turn {
    /// Waits until nobody else has one for the folder `root`.
    pub(crate) fn take(root: &Path) -> Result<Self, Problem> {
        let held = open(root).and_then(|file| file.lock().map(|()| file));
        held.map(|_held| Self { _held }).map_err(|error| Problem::io("lock", root.display(), &error))
    }

    /// `None` if that takes longer than `patience`.
    pub(super) fn take_within(root: &Path, patience: Duration) -> Result<Option<Self>, Problem> {
        let (failed, began) = (|error| Problem::io("lock", root.display(), &error), Instant::now());
        let file = open(root).map_err(failed)?;
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Some(Self { _held: file })),
                Err(TryLockError::WouldBlock) if began.elapsed() >= patience => return Ok(None),
                Err(TryLockError::WouldBlock) => thread::sleep(PAUSE),
                Err(TryLockError::Error(error)) => return Err(failed(error)),
            }
        }
    }
}

impl Author<'_> {
    /// To be held from before a change's first read until after its last write.
    pub fn take_turn(&self) -> Result<Turn, Problems> {
        require_site(&Folder::new(self.root))?;
        Ok(Turn::take(self.root)?)
    }
}
