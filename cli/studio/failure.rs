//! Why a request was not carried out, as the pages are told.

use std::io;

use almanac_function::store::StoreError;
use almanac_generator::Problems;
use almanac_generator::author::{Finding, Refusal};
use axum::Json;
use axum::body::to_bytes;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use serde_json::json;

/// What a handler gives.
pub type Answer<T = Response> = Result<T, Failure>;

/// The messages are for whoever reads the JSON. The pages word a failure by its code.
#[derive(Debug)]
pub enum Failure {
    SignedOut,
    BadLink,
    Forbidden(&'static str),
    BadRequest(String),
    NotFound(&'static str),
    Stale,
    Busy,
    Released,
    UploadGone,
    TooLarge,
    Problems(Problems),
    /// The server's own. Only the log has its cause.
    Failed(anyhow::Error),
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let (status, code, message) = match &self {
            Self::SignedOut => {
                (StatusCode::UNAUTHORIZED, "signed_out", "sign in with a link from `almanac invite`")
            }
            Self::BadLink => (StatusCode::UNAUTHORIZED, "bad_link", "this link is used, expired or revoked"),
            Self::Forbidden(cause) => (StatusCode::FORBIDDEN, "forbidden", *cause),
            Self::BadRequest(cause) => (StatusCode::BAD_REQUEST, "bad_request", cause.as_str()),
            Self::NotFound(cause) => (StatusCode::NOT_FOUND, "not_found", *cause),
            Self::Stale => (StatusCode::CONFLICT, "stale", "the site has changed since this page read it"),
            Self::Busy => (StatusCode::CONFLICT, "busy", "something else is changing the site; try again"),
            Self::Released => (StatusCode::CONFLICT, "released", "a released day would change; confirm it"),
            Self::UploadGone => {
                (StatusCode::GONE, "upload_gone", "an upload is no longer kept; send it again")
            }
            Self::TooLarge => {
                (StatusCode::PAYLOAD_TOO_LARGE, "too_large", "this is more than the studio takes")
            }
            Self::Problems(_) => (StatusCode::UNPROCESSABLE_ENTITY, "problems", "there are problems to mend"),
            Self::Failed(error) => {
                tracing::error!(cause = format!("{error:#}"), "a request to the studio failed");
                (StatusCode::INTERNAL_SERVER_ERROR, "failed", "the server failed; its log says why")
            }
        };
        let mut error = json!({ "code": code, "message": message });
        if let Self::Problems(problems) = &self {
            error["problems"] = json!(findings(problems));
        }
        (status, Json(json!({ "error": error }))).into_response()
    }
}

/// Errors come first.
pub fn findings(problems: &Problems) -> Vec<Finding> {
    Finding::sorted(problems).take(Finding::MOST_SHOWN).collect()
}

/// Axum refuses a malformed request in plain text. This gives that the shape of every other failure.
pub async fn reword(response: Response) -> Response {
    let kind = response.headers().get(CONTENT_TYPE);
    let is_plain = kind.is_some_and(|kind| kind.as_bytes().starts_with(b"text/plain"));
    match response.status() {
        StatusCode::PAYLOAD_TOO_LARGE => Failure::TooLarge.into_response(),
        status if status.is_client_error() && is_plain => {
            let cause = to_bytes(response.into_body(), usize::MAX).await.unwrap_or_default();
            Failure::BadRequest(String::from_utf8_lossy(&cause).into_owned()).into_response()
        }
        _ => response,
    }
}

impl From<Problems> for Failure {
    fn from(problems: Problems) -> Self {
        Self::Problems(problems)
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Stale => Self::Stale,
            Refusal::Busy => Self::Busy,
            other => Self::Problems(other.into()),
        }
    }
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Self {
        error.downcast().map_or_else(Self::Failed, Self::Problems)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Failed(error.into())
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::Failed(error.into())
    }
}
