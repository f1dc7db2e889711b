//! Reading requests, with refusals in the API's own form.

use almanac_games::calendar;
use axum::extract::{FromRequest, FromRequestParts, OptionalFromRequestParts, Path, Query, Request};
use axum::http::StatusCode;
use axum::http::request::Parts;
use chrono::NaiveDate;
use futures::StreamExt;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};

use super::ApiError;
use crate::PlayerId;
use crate::name::{LONGEST_NAME, normalise};

/// The largest body that is read.
pub const MOST_BODY_BYTES: usize = 32 * 1024;

pub(super) const KEY_HEADER: &str = "x-player-key";

/// The hash of the request's `X-Player-Key`.
pub struct Caller(pub PlayerId);

impl<S: Sync> FromRequestParts<S> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        let id = parts.headers.get(KEY_HEADER).and_then(|key| PlayerId::of_key(key.to_str().ok()?));
        id.map(Self).ok_or_else(|| {
            ApiError::new(StatusCode::UNAUTHORIZED, "bad_key", "X-Player-Key must be 32 to 64 hex digits")
        })
    }
}

impl<S: Sync> OptionalFromRequestParts<S> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Option<Self>, ApiError> {
        if !parts.headers.contains_key(KEY_HEADER) {
            return Ok(None);
        }
        <Self as FromRequestParts<S>>::from_request_parts(parts, state).await.map(Some)
    }
}

/// A body that is a JSON object. An empty one reads as `{}`.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> Result<Self, ApiError> {
        let mut chunks = request.into_body().into_data_stream();
        let mut bytes = Vec::new();
        while let Some(chunk) = chunks.next().await {
            let chunk = chunk.map_err(|_| ApiError::bad_request("the body was cut short"))?;
            if bytes.len() + chunk.len() > MOST_BODY_BYTES {
                let message = format!("a body can have at most {MOST_BODY_BYTES} bytes");
                return Err(ApiError::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large", message));
            }
            bytes.extend_from_slice(&chunk);
        }
        let json: &[u8] = if bytes.is_empty() { b"{}" } else { &bytes };
        // Serde would also read a struct from an array of its fields.
        if !json.trim_ascii_start().starts_with(b"{") {
            return Err(ApiError::bad_request("the body must be a JSON object"));
        }
        let unreadable = |error| ApiError::bad_request(format_args!("the body can't be read: {error}"));
        serde_json::from_slice(json).map(Self).map_err(unreadable)
    }
}

/// The parameters in a route's path.
pub struct Params<T>(pub T);

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Params<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, ApiError> {
        let path = <Path<T> as FromRequestParts<S>>::from_request_parts(parts, state).await;
        path.map(|Path(params)| Self(params))
            .map_err(|rejection| ApiError::bad_request(rejection.body_text()))
    }
}

/// The parameters after the `?`.
pub(super) struct QueryParams<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for QueryParams<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        let query = Query::try_from_uri(&parts.uri);
        query
            .map(|Query(params)| Self(params))
            .map_err(|rejection| ApiError::bad_request(rejection.body_text()))
    }
}

/// A date in its one spelling.
pub(super) struct Date(pub NaiveDate);

impl<'de> Deserialize<'de> for Date {
    fn deserialize<D: Deserializer<'de>>(text: D) -> Result<Self, D::Error> {
        let date = calendar::parse_date(&String::deserialize(text)?);
        date.map(Self).ok_or_else(|| D::Error::custom("a date must be a real one, written YYYY-MM-DD"))
    }
}

/// An optional name field: `None` leaves the name as it is, and `Some(None)` clears it.
pub(super) fn new_name(field: Option<&str>) -> Result<Option<Option<String>>, ApiError> {
    Ok(field.map(|name| normalise(name, LONGEST_NAME)).transpose()?)
}

/// The same where there is no name to leave as it is.
pub(super) fn given_name(field: Option<&str>) -> Result<Option<String>, ApiError> {
    Ok(new_name(field)?.flatten())
}
