//! The studio: the commands' work, from a browser. It has no rules of its own and keeps no content. Each route calls
//! what a command calls, on the same files.

mod access;
mod begin;
mod changes;
mod failure;
mod guard;
mod held;
mod pages;
mod players;
mod previews;
mod reading;
mod routes;
mod session;
mod snapshot;
mod uploads;

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use almanac_function::site::Site;
use almanac_function::store::Embedded;
use almanac_generator::Published;
use almanac_generator::author::{Upload, save};
use anyhow::Context as _;
use axum::response::IntoResponse;
use axum::{Json, Router};
use serde::Serialize;

pub use self::access::{Access, LINK_LASTS};
use self::failure::{Answer, Failure};
use self::held::Held;
use self::previews::Preview;
use self::snapshot::Snapshot;
use crate::context::Context;

/// Where the studio is, on its site's origin.
const ROOT: &str = "/.studio/";

/// In the data folder, for `invite`.
const LISTENING_FILE: &str = "listening";

/// What `base_url` is until a publisher sets it: by default, and in a new site.
const UNSET_ADDRESSES: [&str; 2] = ["http://localhost/", "https://example.org/"];

/// The server that has the site beside the studio: `serve`'s or `host`'s.
pub trait SiteServer: Send + Sync {
    /// Whether it serves more than this computer.
    fn is_public(&self) -> bool;

    /// The address that its pages are built for, ending in a slash.
    fn address(&self) -> String;

    /// Why its pages are not those of the latest content.
    fn trouble(&self) -> Option<String>;

    /// The pages that players have had, if they are not in the usual folder.
    fn published(&self) -> Option<Published> {
        None
    }

    /// Builds now what it would soon build by itself. Only a server that can start with no site has need to.
    fn catch_up(&self) {}
}

/// Where that server keeps its players.
#[derive(Clone)]
pub struct Scores {
    /// The data folder.
    pub folder: PathBuf,
    pub store: Embedded,
    /// The built pages, for their calendars.
    pub site: Site,
}

pub struct Studio {
    context: Context,
    server: Arc<dyn SiteServer>,
    scores: Scores,
    pub access: Access,
    snapshot: Mutex<Option<Arc<Snapshot>>>,
    uploads: Held<Upload>,
    previews: Held<Arc<Preview>>,
}

impl Studio {
    pub fn start(
        context: Context,
        server: Arc<dyn SiteServer>,
        scores: Scores,
        listening: SocketAddr,
    ) -> anyhow::Result<Arc<Self>> {
        let (data, access) = (&scores.folder, Access::at(&scores.folder));
        access
            .prepare()
            .with_context(|| format!("can't keep the studio's sessions in {}", data.display()))?;
        let address = format!("http://{listening}/");
        // Written only if it differs, so that a server restarts even on a full disk.
        if listening_address(data).ok().as_ref() != Some(&address) {
            save(data, LISTENING_FILE, address.as_bytes())?;
        }
        let (uploads, previews) = (Held::new(uploads::MOST_BYTES), Held::new(previews::MOST_BYTES));
        Ok(Arc::new(Self { context, server, scores, access, snapshot: Mutex::default(), uploads, previews }))
    }

    pub fn router(self: Arc<Self>) -> Router {
        routes::router(self)
    }

    /// `None` on this computer, and while the site has none.
    fn public_address(&self) -> Option<String> {
        Some(self.server.address()).filter(|address| self.server.is_public() && is_set(address))
    }

    /// Answers with what `work` gives, as JSON. That may be long, so it is written on the same thread.
    async fn answer<T: Serialize>(
        self: Arc<Self>,
        work: impl FnOnce(&Self) -> Answer<T> + Send + 'static,
    ) -> Answer {
        self.blocking(|studio| Ok(Json(work(studio)?).into_response())).await
    }

    /// Does `work` on a thread that answers no requests. Once begun it is finished, even if the caller hangs up.
    async fn blocking<T: Send + 'static>(
        self: Arc<Self>,
        work: impl FnOnce(&Self) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        tokio::task::spawn_blocking(move || work(&self))
            .await
            .map_err(|panic| Failure::Failed(panic.into()))?
    }
}

/// Where the last studio to run on `data` listened.
pub fn listening_address(data: &Path) -> std::io::Result<String> {
    std::fs::read_to_string(data.join(LISTENING_FILE))
}

/// Whether a site's address is one that its publisher gave.
pub fn is_set(address: &str) -> bool {
    !address.is_empty() && !UNSET_ADDRESSES.contains(&address)
}

/// The sign-in page of the site at `address`, which ends in a slash.
pub fn sign_in_page(address: &str) -> String {
    format!("{}{ROOT}sign-in", address.trim_end_matches('/'))
}
