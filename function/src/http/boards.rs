//! The public boards: a day's scores, and the global streaks.

use almanac_games::Order;
use axum::Json;
use axum::extract::State;
use axum::http::{HeaderName, header};
use axum::response::IntoResponse;
use chrono::NaiveDate;
use futures::try_join;
use serde_json::{Value, json};

use super::extract::Date;
use super::{Api, ApiError, Params};
use crate::days::has_closed;
use crate::ledger::{LeaderList, Row, rank, tally};
use crate::site::Game;
use crate::store::Tally;

/// Browsers ask each time. With the two seconds for which a Lambda instance keeps a board, this makes five.
const WHILE_OPEN: &str = "public, max-age=0, s-maxage=3";
/// A closed board changes only by renaming, erasing and moderation.
const ONCE_CLOSED: &str = "public, max-age=0, s-maxage=60";

pub(super) fn cache_header(api: &Api, game: &Game, date: NaiveDate) -> [(HeaderName, &'static str); 1] {
    let is_closed = has_closed(&game.calendar, date, api.now());
    [(header::CACHE_CONTROL, if is_closed { ONCE_CLOSED } else { WHILE_OPEN })]
}

pub(super) async fn day(
    State(api): State<Api>,
    Params((game, Date(date))): Params<(String, Date)>,
) -> Result<impl IntoResponse, ApiError> {
    let game = api.game_on(&game, date).await?;
    let order = game.listing.order;
    let spoilers = api.spoilers_on(&game).await?;
    let (scores, leaders, regulars) = try_join!(
        api.ledger.scores(game.name(), date),
        api.ledger.leader_rows(game.name(), LeaderList::Day(date), &spoilers),
        api.ledger.regulars(game.name(), date, &spoilers),
    )?;
    let has_regulars =
        !regulars.is_empty() || api.ledger.had_regulars(game.name(), &game.calendar, date).await?;
    // Regulars are ranked among themselves, or every key that sent the solution would still push them down.
    let regulars_scores = tally(regulars.iter().map(|row| row.leader.value));
    let board = json!({
        "players": scores.values().sum::<i64>(),
        "distribution": scores,
        "leaders": ranked(&leaders, "score", &scores, order),
        "regulars": ranked(&regulars, "score", &regulars_scores, order),
        "has_regulars": has_regulars,
        "rows": { "leaders": ids(&leaders), "regulars": ids(&regulars) },
        "order": order,
        "open": game.calendar.is_open(date, api.now()),
    });
    Ok((cache_header(&api, &game, date), Json(board)))
}

pub(super) async fn streaks(
    State(api): State<Api>,
    Params(game): Params<String>,
) -> Result<impl IntoResponse, ApiError> {
    let game = api.game(&game).await?;
    let spoilers = api.spoilers_on(&game).await?;
    let (active, longest, leaders) = try_join!(
        api.ledger.active_streaks(game.name()),
        api.ledger.longest_streak(game.name()),
        api.ledger.leader_rows(game.name(), LeaderList::Streaks, &spoilers),
    )?;
    let board = json!({
        "active": active.values().sum::<i64>(),
        "longest": longest,
        "distribution": active,
        "leaders": ranked(&leaders, "streak", &active, Order::High),
        "rows": { "leaders": ids(&leaders) },
    });
    Ok(([(header::CACHE_CONTROL, WHILE_OPEN)], Json(board)))
}

fn ranked(rows: &[Row], field: &str, among: &Tally, order: Order) -> Vec<Value> {
    let describe = |Row { leader, .. }: &Row| json!({ "name": leader.name, field: leader.value, "rank": rank(among, leader.value, order) });
    rows.iter().map(describe).collect()
}

fn ids(rows: &[Row]) -> Vec<&str> {
    rows.iter().map(|row| row.id.as_str()).collect()
}
