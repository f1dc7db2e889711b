//! The one layer that every request to the studio passes.

use std::sync::Arc;

use axum::extract::{MatchedPath, Request, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, HOST, ORIGIN};
use axum::http::{HeaderValue, Method};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use url::Url;

use super::failure::{Answer, Failure};
use super::session::{self, Origin, Session};
use super::{ROOT, Studio};

/// All that is answered without a session: signing in, and the pages' code, which is the same on every site.
const OPEN: [(Method, &str); 4] = [
    (Method::GET, "sign-in"),
    (Method::POST, "session"),
    (Method::GET, "studio/{*path}"),
    (Method::GET, "web/{*path}"),
];

/// Not even the site's own pages may frame the studio.
const POLICY: &str = "default-src 'self'; img-src 'self' blob: data:; media-src 'self' blob:; object-src 'none'; \
    worker-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

const ELSEWHERE: &str =
    "only the studio's own pages may ask this; behind a proxy, check base_url in site.toml";

pub async fn check(State(studio): State<Arc<Studio>>, request: Request, next: Next) -> Response {
    let mut response = match admit(studio, request).await {
        Ok(request) => next.run(request).await,
        Err(refusal) => refusal,
    };
    let headers = response.headers_mut();
    headers.insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
    headers.insert("cross-origin-resource-policy", HeaderValue::from_static("same-origin"));
    headers.insert("x-robots-tag", HeaderValue::from_static("noindex"));
    headers.entry(CONTENT_SECURITY_POLICY).or_insert(HeaderValue::from_static(POLICY));
    response
}

async fn admit(studio: Arc<Studio>, mut request: Request) -> Result<Request, Response> {
    let method = if request.method() == Method::HEAD { Method::GET } else { request.method().clone() };
    let route = request.extensions().get::<MatchedPath>().and_then(|route| route.as_str().strip_prefix(ROOT));
    let is_open = OPEN.iter().any(|(open, path)| (open, Some(*path)) == (&method, route));
    let is_page = (&method, route) == (&Method::GET, Some(""));

    if let Some(origin) = check_source(&studio, &request, &method).map_err(Failure::into_response)? {
        request.extensions_mut().insert(origin);
    }
    if is_open {
        return Ok(request);
    }
    let offered = session::offered(request.headers());
    let found = match offered.is_empty() {
        true => Ok(None),
        false => studio.blocking(|studio| Ok(studio.access.session(offered)?)).await,
    };
    match found.map_err(Failure::into_response)? {
        Some(secret) => request.extensions_mut().insert(Session(secret)),
        None if is_page => return Err(Redirect::to("sign-in").into_response()),
        None => return Err(Failure::SignedOut.into_response()),
    };
    Ok(request)
}

/// Refuses a request that another site's page made, or that reached this computer under another name.
fn check_source(studio: &Studio, request: &Request, method: &Method) -> Answer<Option<Origin>> {
    let header = |name: &str| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
    let host =
        request.uri().authority().map(|host| host.as_str()).or(header(HOST.as_str())).unwrap_or_default();
    if !studio.server.is_public() && !is_this_computer(host) {
        return Err(Failure::Forbidden("open the studio at 127.0.0.1 or localhost"));
    }
    let is_read = method == Method::GET;
    // Anyone may link to the studio. The cookie is not sent along.
    let is_link = is_read && header("sec-fetch-dest") == Some("document");
    if header("sec-fetch-site").is_some_and(|site| !["same-origin", "none"].contains(&site)) && !is_link {
        return Err(Failure::Forbidden(ELSEWHERE));
    }
    match header(ORIGIN.as_str()) {
        None if is_read => Ok(None),
        // So the pages load behind a proxy that is wrongly set up, and can say so.
        Some(_) if is_read && header("sec-fetch-site") == Some("same-origin") => Ok(None),
        origin => {
            let public = studio.public_address().and_then(|address| Url::parse(&address).ok());
            let origin = origin.and_then(|origin| Url::parse(origin).ok());
            let own = origin.filter(|origin| is_own(origin, host, public.as_ref()));
            own.map(|origin| Some(Origin(origin))).ok_or(Failure::Forbidden(ELSEWHERE))
        }
    }
}

/// Another site can point its own name at 127.0.0.1, and its pages are then of one origin with whatever answers.
fn is_this_computer(host: &str) -> bool {
    let name =
        host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok()).map_or(host, |(name, _)| name);
    ["127.0.0.1", "localhost"].iter().any(|own| own.eq_ignore_ascii_case(name))
}

/// Whether `origin` is the public address's or, under any other name, that of the `host` which was asked.
fn is_own(origin: &Url, host: &str, public: Option<&Url>) -> bool {
    let asked = Url::parse(&format!("{}://{host}", origin.scheme())).ok();
    // A page that came over plain HTTP may be anyone's.
    let is_downgraded = public.is_some_and(|public| {
        public.host() == origin.host() && (public.scheme(), origin.scheme()) == ("https", "http")
    });
    !is_downgraded && public.into_iter().chain(&asked).any(|own| own.origin() == origin.origin())
}
