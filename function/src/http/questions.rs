//! How often each question of a quiz was missed, overall and in a group, as JSON and as CSV.

use std::sync::Arc;

use almanac_games::calendar;
use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use chrono::NaiveDate;
use serde::Serialize;

use super::boards::cache_header;
use super::classes::ClassView;
use super::extract::Date;
use super::groups::GroupView;
use super::spreadsheet::{as_text, spreadsheet};
use super::{Api, ApiError, Caller, Params};
use crate::ledger::Misses;
use crate::site::{Game, Puzzle};

type Day = Params<(String, Date)>;
type GroupDay = Params<(String, String, Date)>;

#[derive(Serialize)]
pub(super) struct Report {
    players: i64,
    questions: Vec<Row>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    withheld: bool,
}

#[derive(Serialize)]
struct Row {
    number: u32,
    question: String,
    missed: i64,
}

pub(super) async fn overall(
    State(api): State<Api>,
    Params((game, Date(date))): Day,
) -> Result<impl IntoResponse, ApiError> {
    let game = api.game_on(&game, date).await?;
    Ok((cache_header(&api, &game, date), Json(Report::overall(&api, &game, date).await?)))
}

pub(super) async fn overall_csv(
    State(api): State<Api>,
    Params((game, Date(date))): Day,
) -> Result<impl IntoResponse, ApiError> {
    let game = api.game_on(&game, date).await?;
    let report = Report::overall(&api, &game, date).await?;
    Ok((cache_header(&api, &game, date), report.download(game.name(), date)))
}

pub(super) async fn in_group(
    State(api): State<Api>,
    caller: Caller,
    Params((group, game, Date(date))): GroupDay,
) -> Result<Json<Report>, ApiError> {
    Ok(Json(Report::in_group(&api, caller, &group, &game, date).await?))
}

pub(super) async fn in_group_csv(
    State(api): State<Api>,
    caller: Caller,
    Params((group, game, Date(date))): GroupDay,
) -> Result<impl IntoResponse, ApiError> {
    Ok(Report::in_group(&api, caller, &group, &game, date).await?.download(&game, date))
}

/// The questions of a day that is not released are as secret as its page.
async fn quiz(api: &Api, game: &Game, date: NaiveDate) -> Result<Arc<Puzzle>, ApiError> {
    let is_released = date <= calendar::last_released(api.now());
    let puzzle = if is_released { api.site.day(game, date, None).await? } else { None };
    let missing = |code, what| {
        ApiError::new(StatusCode::NOT_FOUND, code, format!("{} has no {what} for {date}", game.name()))
    };
    match puzzle {
        None => Err(missing("no_puzzle", "released puzzle")),
        Some(puzzle) if puzzle.referee.questions().is_empty() => Err(missing("no_questions", "questions")),
        Some(puzzle) => Ok(puzzle),
    }
}

impl Report {
    async fn overall(api: &Api, game: &Game, date: NaiveDate) -> Result<Self, ApiError> {
        let puzzle = quiz(api, game, date).await?;
        Ok(Self::new(&puzzle, &api.ledger.misses(game.name(), date, &puzzle.id).await?))
    }

    async fn in_group(
        api: &Api,
        Caller(caller): Caller,
        group: &str,
        game: &str,
        date: NaiveDate,
    ) -> Result<Self, ApiError> {
        let game = api.game_on(game, date).await?;
        if let Some(class) = ClassView::by_member(api, caller, group).await? {
            let puzzle = quiz(api, &game, date).await?;
            let misses = class.misses(api, &game, date, &puzzle.id).await?;
            return Ok(Self {
                withheld: misses.is_none(),
                ..Self::new(&puzzle, &misses.unwrap_or_default())
            });
        }
        let players = GroupView::by_member(api, caller, group).await?.group.players();
        let puzzle = quiz(api, &game, date).await?;
        let results = api.ledger.day_results(&players, game.name(), date).await?;
        let counted = results.iter().flatten().filter(|result| !result.removed);
        Ok(Self::new(&puzzle, &Misses::among(counted, &puzzle.id)))
    }

    fn new(puzzle: &Puzzle, misses: &Misses) -> Self {
        let row =
            |(number, question)| Row { number, question, missed: *misses.missed.get(&number).unwrap_or(&0) };
        let questions = (1..).zip(puzzle.referee.questions()).map(row).collect();
        Self { players: misses.players, questions, withheld: false }
    }

    fn download(&self, game: &str, date: NaiveDate) -> Response {
        let rows = self.questions.iter().map(|Row { number, question, missed }| {
            let percent = (100 * missed + self.players / 2).checked_div(self.players).unwrap_or(0);
            (number, as_text(question), missed, self.players, percent)
        });
        spreadsheet(&format!("{game}-{date}"), "number,question,missed,players,percent_missed", rows)
    }
}
