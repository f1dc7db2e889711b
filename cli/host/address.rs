//! The public address. It comes from `--domain` or `base_url`, and never from a request.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, PoisonError, RwLock};

use almanac_games::published::SiteFile;
use almanac_generator::author::save;
use url::Url;

/// In the data folder, for commands that print a link to the running site.
const FILE: &str = "address";

/// The address that a host last noted in `data`.
pub fn noted_address(data: &Path) -> Option<String> {
    fs::read_to_string(data.join(FILE)).ok().map(|noted| noted.trim_end().to_owned())
}

/// Clones share the address.
#[derive(Clone)]
pub struct Address {
    data: PathBuf,
    url: Arc<RwLock<String>>,
}

impl Address {
    pub fn new(data: &Path, url: Option<String>) -> Self {
        Self { data: data.to_owned(), url: Arc::new(RwLock::new(url.unwrap_or_default())) }
    }

    /// It ends in a slash, or is empty if it isn't known.
    pub fn get(&self) -> String {
        self.url.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Its path, with no closing slash.
    pub fn prefix(&self) -> String {
        Url::parse(&self.get()).map(|url| url.path().trim_end_matches('/').to_owned()).unwrap_or_default()
    }

    /// Takes up and notes the address that `pages` were built for.
    pub fn follow(&self, pages: &Path) {
        let bytes = fs::read(pages.join("games.json")).unwrap_or_default();
        if let Ok(SiteFile { base_url, .. }) = serde_json::from_slice(&bytes) {
            *self.url.write().unwrap_or_else(PoisonError::into_inner) = base_url;
        }
        self.note();
    }

    /// Writes it in the data folder, if it is known and has changed.
    pub fn note(&self) {
        let url = self.get();
        if !url.is_empty()
            && noted_address(&self.data).as_ref() != Some(&url)
            && let Err(problems) = save(&self.data, FILE, format!("{url}\n").as_bytes())
        {
            tracing::warn!("{problems}");
        }
    }
}
