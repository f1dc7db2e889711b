//! `POST /scores`: replay a game, and count it.

use std::time::Instant;

use almanac_games::{Refusal, Setup, calendar};
use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use chrono::Utc;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::extract::{Date, new_name};
use super::{Api, ApiError, Body, Caller, MOST_BODY_BYTES, classes, created_if};
use crate::PlayerId;
use crate::days::has_closed;
use crate::ledger::{Moves, Played, Submitted, rank};

/// The most moves in a game.
pub const MOST_MOVES: usize = 2000;

#[derive(Deserialize)]
pub(super) struct Submission {
    game: String,
    date: Date,
    moves: Vec<Value>,
    name: Option<String>,
    hard: Option<bool>,
    id: Option<String>,
    known: Option<bool>,
    late: Option<bool>,
}

#[derive(Serialize)]
pub(super) struct Receipt {
    score: u32,
    won: bool,
    streak: u32,
    rank: i64,
    players: i64,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    late: bool,
}

pub(super) async fn submit(
    State(api): State<Api>,
    Caller(player): Caller,
    Body(submission): Body<Submission>,
) -> Result<(StatusCode, Json<Receipt>), ApiError> {
    // A number can be longer once it is written out, and a transaction must hold 40 of the longest games.
    if submission.moves.len() > MOST_MOVES || json_size(&submission.moves) > MOST_BODY_BYTES {
        let message = format!("a game can have at most {MOST_MOVES} moves, in {MOST_BODY_BYTES} bytes");
        return Err(ApiError::refused("too_many_moves", message));
    }
    let name = new_name(submission.name.as_deref())?;
    let game = api.game(&submission.game).await?;
    api.refuse_if_erased(player, submission.known).await?;
    let late = submission.late == Some(true)
        && classes::late::is_taken(&api, player, &game, submission.date.0).await?;
    let judged = judge(&api, &submission, late).await;
    let began = Instant::now();
    let Submitted { result, is_new, account } = match judged {
        Ok(result) if late => hand_in(&api, player, result).await?,
        Ok(result) => api.ledger.submit(player, &result, name.as_ref()).await?,
        Err(refusal) => earlier_result(&api, player, &submission, refusal).await?,
    };
    if !late {
        api.ledger.mark(&account, &result).await?;
    }
    if !result.moves.are(&submission.moves) {
        return Err(already_played());
    }

    let scores = if is_new && !late {
        api.ledger.scores_with(&result, began).await?
    } else {
        api.ledger.scores(game.name(), result.date).await?
    };
    let rank = rank(&scores, result.score, game.listing.order);
    let streak = account.profile.streak_by(game.name(), &game.calendar, api.now());
    let players = scores.values().sum::<i64>().max(rank);
    Ok((
        created_if(is_new),
        Json(Receipt { score: result.score, won: result.won, streak, rank, players, late }),
    ))
}

/// Late work goes to the player's classes, and nowhere else.
async fn hand_in(api: &Api, player: PlayerId, result: Played) -> Result<Submitted, ApiError> {
    let is_new = api.ledger.mark_late(player, &result).await?.ok_or_else(already_played)?;
    Ok(Submitted { result, is_new, account: api.ledger.account(player).await? })
}

fn already_played() -> ApiError {
    let message = "this player already has a result for that day, and the first one stands";
    ApiError::new(StatusCode::CONFLICT, "already_played", message)
}

fn json_size(moves: &[Value]) -> usize {
    serde_json::to_vec(moves).expect("they were read from JSON").len()
}

async fn judge(api: &Api, submission: &Submission, is_late: bool) -> Result<Played, ApiError> {
    let Date(date) = submission.date;
    let game = api.game_on(&submission.game, date).await?;
    if date > calendar::last_released(api.now()) {
        return Err(ApiError::refused(
            "not_open_yet",
            format!("{date} opens at {}", calendar::release(date)),
        ));
    }
    if has_closed(&game.calendar, date, api.now()) && !is_late {
        return Err(ApiError::refused(
            "closed",
            format!("{date} is closed, and results for it no longer count"),
        ));
    }
    let expected = submission.id.as_deref();
    let is_taken = if is_late { game.calendar.runs_on(date) } else { game.calendar.is_open(date, api.now()) };
    let puzzle = if is_taken { api.site.day(&game, date, expected).await? } else { None };
    let Some(puzzle) = puzzle else {
        return Err(ApiError::refused("no_puzzle", format!("{} has no puzzle for {date}", game.name())));
    };
    if expected.is_some_and(|id| id != puzzle.id) {
        return Err(ApiError::refused("puzzle_changed", "the puzzle was corrected after this game began"));
    }

    let setup =
        Setup { hard: submission.hard == Some(true), dictionary: api.site.dictionary(&puzzle).await? };
    let outcome = puzzle.referee.replay(&submission.moves, &setup).map_err(|refusal| match refusal {
        Refusal::Illegal { .. } => ApiError::refused("illegal_move", refusal),
        Refusal::Unfinished => ApiError::refused("unfinished", refusal),
    })?;
    Ok(Played {
        game: submission.game.clone(),
        date,
        puzzle: puzzle.id.clone(),
        moves: Moves::new(&submission.moves),
        hard: setup.hard,
        score: outcome.score,
        won: outcome.won,
        order: game.listing.order,
        missed: (!puzzle.referee.questions().is_empty()).then_some(outcome.missed),
        at: Utc::now().timestamp_micros(),
        removed: false,
    })
}

/// A game that is refused now may have been counted before its day closed or its puzzle was amended.
async fn earlier_result(
    api: &Api,
    player: PlayerId,
    submission: &Submission,
    refusal: ApiError,
) -> Result<Submitted, ApiError> {
    let account = api.ledger.account(player).await?;
    match api.ledger.result(account.id, &submission.game, submission.date.0).await? {
        Some(result) if result.moves.are(&submission.moves) || refusal.code == "closed" => {
            Ok(Submitted { result, is_new: false, account })
        }
        _ => Err(refusal),
    }
}
