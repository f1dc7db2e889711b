//! Usage, moderation and the backup, as their commands do them.

use std::io::Seek;
use std::sync::Arc;

use almanac_function::PlayerId;
use almanac_function::ledger::{Leader, LeaderList, Ledger};
use axum::Json;
use axum::body::Body;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_LENGTH, CONTENT_TYPE};
use axum::response::IntoResponse;
use chrono::NaiveDate;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::runtime::Handle;
use tokio_util::io::ReaderStream;

use super::Studio;
use super::failure::{Answer, Failure};
use crate::{backup, moderate, usage};

#[derive(Deserialize)]
pub struct Period {
    days: Option<u16>,
}

#[derive(Deserialize)]
pub struct Board {
    date: Option<NaiveDate>,
}

#[derive(Deserialize)]
pub struct Moderation {
    player: PlayerId,
    #[serde(flatten)]
    action: Action,
}

#[derive(Deserialize)]
#[serde(tag = "action", rename_all = "snake_case")]
enum Action {
    HideName,
    ShowName,
    Dismiss,
    RemoveScore { game: String, date: NaiveDate },
    RemovePlayer,
}

impl Studio {
    fn ledger(&self) -> Ledger {
        moderate::ledger(&self.context, Arc::new(self.scores.store.clone()), self.scores.site.clone())
    }
}

pub async fn usage(State(studio): State<Arc<Studio>>, Query(period): Query<Period>) -> Answer<Json<Value>> {
    let count = period.days.unwrap_or(usage::USUAL_DAYS);
    if !usage::DAYS.contains(&count.into()) {
        return Err(Failure::BadRequest(format!("days must be within {:?}", usage::DAYS)));
    }
    let days = studio.blocking(move |studio| {
        Ok(Handle::current().block_on(usage::last_days(&studio.context, &studio.scores.store, count))?)
    });
    Ok(Json(json!({ "days": days.await? })))
}

pub async fn reports(State(studio): State<Arc<Studio>>) -> Answer<Json<Value>> {
    Ok(Json(json!({ "reports": studio.ledger().reports().await? })))
}

pub async fn leaders(
    State(studio): State<Arc<Studio>>,
    Path(game): Path<String>,
    Query(board): Query<Board>,
) -> Answer<Json<Value>> {
    let list = board.date.map_or(LeaderList::Streaks, LeaderList::Day);
    let leaders = studio.ledger().all_leaders(&game, list).await?.into_iter();
    let object = |Leader { player, name, value }| json!({ "player": player, "name": name, "value": value });
    Ok(Json(json!({ "leaders": Vec::from_iter(leaders.map(object)) })))
}

pub async fn moderate(
    State(studio): State<Arc<Studio>>,
    Json(Moderation { player, action }): Json<Moderation>,
) -> Answer<StatusCode> {
    let ledger = studio.ledger();
    let done = match action {
        Action::HideName => moderate::hide_name(&ledger, player, true).await?,
        Action::ShowName => moderate::hide_name(&ledger, player, false).await?,
        Action::Dismiss => ledger.dismiss_report(player).await?,
        Action::RemoveScore { game, date } => ledger.remove_score(player, &game, date).await?,
        Action::RemovePlayer => {
            almanac_function::erase_all(&ledger, &[player]).await.map_err(anyhow::Error::from)?.is_empty()
        }
    };
    done.then_some(StatusCode::NO_CONTENT)
        .ok_or(Failure::NotFound("there is no such player, report or result"))
}

/// It is written whole before any is sent, so a slow download holds up no change, and a failure is no short file.
pub async fn backup(State(studio): State<Arc<Studio>>) -> Answer {
    let name = format!("attachment; filename=\"almanac-{}.backup\"", studio.context.now().date_naive());
    let (file, length) = studio
        .blocking(|studio| {
            let mut file = tempfile::tempfile_in(&studio.scores.folder)?;
            Handle::current().block_on(backup::write_to(&studio.context, &studio.scores.store, &file))?;
            file.rewind()?;
            let length = file.metadata()?.len();
            Ok((file, length))
        })
        .await?;
    let headers = [
        (CONTENT_TYPE, "application/octet-stream".to_owned()),
        (CONTENT_DISPOSITION, name),
        (CONTENT_LENGTH, length.to_string()),
    ];
    Ok((headers, Body::from_stream(ReaderStream::new(tokio::fs::File::from_std(file)))).into_response())
}
