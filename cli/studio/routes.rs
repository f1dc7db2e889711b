//! Every route of the studio. Each is behind the [`guard`], whether or not it remembers to be.

use std::sync::Arc;
use std::time::Duration;

use almanac_generator::author::Upload;
use axum::extract::DefaultBodyLimit;
use axum::handler::Handler;
use axum::http::Method;
use axum::middleware::{from_fn_with_state, map_response};
use axum::response::Redirect;
use axum::routing::{self, MethodFilter, MethodRouter};
use axum::{Json, Router};
use serde_json::{Value, json};
use tower_http::timeout::RequestBodyDeadlineLayer;

use super::{
    ROOT, Studio, begin, changes, failure, guard, pages, players, previews, reading, session, uploads,
};
use crate::http::PATIENCE;

/// For a request's JSON.
const LARGEST_BODY: usize = 4 << 20;
/// An editor's upload may be large, and their line slow.
const LONGEST_BODY: Duration = Duration::from_secs(300);

/// A method, a path below [`ROOT`], and what answers.
struct Route(Method, &'static str, MethodRouter<Arc<Studio>>);

fn table() -> Vec<Route> {
    // Anyone may try a link, so that gets less room and time.
    let for_strangers = (DefaultBodyLimit::max(1 << 10), RequestBodyDeadlineLayer::new(PATIENCE));
    let for_files = DefaultBodyLimit::max(Upload::LARGEST);
    vec![
        route(Method::GET, "", pages::index),
        route(Method::GET, "sign-in", pages::index),
        route(Method::GET, "studio/{*path}", pages::own),
        route(Method::GET, "web/{*path}", pages::web),
        Route(Method::POST, "session", routing::post(session::sign_in).layer(for_strangers)),
        route(Method::DELETE, "session", session::sign_out),
        route(Method::GET, "api/routes", list),
        route(Method::GET, "api/site", reading::site),
        route(Method::GET, "api/shipped", reading::shipped),
        route(Method::GET, "api/check", reading::check),
        route(Method::GET, "api/calendar", reading::calendar),
        route(Method::GET, "api/games/{game}/entries", reading::entries),
        route(Method::GET, "api/games/{game}/stand-ins", reading::stand_ins),
        route(Method::GET, "api/games/{game}/media", reading::media),
        Route(Method::POST, "api/uploads", routing::post(uploads::receive).layer(for_files)),
        route(Method::POST, "api/layout", uploads::layout),
        route(Method::POST, "api/begin", begin::begin),
        route(Method::POST, "api/drafts", changes::draft),
        route(Method::POST, "api/changes", changes::save),
        route(Method::GET, "api/changes", changes::latest),
        route(Method::GET, "api/changes/{number}", changes::lines),
        route(Method::POST, "api/previews", previews::make),
        route(Method::GET, "preview/{id}/", previews::file),
        route(Method::GET, "preview/{id}/{*path}", previews::file),
        route(Method::GET, "api/usage", players::usage),
        route(Method::GET, "api/reports", players::reports),
        route(Method::GET, "api/games/{game}/leaders", players::leaders),
        route(Method::POST, "api/moderation", players::moderate),
        route(Method::GET, "api/backup", players::backup),
    ]
}

fn route<T: 'static>(method: Method, path: &'static str, handler: impl Handler<T, Arc<Studio>>) -> Route {
    let filter = MethodFilter::try_from(method.clone()).expect("the table has only the usual methods");
    Route(method, path, routing::on(filter, handler))
}

/// The table itself, so that a test can walk all of it.
async fn list() -> Json<Value> {
    let routes =
        table().into_iter().map(|Route(method, path, _)| json!({ "method": method.as_str(), "path": path }));
    Json(json!({ "routes": Vec::from_iter(routes) }))
}

pub fn router(studio: Arc<Studio>) -> Router {
    let add = |router: Router<_>, Route(_, path, answer)| router.route(&format!("{ROOT}{path}"), answer);
    let guarded = table().into_iter().fold(Router::new(), add).route_layer((
        from_fn_with_state(studio.clone(), guard::check),
        map_response(failure::reword),
        DefaultBodyLimit::max(LARGEST_BODY),
        RequestBodyDeadlineLayer::new(LONGEST_BODY),
    ));
    // The pages' links are relative, and need the closing slash.
    let to_the_folder = routing::get(Redirect::permanent(ROOT.trim_start_matches('/')));
    guarded.with_state(studio).route(ROOT.trim_end_matches('/'), to_the_folder)
}
