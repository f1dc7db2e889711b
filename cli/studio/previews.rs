//! Any day of the site, with or without an unsaved change, built into memory for the editor to play.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use almanac_games::KindId;
use almanac_generator::author::Edit;
use almanac_generator::{Site, hosting};
use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::header::CONTENT_SECURITY_POLICY;
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use chrono::NaiveDate;
use serde::Deserialize;
use serde_json::json;

use super::access::secret;
use super::changes::Change;
use super::failure::{Answer, Failure};
use super::{ROOT, Studio, pages, uploads};

/// Of all the previews that are held. One is about 2 MB, and the site's own `static/`.
pub const MOST_BYTES: usize = 32 << 20;

pub struct Preview {
    files: HashMap<String, Bytes>,
    /// The site's own content security policy.
    policy: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wanted {
    game: Option<String>,
    date: Option<NaiveDate>,
    edit: Option<Edit>,
    #[serde(default)]
    uploads: uploads::Ids,
}

#[derive(Deserialize)]
pub struct Address {
    id: String,
    #[serde(default)]
    path: String,
}

pub async fn make(State(studio): State<Arc<Studio>>, Json(wanted): Json<Wanted>) -> Answer {
    studio
        .answer(move |studio| {
            let mut site = match wanted.edit {
                Some(edit) => studio.draft(Change::new(edit, wanted.uploads))?.0.site,
                None => studio.context.load()?,
            };
            let today = studio.context.now().date_naive();
            let (date, page) = match &wanted.game {
                Some(game) => {
                    let calendar = site.game(game)?.calendar();
                    let date =
                        wanted.date.or_else(|| calendar.latest(today)).or_else(|| calendar.next(today));
                    let date = date.filter(|date| calendar.runs_on(*date));
                    let date = date.ok_or(Failure::NotFound("the game has no puzzle on that day"))?;
                    (date, format!("{game}/{date}/"))
                }
                None => (wanted.date.unwrap_or(today), String::new()),
            };
            let id = secret()?;
            let address = studio.server.address();
            site.settings.set_base_url(&format!("{}{ROOT}preview/{id}/", address.trim_end_matches('/')))?;
            let preview = Preview::build(site, date)?;
            let bytes = preview.files.values().map(Bytes::len).sum();
            studio.previews.put(&id, Arc::new(preview), bytes);
            Ok(json!({ "url": format!("preview/{id}/{page}") }))
        })
        .await
}

pub async fn file(
    State(studio): State<Arc<Studio>>,
    Path(address): Path<Address>,
    asked: HeaderMap,
) -> Answer {
    let preview =
        studio.previews.get(&address.id).ok_or(Failure::NotFound("this preview is no longer kept"))?;
    let is_folder = address.path.is_empty() || address.path.ends_with('/');
    let path = address.path + if is_folder { "index.html" } else { "" };
    let found = |path: &str| preview.files.get(path).map(|bytes| pages::send(path, bytes.clone(), &asked));
    let missing = || (StatusCode::NOT_FOUND, found("404.html").unwrap_or_default()).into_response();
    Ok(([(CONTENT_SECURITY_POLICY, &preview.policy)], found(&path).unwrap_or_else(missing)).into_response())
}

impl Preview {
    fn build(mut site: Site<KindId>, date: NaiveDate) -> Answer<Self> {
        // So no result is sent and no play is counted. Nor may the sites that frame the real pages frame these.
        (site.settings.api_url, site.settings.embed) = (None, Vec::new());
        let files = Mutex::new(HashMap::new());
        site.excerpt(date..=date)?.render(&|path: &str, bytes: &[u8]| {
            let bytes = match path {
                // A service worker would keep copies.
                "sw.js" => return Ok(()),
                "404.html" => as_of(date, &site.settings.base_path, bytes),
                _ if hosting::is_page(path) => as_of(date, &"../".repeat(path.matches('/').count()), bytes),
                _ => Bytes::copy_from_slice(bytes),
            };
            files.lock().unwrap_or_else(PoisonError::into_inner).insert(path.to_owned(), bytes);
            Ok(())
        })?;
        let files = files.into_inner().unwrap_or_else(PoisonError::into_inner);
        Ok(Self { files, policy: site.policy()?.header().to_owned() })
    }
}

/// The page with `preview.js` as its first script. `root` leads from the page to the top of its preview.
fn as_of(date: NaiveDate, root: &str, page: &[u8]) -> Bytes {
    let first = format!(r#"<script src="{root}../../studio/preview.js" data-date="{date}"></script><script"#);
    let page = String::from_utf8_lossy(page).replacen("<script", &first, 1);
    // A browser asks for a manifest with no cookie, and a preview is nothing to install.
    page.replace(r#"<link rel="manifest""#, "<link").into()
}
