//! The studio's pages and the built-in files that they use. A site's replacements never reach them.

use std::sync::Arc;

use almanac_generator::hosting::content_type;
use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::header::{ACCEPT_RANGES, CONTENT_RANGE, CONTENT_TYPE, RANGE};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use http_range_header::parse_range_header;

use super::Studio;
use super::failure::{Answer, Failure};
use crate::builtins::studio_file;

pub async fn index(State(studio): State<Arc<Studio>>) -> Answer {
    file(studio, "studio/index.html".to_owned()).await
}

pub async fn own(State(studio): State<Arc<Studio>>, Path(path): Path<String>) -> Answer {
    file(studio, format!("studio/{path}")).await
}

pub async fn web(State(studio): State<Arc<Studio>>, Path(path): Path<String>) -> Answer {
    file(studio, format!("web/{path}")).await
}

async fn file(studio: Arc<Studio>, path: String) -> Answer {
    let kind = content_type(&path);
    let bytes =
        studio.blocking(move |_| studio_file(&path).ok_or(Failure::NotFound("there is no such file")));
    Ok(([(CONTENT_TYPE, kind)], bytes.await?).into_response())
}

/// A file that is in memory, or the one range of it that is `asked` for: Safari plays a sound in no other way.
pub fn send(name: &str, bytes: Bytes, asked: &HeaderMap) -> Response {
    let headers = [(CONTENT_TYPE, content_type(name)), (ACCEPT_RANGES, "bytes".to_owned())];
    let ranges =
        || parse_range_header(asked.get(RANGE)?.to_str().ok()?).ok()?.validate(bytes.len() as u64).ok();
    match ranges().as_deref() {
        Some([range]) if !bytes.is_empty() => {
            let (first, last) = (*range.start() as usize, *range.end() as usize);
            let told = [(CONTENT_RANGE, format!("bytes {first}-{last}/{}", bytes.len()))];
            (StatusCode::PARTIAL_CONTENT, headers, told, bytes.slice(first..=last)).into_response()
        }
        _ => (headers, bytes).into_response(),
    }
}
