//! `/api/v1/health`, for the pages as well as the scores.

use axum::Json;
use axum::body::to_bytes;
use axum::extract::{Request, State};
use axum::http::header::{CONTENT_LENGTH, RETRY_AFTER};
use axum::http::{Method, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use serde_json::{Map, Value, json};

use super::keeper::Keeper;

/// Adds to the API's own answer. It gives no details, since an error can quote a future puzzle.
pub async fn add_the_pages(State(keeper): State<Keeper>, mut request: Request, next: Next) -> Response {
    if request.uri().path() != "/api/v1/health" || !matches!(*request.method(), Method::GET | Method::HEAD) {
        return next.run(request).await;
    }
    *request.method_mut() = Method::GET;
    let (mut head, body) = next.run(request).await.into_parts();
    let body = to_bytes(body, usize::MAX).await.unwrap_or_default();
    let mut told: Map<String, Value> = serde_json::from_slice(&body).unwrap_or_default();
    let view = keeper.view();
    if !view.serves_today {
        head.status = StatusCode::SERVICE_UNAVAILABLE;
        head.headers.insert(RETRY_AFTER, 5.into());
        let error = json!({ "code": "unavailable", "message": "today's pages can't be served" });
        told = Map::from_iter([("error".to_owned(), error)]);
    }
    told.insert("content".to_owned(), json!(if view.trouble.is_none() { "ok" } else { "error" }));
    head.headers.remove(CONTENT_LENGTH);
    (head, Json(told)).into_response()
}
