//! Signing in and out.

use std::sync::Arc;

use axum::extract::State;
use axum::http::header::{COOKIE, SET_COOKIE};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use serde::Deserialize;
use url::Url;

use super::Studio;
use super::failure::{Answer, Failure};

/// A browser shares a host's cookies among its ports, so the port follows this in a cookie's name.
const NAME: &str = "almanac-studio";
/// The longest that a browser allows. It is the server that ends a session.
const COOKIE_LASTS: Duration = Duration::days(400);

/// The secret of the session in which a request was made.
#[derive(Clone)]
pub struct Session(pub String);

/// The origin of the studio's own page that sent a request. Every request that can change anything has one.
#[derive(Clone)]
pub struct Origin(pub Url);

#[derive(Deserialize)]
pub struct Link {
    secret: String,
}

/// What a request's cookies claim to be sessions.
pub fn offered(headers: &HeaderMap) -> Vec<String> {
    let lines = headers.get_all(COOKIE).into_iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    let cookies = lines.flat_map(Cookie::split_parse).flatten();
    cookies.filter(|cookie| cookie.name().starts_with(NAME)).map(|cookie| cookie.value().to_owned()).collect()
}

/// A link has its secret after a `#`, which no server is sent. Only the page that it opens posts it here.
pub async fn sign_in(
    State(studio): State<Arc<Studio>>,
    Extension(origin): Extension<Origin>,
    Json(link): Json<Link>,
) -> Answer {
    let session = studio.blocking(move |studio| Ok(studio.access.sign_in(&link.secret)?)).await?;
    Ok(set_cookie(&origin, &session.ok_or(Failure::BadLink)?, COOKIE_LASTS))
}

pub async fn sign_out(
    State(studio): State<Arc<Studio>>,
    Extension(origin): Extension<Origin>,
    Extension(Session(secret)): Extension<Session>,
) -> Answer {
    studio.blocking(move |studio| Ok(studio.access.sign_out(&secret)?)).await?;
    Ok(set_cookie(&origin, "", Duration::ZERO))
}

/// The origin tells of HTTPS even where a proxy ends it. With no `Path`, a browser takes the folder that it asked,
/// which is the studio's under whatever path a proxy has put it.
fn set_cookie(Origin(origin): &Origin, secret: &str, lasts: Duration) -> Response {
    let name = origin.port().map_or_else(|| NAME.to_owned(), |port| format!("{NAME}-{port}"));
    let cookie = Cookie::build((name, secret))
        .http_only(true)
        .same_site(SameSite::Strict)
        .secure(origin.scheme() == "https")
        .max_age(lasts);
    (StatusCode::NO_CONTENT, [(SET_COOKIE, cookie.to_string())]).into_response()
}
