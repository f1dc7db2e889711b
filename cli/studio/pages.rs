//! The studio's pages and the built-in files that they use. A site's replacements never reach them.

use std::sync::Arc;

use almanac_generator::hosting::content_type;
use axum::extract::{Path, State};
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;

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
