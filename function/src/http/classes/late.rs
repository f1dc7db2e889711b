//! Catching up: which days a member of a class has done, and which they may still hand in.

use almanac_games::calendar;
use axum::Json;
use axum::extract::State;
use chrono::NaiveDate;
use serde_json::{Value, json};

use super::{ClassView, require_class};
use crate::PlayerId;
use crate::days::has_closed;
use crate::http::{Api, ApiError, Caller, Params};
use crate::ledger::{LedgerError, may_be_late};
use crate::site::Game;

/// Whether `date` has closed, and a class of the player's would still take a result for it. A result that was
/// sent on time stands, so that day takes none.
pub async fn is_taken(api: &Api, player: PlayerId, game: &Game, date: NaiveDate) -> Result<bool, ApiError> {
    if !has_closed(&game.calendar, date, api.now()) || !may_be_late(&game.calendar, date, api.now()) {
        return Ok(false);
    }
    let account = api.ledger.account(player).await?;
    let classes = api.ledger.classes(&account.profile.classes).await?;
    Ok(classes.iter().any(|class| class.game == game.name())
        && api.ledger.result(account.id, game.name(), date).await?.is_none())
}

pub(super) async fn own_marks(
    State(api): State<Api>,
    Caller(caller): Caller,
    Params((id, game)): Params<(String, String)>,
) -> Result<Json<Value>, ApiError> {
    let game = api.game(&game).await?;
    let ClassView { class, own } =
        ClassView::new(&api, Some(caller), require_class(&api, &id).await?).await?;
    let mut marks = api.ledger.marks_of(&class, &own.ok_or(LedgerError::NotAMember)?).await?;
    marks.retain(|(marked, _)| marked == game.name());

    let is_due = |&date: &NaiveDate| {
        class.game == game.name()
            && may_be_late(&game.calendar, date, api.now())
            && marks.binary_search_by_key(&date, |(_, mark)| mark.date).is_err()
    };
    let days = game.calendar.days(class.made.date_naive()..=calendar::last_released(api.now()));
    let due = Vec::from_iter(days.filter(is_due));
    let marks = marks.iter().map(
        |(_, mark)| json!({ "date": mark.date, "score": mark.score, "won": mark.won, "late": mark.late }),
    );
    Ok(Json(json!({ "marks": Vec::from_iter(marks), "due": due })))
}
