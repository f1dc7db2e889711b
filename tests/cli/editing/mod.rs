//! The verbs that make one edit, and the library call that they share with the studio.

mod days;
mod entries;
mod reading;
mod settings;
mod terms;
mod undo;
mod uploads;

use std::borrow::Cow;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use almanac_games::calendar::noon;
use almanac_generator::Builtins;
use almanac_generator::author::{Author, Edit, Terms, Upload};
use serde_json::Value;

use crate::harness::Site;

const PNG: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01";

static BUILTINS: LazyLock<Builtins> = LazyLock::new(|| {
    let top = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files =
        ["web", "templates"].into_iter().flat_map(|folder| walkdir::WalkDir::new(top.join(folder))).flatten();
    let read = |path: &Path| {
        Some((path.strip_prefix(top).ok()?.to_str()?.replace('\\', "/"), Cow::Owned(fs::read(path).ok()?)))
    };
    files.filter_map(|entry| read(entry.path())).collect()
});

/// A site as a program that links the library has it.
struct Desk {
    site: Site,
    root: PathBuf,
}

impl Desk {
    fn new(site: Site) -> Self {
        Self { root: site.path(""), site }
    }

    fn author(&self) -> Author<'_> {
        let now = noon(self.site.today.parse().unwrap());
        Author { root: &self.root, builtins: &BUILTINS, environment: &|_| None, now }
    }

    /// Saves an edit, confirmed. Gives its effect, or why it was refused.
    fn save(&self, edit: Value, uploads: &[(&str, &[u8])]) -> Result<Value, String> {
        let uploads = Vec::from_iter(uploads.iter().map(|(name, bytes)| Upload::new(name, bytes.to_vec())));
        let mut terms = Terms::default();
        terms.confirmed = true;
        let drafted = self.author().draft(&self::edit(edit), &uploads, &terms);
        let (draft, effect) = drafted.map_err(|refusal| refusal.to_string())?;
        draft.save().unwrap();
        Ok(data(effect))
    }
}

fn edit(json: Value) -> Edit {
    serde_json::from_value(json).unwrap()
}

fn data(value: impl serde::Serialize) -> Value {
    serde_json::to_value(value).unwrap()
}
