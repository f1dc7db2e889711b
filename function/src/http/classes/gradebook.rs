//! A teacher's gradebook: a row for each pupil and a column for each puzzle, as JSON and as CSV.

use std::sync::Arc;

use almanac_games::calendar;
use axum::Json;
use axum::extract::State;
use axum::response::IntoResponse;
use chrono::NaiveDate;
use serde::Deserialize;
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

use super::missed::most_missed;
use super::require_class;
use crate::http::extract::Date;
use crate::http::members::average;
use crate::http::spreadsheet::{as_text, spreadsheet};
use crate::http::{Api, ApiError, Caller, Params, QueryParams};
use crate::ledger::{ClassError, Mark, Seat};
use crate::site::Game;

/// Keeps an answer well under the 6 MB that Lambda can give: 600 puzzles for a full class, and eleven years for thirty.
const MOST_CELLS: usize = 120_000;

#[derive(Deserialize)]
pub(super) struct Range {
    from: Option<Date>,
    to: Option<Date>,
}

struct Gradebook {
    game: Arc<Game>,
    from: NaiveDate,
    to: NaiveDate,
    /// The released puzzles in that range.
    dates: Vec<NaiveDate>,
    /// By name.
    rows: Vec<Row>,
}

struct Row {
    pupil: Seat,
    marks: Vec<Mark>,
}

impl Row {
    fn cells<'a>(&'a self, dates: &'a [NaiveDate]) -> impl Iterator<Item = Option<&'a Mark>> {
        let mut marks = self.marks.iter().peekable();
        dates.iter().map(move |&date| marks.next_if(|mark| mark.date == date))
    }

    fn late(&self) -> Vec<String> {
        self.marks.iter().filter(|mark| mark.late).map(|mark| mark.date.to_string()).collect()
    }

    fn average(&self) -> Option<f64> {
        average(self.marks.iter().map(|mark| mark.score))
    }
}

impl Gradebook {
    async fn read(
        api: &Api,
        Caller(caller): Caller,
        Params((id, game)): Params<(String, String)>,
        QueryParams(range): QueryParams<Range>,
    ) -> Result<Self, ApiError> {
        let class = require_class(api, &id).await?;
        if !class.is_taught_by(api.ledger.account(caller).await?.id) {
            return Err(ClassError::NotATeacher.into());
        }
        let (game, released) = (api.game(&game).await?, calendar::last_released(api.now()));
        let [from, to] = [range.from, range.to].map(|end| end.map(|Date(date)| date));
        let to = to.unwrap_or(from.map_or(released, |from| from.max(released)));
        let from = from.unwrap_or(class.made.date_naive().min(to));
        if from > to {
            return Err(ApiError::bad_request("`from` can't be after `to`"));
        }
        let dates = Vec::from_iter(game.calendar.days(from..=to.min(released)));
        let mut pupils = Vec::from_iter(class.pupils());
        if dates.len() * pupils.len() > MOST_CELLS {
            let most = MOST_CELLS / pupils.len();
            let message = format!("a gradebook of this class can have at most {most} puzzles at a time");
            return Err(ApiError::refused("range_too_long", message));
        }
        // Decomposed, so that Álvaro comes before Bea.
        pupils.sort_by_cached_key(|seat| {
            seat.name.as_ref().map(|name| String::from_iter(name.to_lowercase().nfd()))
        });
        let marks = api.ledger.marks_on(&class, &pupils, game.name(), &dates).await?;
        let rows = pupils.into_iter().zip(marks).map(|(pupil, marks)| Row { pupil: pupil.clone(), marks });
        Ok(Self { rows: rows.collect(), game, from, to, dates })
    }
}

pub(super) async fn show(
    State(api): State<Api>,
    caller: Caller,
    path: Params<(String, String)>,
    range: QueryParams<Range>,
) -> Result<Json<Value>, ApiError> {
    let Gradebook { game, from, to, dates, rows } = Gradebook::read(&api, caller, path, range).await?;
    let cell = |mark: &Mark| json!({ "score": mark.score, "won": mark.won, "late": mark.late });
    let pupils = Vec::from_iter(rows.iter().map(|row| {
        json!({
            "id": row.pupil.id,
            "name": row.pupil.name,
            "marks": Vec::from_iter(row.cells(&dates).map(|mark| mark.map(cell))),
            "played": row.marks.len(),
            "late": row.late().len(),
            "average": row.average(),
        })
    }));
    let marks = Vec::from_iter(rows.iter().flat_map(|row| &row.marks));
    let (order, questions) = (game.listing.order, most_missed(&api, &game, &marks).await?);
    Ok(Json(json!({
        "from": from, "to": to, "order": order, "dates": dates, "pupils": pupils, "questions": questions,
    })))
}

/// A late mark is a plain number like any other, so that a spreadsheet can add it up. The last column names its date.
pub(super) async fn download(
    State(api): State<Api>,
    caller: Caller,
    path: Params<(String, String)>,
    range: QueryParams<Range>,
) -> Result<impl IntoResponse, ApiError> {
    let Gradebook { game, from, to, dates, rows } = Gradebook::read(&api, caller, path, range).await?;
    let days = String::from_iter(dates.iter().map(|date| format!("{date},")));
    let rows = rows.iter().map(|row| {
        let scores = Vec::from_iter(row.cells(&dates).map(|mark| mark.map(|mark| mark.score)));
        let (name, late) = (as_text(row.pupil.name.as_deref().unwrap_or_default()), row.late());
        (name, scores, row.marks.len(), row.average(), late.len(), late.join(" "))
    });
    let name = format!("{}-{from}-{to}", game.name());
    Ok(spreadsheet(&name, &format!("pupil,{days}played,average,late,late_dates"), rows))
}
