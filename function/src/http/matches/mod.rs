//! The routes under `/api/v1/matches`.

mod view;

use almanac_games::rummy::{Action, PLAYERS, Rules};
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::{delete, get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};

use self::view::Viewer;
use super::extract::given_name;
use super::{Api, ApiError, Body, Caller, Params, created_if};
use crate::ledger::Account;
use crate::matches::{MatchError, Room};
use crate::random;

type Answer = Result<Json<Value>, ApiError>;

pub(super) fn routes() -> Router<Api> {
    Router::new()
        .route("/matches", get(list).post(make))
        .route("/matches/{match}", get(show))
        .route("/matches/{match}/players", post(join))
        .route("/matches/{match}/players/me", delete(leave))
        .route("/matches/{match}/start", post(start))
        .route("/matches/{match}/turns", post(play))
        .route("/matches/{match}/resign", post(resign))
        .route("/matches/{match}/rematch", post(rematch))
}

/// Waiting pages ask this every few seconds. It is one read, which costs less than counting it would, and a class
/// behind one router would otherwise use up its limit by waiting.
pub(super) fn unmetered_routes() -> Router<Api> {
    Router::new().route("/matches/{match}/version", get(version))
}

async fn describe(api: &Api, account: Option<&Account>, room: Room) -> Answer {
    Ok(Json(Viewer::new(api, account, std::slice::from_ref(&room)).await?.describe(&room)))
}

async fn version(State(api): State<Api>, Params(id): Params<String>) -> Answer {
    Ok(Json(json!({ "version": api.rooms().get(&id).await?.version })))
}

async fn list(State(api): State<Api>, Caller(player): Caller) -> Answer {
    let account = api.ledger.account(player).await?;
    let rooms = api.rooms().of(&account).await?;
    let viewer = Viewer::new(&api, Some(&account), &rooms).await?;
    Ok(Json(json!({ "matches": rooms.iter().map(|room| viewer.describe(room)).collect::<Vec<_>>() })))
}

async fn show(State(api): State<Api>, caller: Option<Caller>, Params(id): Params<String>) -> Answer {
    let room = api.rooms().get(&id).await?;
    let account = match caller {
        Some(Caller(player)) => Some(api.ledger.account(player).await?),
        None => None,
    };
    describe(&api, account.as_ref(), room).await
}

#[derive(Deserialize)]
struct NewMatch {
    name: Option<String>,
    size: Option<usize>,
    #[serde(default)]
    rules: Rules,
    nonce: Option<String>,
}

async fn make(
    State(api): State<Api>,
    Caller(player): Caller,
    Body(NewMatch { name, size, rules, nonce }): Body<NewMatch>,
) -> Result<(StatusCode, Json<Value>), ApiError> {
    let (size, mut flaws) = (size.unwrap_or(*PLAYERS.start()), rules.flaws());
    flaws.within("size", size, PLAYERS);
    if let Some((_, flaw)) = flaws.0.first() {
        return Err(ApiError::refused("bad_options", format_args!("{}: {}", flaw.cause, flaw.fix)));
    }
    let (name, nonce) = (given_name(name.as_deref())?, nonce.unwrap_or_else(random::token::<16>));
    let maker = api.ledger.account(player).await?;
    let (room, is_new) = api.rooms().make(&maker, &nonce, name.as_deref(), rules, size).await?;
    Ok((created_if(is_new), describe(&api, Some(&maker), room).await?))
}

#[derive(Deserialize)]
struct Joining {
    name: Option<String>,
}

async fn join(
    State(api): State<Api>,
    Caller(player): Caller,
    Params(id): Params<String>,
    Body(Joining { name }): Body<Joining>,
) -> Answer {
    let (name, account) = (given_name(name.as_deref())?, api.ledger.account(player).await?);
    let room = api.rooms().join(&account, &id, name.as_deref()).await?;
    describe(&api, Some(&account), room).await
}

async fn leave(
    State(api): State<Api>,
    Caller(player): Caller,
    Params(id): Params<String>,
) -> Result<StatusCode, ApiError> {
    api.rooms().leave(&api.ledger.account(player).await?, &id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Changes a room from the caller's seat, and answers with what they then see.
async fn from_seat(
    State(api): State<Api>,
    Caller(player): Caller,
    Params(id): Params<String>,
    act: impl Fn(&mut Room, usize) -> Result<(), MatchError>,
) -> Answer {
    let account = api.ledger.account(player).await?;
    let room = api.rooms().act(&account, &id, act).await?;
    describe(&api, Some(&account), room).await
}

#[derive(Deserialize)]
struct Turn {
    step: u32,
    #[serde(flatten)]
    action: Action,
}

async fn play(api: State<Api>, caller: Caller, id: Params<String>, Body(turn): Body<Turn>) -> Answer {
    if turn.action == Action::Resign {
        return Err(ApiError::bad_request("a turn's `action` is \"lay\" or \"draw\""));
    }
    from_seat(api, caller, id, |room, seat| room.play(seat, turn.step, &turn.action)).await
}

/// The round that the caller saw, so that a late or repeated request can't touch the next one.
#[derive(Deserialize)]
struct Round {
    round: u32,
}

async fn start(api: State<Api>, caller: Caller, id: Params<String>, Body(sent): Body<Round>) -> Answer {
    from_seat(api, caller, id, |room, seat| room.start(seat, sent.round)).await
}

async fn resign(api: State<Api>, caller: Caller, id: Params<String>, Body(sent): Body<Round>) -> Answer {
    from_seat(api, caller, id, |room, seat| room.resign(seat, sent.round)).await
}

async fn rematch(api: State<Api>, caller: Caller, id: Params<String>, Body(sent): Body<Round>) -> Answer {
    from_seat(api, caller, id, |room, seat| room.rematch(seat, sent.round)).await
}
