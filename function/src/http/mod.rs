//! The routes under `/api/v1`. `openapi.yaml` describes each, and a test holds it to them.

mod boards;
mod classes;
mod error;
mod extract;
mod group_boards;
mod groups;
mod layers;
mod limit;
mod matches;
mod me;
mod members;
mod own_rows;
mod plays;
mod questions;
mod reports;
mod scores;
mod spreadsheet;

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::http::StatusCode;
use axum::middleware::{from_fn, from_fn_with_state};
use axum::routing::{any, delete, get, post, put};
use axum::{Json, Router};
use chrono::{DateTime, NaiveDate, Utc};
use serde_json::{Value, json};

pub use self::error::ApiError;
pub use self::extract::MOST_BODY_BYTES;
use self::extract::{Body, Caller, Params, QueryParams};
pub use self::limit::{DEFAULT_RATE_LIMIT, RateLimit};
pub use self::scores::MOST_MOVES;
use crate::backup::progress_key;
use crate::ledger::Ledger;
use crate::matches::Rooms;
use crate::name::Spoilers;
use crate::site::{Game, Site};
use crate::store::{Records, Store, StoreError};
use crate::{Clock, PlayerId};

/// How the API runs.
#[derive(Clone, Debug)]
pub struct Settings {
    /// Decides which dates are open. The order of arrival follows the real time, and the rate limit
    /// [a clock of its own](Api::with_rate_clock).
    pub clock: Clock,
    /// The requests that one address may make in a minute; 0 for no limit.
    pub rate_limit: u32,
    /// The origin whose pages may call from elsewhere. By default it is that of `base_url` in `games.json`.
    pub origin: Option<String>,
    /// How long a board that has been read is served from memory.
    pub lag: Duration,
}

impl Default for Settings {
    fn default() -> Self {
        Self { clock: Clock::system(), rate_limit: DEFAULT_RATE_LIMIT, origin: None, lag: Duration::ZERO }
    }
}

/// What every handler works with.
#[derive(Clone)]
pub struct Api {
    ledger: Arc<Ledger>,
    site: Site,
    limit: Arc<RateLimit>,
    rate_clock: Clock,
    origin: Option<Arc<str>>,
}

impl Api {
    /// The API for a site, on a store.
    pub fn new(store: impl Store, site: Site, settings: Settings) -> Self {
        let store: Arc<dyn Store> = Arc::new(store);
        let ledger = Ledger::new(Records::new(store.clone(), settings.clock), settings.lag);
        Self {
            limit: Arc::new(RateLimit::new(store, settings.rate_limit)),
            rate_clock: Clock::system(),
            ledger: Arc::new(ledger.following(site.clone())),
            site,
            origin: settings.origin.map(Arc::from),
        }
    }

    /// Counts the rate limit's minutes by `clock`, and not by the system's. It is apart from [`Settings::clock`] because
    /// a preview holds that one still, and a minute by it would never end.
    pub fn with_rate_clock(self, clock: Clock) -> Self {
        Self { rate_clock: clock, ..self }
    }

    /// Answers everything under `/api/`. The rate limit takes the caller's address from axum's `ConnectInfo`.
    pub fn router(self) -> Router {
        // A CDN answers most of these, so a count of them would cost more than it saved.
        let unmetered = Router::new()
            .route("/health", get(health))
            .route("/games/{game}/days/{date}", get(boards::day))
            .route("/games/{game}/days/{date}/questions", get(questions::overall))
            .route("/games/{game}/days/{date}/questions.csv", get(questions::overall_csv))
            .route("/games/{game}/streaks", get(boards::streaks))
            .merge(matches::unmetered_routes());
        let metered = Router::new()
            .route("/scores", post(scores::submit))
            .route("/me", get(me::download).delete(me::erase))
            .route("/me/name", put(me::rename))
            .route("/me/merge", post(me::merge))
            .route("/me/games/{game}/days/{date}", get(own_rows::day))
            .route("/me/games/{game}/streaks", get(own_rows::streak))
            .route("/reports", post(reports::report))
            .route("/plays", post(plays::count))
            .route("/groups", get(groups::list).post(groups::make))
            .route("/groups/{group}", get(groups::show).patch(groups::amend).delete(groups::end))
            .route("/groups/{group}/members", post(groups::join))
            .route("/groups/{group}/members/{member}", delete(groups::leave).patch(classes::rename))
            .route("/groups/{group}/games/{game}/days/{date}", get(group_boards::day))
            .route("/groups/{group}/games/{game}/months/{month}", get(group_boards::month))
            .route("/groups/{group}/games/{game}/days/{date}/questions", get(questions::in_group))
            .route("/groups/{group}/games/{game}/days/{date}/questions.csv", get(questions::in_group_csv))
            .merge(classes::routes())
            .merge(matches::routes())
            .route_layer(from_fn_with_state(self.clone(), limit::enforce));
        Router::new()
            .nest("/api/v1", unmetered.merge(metered).method_not_allowed_fallback(wrong_method))
            .route("/api/{*unknown}", any(unknown_route))
            .route_layer(from_fn(layers::time_limit))
            .route_layer(layers::cors(&self))
            .route_layer(from_fn(layers::finish))
            .with_state(self)
    }

    fn rooms(&self) -> Rooms<'_> {
        Rooms::new(self.ledger.records())
    }

    /// The time by the API's clock.
    fn now(&self) -> DateTime<Utc> {
        self.ledger.records().clock().now()
    }

    /// What no name may show on one of `game`'s public boards. None of its own answers may be missing.
    async fn spoilers_on(&self, game: &Game) -> Result<Spoilers, ApiError> {
        Ok(self.site.spoilers_for(self.now(), |name| name == game.name()).await?)
    }

    async fn game(&self, name: &str) -> Result<Arc<Game>, ApiError> {
        self.site.find(name, None).await?.ok_or_else(unknown_game)
    }

    /// A game, unless `date` is one of its days off. A plain daily game has none: callers rely on its empty boards
    /// before its start and after its end.
    async fn game_on(&self, name: &str, date: NaiveDate) -> Result<Arc<Game>, ApiError> {
        let game = self.site.find(name, Some(date)).await?.ok_or_else(unknown_game)?;
        if game.calendar.runs_on(date) || game.calendar.is_plain() {
            return Ok(game);
        }
        Err(no_puzzle(name, date))
    }

    /// Refuses a caller who says that their key is `known`, if it no longer is: it was erased from another device.
    /// Going by their word means that an erasure need leave no trace.
    async fn refuse_if_erased(&self, player: PlayerId, known: Option<bool>) -> Result<(), ApiError> {
        if known == Some(true) && !self.ledger.account(player).await?.exists() {
            return Err(ApiError::new(StatusCode::CONFLICT, "erased", "this player's data has been erased"));
        }
        Ok(())
    }
}

fn no_puzzle(game: &str, date: NaiveDate) -> ApiError {
    ApiError::new(StatusCode::NOT_FOUND, "no_puzzle", format!("{game} has no puzzle for {date}"))
}

/// The status of a request that makes something, and that is harmless to repeat.
fn created_if(is_new: bool) -> StatusCode {
    if is_new { StatusCode::CREATED } else { StatusCode::OK }
}

fn unknown_game() -> ApiError {
    ApiError::new(StatusCode::NOT_FOUND, "unknown_game", "the site has no such game")
}

async fn health(State(api): State<Api>) -> Result<Json<Value>, ApiError> {
    api.site.index().await?;
    if api.ledger.records().read::<Value>(&progress_key()).await?.value.is_some() {
        return Err(StoreError::unavailable("a restore into it is unfinished").into());
    }
    Ok(Json(json!({ "status": "ok" })))
}

async fn unknown_route() -> ApiError {
    ApiError::new(StatusCode::NOT_FOUND, "unknown_route", "the API has no such route")
}

async fn wrong_method() -> ApiError {
    ApiError::new(StatusCode::METHOD_NOT_ALLOWED, "wrong_method", "this route does not take that method")
}
