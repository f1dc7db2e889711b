//! The site as it was last read. Reading a long list is the slow part of any answer, so it is done once for each change.

use std::sync::{Arc, OnceLock, PoisonError};

use almanac_games::KindId;
use almanac_generator::author::Checkup;
use almanac_generator::{Problems, Site};
use serde::Serialize;

use super::Studio;
use crate::watch::Inputs;

pub struct Snapshot {
    inputs: Inputs,
    revision: String,
    site: Result<Site<KindId>, Problems>,
    pub checkup: OnceLock<Checkup>,
}

/// An answer, and the revision of the files that it was made from. A save names that, and is refused if they differ.
#[derive(Serialize)]
pub struct Revised<T> {
    pub revision: String,
    #[serde(flatten)]
    pub answer: T,
}

impl Snapshot {
    pub fn site(&self) -> Result<&Site<KindId>, Problems> {
        self.site.as_ref().map_err(Problems::clone)
    }

    pub fn revised<T>(&self, answer: T) -> Revised<T> {
        Revised { revision: self.revision.clone(), answer }
    }
}

impl Studio {
    /// It blocks. Requests that come together wait for one reading.
    pub(super) fn snapshot(&self) -> Arc<Snapshot> {
        let mut last = self.snapshot.lock().unwrap_or_else(PoisonError::into_inner);
        // Both are taken before the site is read, so a change that comes meanwhile makes this snapshot stale.
        let inputs = Inputs::of(&self.context.site, self.context.now());
        last.take_if(|last| last.inputs != inputs);
        let read = || {
            let revision = self.context.author().revision();
            Arc::new(Snapshot { inputs, revision, site: self.context.load(), checkup: OnceLock::new() })
        };
        last.get_or_insert_with(read).clone()
    }
}
