//! The web server that `serve`, `studio` and `host` share.

pub mod api;
mod cache;
mod files;
mod listener;
pub mod log;
mod server;
mod signal;

use std::sync::Arc;

use almanac_generator::hosting::SECURITY_HEADERS;
use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::http::{Extensions, HeaderMap, HeaderName, HeaderValue, StatusCode, Version};
use axum::middleware::{from_fn_with_state, map_response};
use axum::response::Response;
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::{Predicate, SizeAbove};
use tower_http::timeout::RequestBodyDeadlineLayer;

pub use self::cache::Cache;
pub use self::files::{Files, Source};
pub use self::listener::Listener;
pub use self::server::{PATIENCE, Server};

/// The API, the site's files if they are served from here, and the studio if there is one.
pub fn router(api: Router, files: Option<Files>, studio: Option<Router>) -> Router {
    let api = api.route_layer((compression(), RequestBodyDeadlineLayer::new(PATIENCE)));
    let all = match files.map(Arc::new) {
        Some(files) => {
            let api = api.route_layer(from_fn_with_state(files.clone(), files::claim_dotted));
            Router::new().fallback(files::answer).with_state(files).merge(api)
        }
        None => api.fallback(StatusCode::NOT_FOUND),
    };
    let headers = SECURITY_HEADERS
        .map(|(name, value)| (HeaderName::from_static(name), HeaderValue::from_static(value)));
    let studio = studio.map(|studio| studio.route_layer(compression())).unwrap_or_default();
    all.merge(studio).layer(map_response(move |mut response: Response| {
        for (name, value) in &headers {
            response.headers_mut().insert(name, value.clone());
        }
        async { response }
    }))
}

fn compression() -> CompressionLayer<impl Predicate> {
    let is_text = |_: StatusCode, _: Version, headers: &HeaderMap, _: &Extensions| {
        headers.get(CONTENT_TYPE).and_then(|kind| kind.to_str().ok()).is_some_and(is_text)
    };
    // Anything smaller fits one packet as it is.
    CompressionLayer::new().compress_when(SizeAbove::new(512).and(is_text))
}

/// Pictures, sounds and fonts are compressed already.
fn is_text(content_type: &str) -> bool {
    content_type.starts_with("text/") || ["json", "xml"].iter().any(|syntax| content_type.ends_with(syntax))
}
