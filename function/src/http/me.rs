//! A player's own data: download, rename, merge and erase.

use std::collections::BTreeMap;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use chrono::{DateTime, SecondsFormat};
use serde::Deserialize;
use serde_json::{Value, json};

use super::extract::given_name;
use super::{Api, ApiError, Body, Caller, QueryParams, classes, groups};
use crate::PlayerId;
use crate::ledger::{LedgerError, Played};

const PAGE_RESULTS: usize = 1000;
/// Keeps a page of very long games well under the 6 MB that Lambda can answer.
const PAGE_BYTES: usize = 2 << 20;
const LONGEST_CURSOR: usize = 512;

#[derive(Deserialize)]
pub(super) struct Page {
    after: Option<String>,
}

pub(super) async fn download(
    State(api): State<Api>,
    Caller(player): Caller,
    QueryParams(Page { after }): QueryParams<Page>,
) -> Result<Json<Value>, ApiError> {
    if after.as_ref().is_some_and(|after| after.len() > LONGEST_CURSOR) {
        return Err(ApiError::bad_request("`after` must be an earlier answer's `next`"));
    }
    let account = api.ledger.account(player).await?;
    let found = api.ledger.results(account.id, "", after.as_deref(), PAGE_RESULTS + 1).await?;

    let (mut results, mut bytes) = (Vec::new(), 0);
    for result in found.iter().take(PAGE_RESULTS).map(describe) {
        bytes += result.to_string().len();
        results.push(result);
        if bytes > PAGE_BYTES {
            break;
        }
    }
    let last = found[..results.len()].last().filter(|_| results.len() < found.len());

    let (mut streaks, current) = (BTreeMap::new(), api.ledger.current_streaks(&account.profile).await);
    for (game, standing) in &account.profile.games {
        let Some(streak) = standing.streak else { continue };
        let (current, longest, played) = (current[game.as_str()], standing.best, standing.played);
        streaks.insert(
            game,
            json!({ "current": current, "longest": longest, "last": streak.last, "played": played }),
        );
    }
    let marks = if after.is_none() { classes::kept_marks(&api, &account).await? } else { Vec::new() };
    let mut me = json!({
        "name": account.profile.name,
        "hidden": account.profile.hidden,
        "streaks": streaks,
        "groups": groups::memberships(&api, &account).await?,
        "results": results,
        "next": last.map(|last| format!("{}/{}", last.game, last.date)),
    });
    if !marks.is_empty() {
        me["marks"] = marks.into();
    }
    Ok(Json(me))
}

fn describe(result: &Played) -> Value {
    let received = DateTime::from_timestamp_micros(result.at).unwrap_or_default();
    json!({
        "game": result.game,
        "date": result.date,
        "id": result.puzzle,
        "moves": result.moves,
        "hard": result.hard,
        "score": result.score,
        "won": result.won,
        "received": received.to_rfc3339_opts(SecondsFormat::Secs, true),
        "removed": result.removed,
    })
}

pub(super) async fn erase(State(api): State<Api>, Caller(player): Caller) -> Result<StatusCode, ApiError> {
    crate::erase(&api.ledger, player).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize)]
pub(super) struct Named {
    /// Required, so that a misspelt field doesn't clear the name.
    #[serde(deserialize_with = "Option::deserialize")]
    name: Option<String>,
    known: Option<bool>,
}

pub(super) async fn rename(
    State(api): State<Api>,
    Caller(player): Caller,
    Body(Named { name, known }): Body<Named>,
) -> Result<Json<Value>, ApiError> {
    let name = given_name(name.as_deref())?;
    api.refuse_if_erased(player, known).await?;
    api.ledger.rename(player, name.as_deref()).await?;
    Ok(Json(json!({ "name": name })))
}

#[derive(Deserialize)]
pub(super) struct Other {
    key: String,
}

pub(super) async fn merge(
    State(api): State<Api>,
    Caller(player): Caller,
    Body(Other { key }): Body<Other>,
) -> Result<StatusCode, ApiError> {
    let other =
        PlayerId::of_key(&key).ok_or_else(|| ApiError::bad_request("`key` must be 32 to 64 hex digits"))?;
    match api.ledger.merge(player, other).await {
        Err(LedgerError::NotTheMaker) => {
            let message = "a class has these keys as two people, so they can't be one player";
            return Err(ApiError::new(StatusCode::CONFLICT, "two_in_a_class", message));
        }
        merged => merged?,
    }
    api.ledger.mark_recent(player).await?;
    Ok(StatusCode::NO_CONTENT)
}
