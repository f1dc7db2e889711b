//! Where the caller stands on the public boards. Those are the same for everyone, so that a CDN can keep them.

use axum::Json;
use axum::extract::State;
use serde_json::{Value, json};

use super::extract::Date;
use super::{Api, ApiError, Caller, Params};
use crate::ledger::{rank, row_id};

pub(super) async fn day(
    State(api): State<Api>,
    Caller(player): Caller,
    Params((game, Date(date))): Params<(String, Date)>,
) -> Result<Json<Value>, ApiError> {
    let game = api.game_on(&game, date).await?;
    let account = api.ledger.account(player).await?;
    let mut result = Value::Null;
    if let Some(record) = api.ledger.result_record(account.id, game.name(), date).await? {
        let scores = api.ledger.scores(game.name(), date).await?;
        let rank = rank(&scores, record.score, game.listing.order);
        result = json!({
            "score": record.score,
            "won": record.won,
            "rank": rank,
            "players": scores.values().sum::<i64>().max(rank),
            "row": row_id(record.at),
            "regular": record.regular.is_some(),
            "removed": record.removed,
        });
    }
    Ok(Json(json!({ "known": account.exists(), "result": result })))
}

pub(super) async fn streak(
    State(api): State<Api>,
    Caller(player): Caller,
    Params(game): Params<String>,
) -> Result<Json<Value>, ApiError> {
    let game = api.game(&game).await?;
    let account = api.ledger.account(player).await?;
    let length = account.profile.streak_by(game.name(), &game.calendar, api.now());
    let active =
        account.profile.games.get(game.name()).and_then(|standing| standing.streak).filter(|_| length > 0);
    let row = active.map(|streak| row_id(streak.at));
    Ok(Json(json!({ "known": account.exists(), "streak": length, "row": row })))
}
