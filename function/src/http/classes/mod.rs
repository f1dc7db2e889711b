//! Classes. They share the routes of groups, whose handlers turn here for a class, and have a few of their own.
//!
//! Whatever is told about a seat passes through [`ClassView`], which knows whose seats a caller may see.

mod boards;
mod gradebook;
pub(super) mod late;
mod missed;

use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Json, Router};
use chrono::SecondsFormat;
use serde::Deserialize;
use serde_json::{Value, json};

use super::extract::given_name;
use super::members::MemberView;
use super::{Api, ApiError, Body, Caller, Params};
use crate::PlayerId;
use crate::ledger::{Account, Class, ClassError, LedgerError, Seat};

pub(super) fn routes() -> Router<Api> {
    Router::new()
        .route("/me/sign-out", post(sign_out))
        .route("/groups/{group}/teachers", post(invite))
        .route("/groups/{group}/members/{member}/code", post(renew_code))
        .route("/groups/{group}/games/{game}/marks", get(late::own_marks))
        .route("/groups/{group}/games/{game}/gradebook", get(gradebook::show))
        .route("/groups/{group}/games/{game}/gradebook.csv", get(gradebook::download))
}

/// A class as one caller sees it.
pub(super) struct ClassView {
    class: Class,
    own: Option<Seat>,
}

impl ClassView {
    pub async fn new(api: &Api, caller: Option<PlayerId>, class: Class) -> Result<Self, ApiError> {
        let own = match caller {
            Some(caller) => class.seat_of(api.ledger.account(caller).await?.id).cloned(),
            None => None,
        };
        Ok(Self { class, own })
    }

    /// `None` if `id` is no class's. Refuses anyone who has no seat in it.
    pub async fn by_member(api: &Api, caller: PlayerId, id: &str) -> Result<Option<Self>, ApiError> {
        let Some(class) = api.ledger.class(id).await? else { return Ok(None) };
        let view = Self::new(api, Some(caller), class).await?;
        if view.own.is_some() { Ok(Some(view)) } else { Err(LedgerError::NotAMember.into()) }
    }

    fn is_teacher(&self) -> bool {
        self.own.as_ref().is_some_and(|seat| seat.teacher)
    }

    fn is_own(&self, seat: &Seat) -> bool {
        self.own.as_ref().is_some_and(|own| own.id == seat.id)
    }

    /// Whether the caller may know a seat's name and marks.
    fn may_see(&self, seat: &Seat) -> bool {
        self.is_teacher() || self.is_own(seat)
    }

    fn member_view(&self, seat: &Seat) -> MemberView {
        MemberView {
            id: seat.id.clone(),
            name: seat.name.clone(),
            you: self.is_own(seat),
            maker: seat.teacher,
        }
    }

    /// What a list of groups says of it.
    fn summary(&self) -> Value {
        let Self { class, own } = self;
        let (pupils, teachers) = (class.pupils().count(), class.teachers().count());
        json!({
            "id": class.id,
            "name": class.name,
            "game": class.game,
            "class": true,
            "size": pupils + teachers,
            "pupils": pupils,
            "teachers": teachers,
            "made": class.made.to_rfc3339_opts(SecondsFormat::Secs, true),
            "maker": self.is_teacher(),
            "nickname": own.as_ref().and_then(|seat| seat.name.as_ref()),
        })
    }

    async fn describe(&self, api: &Api) -> Result<Json<Value>, ApiError> {
        let mut members = Vec::new();
        for seat in &self.class.seats {
            let mut member = json!(self.member_view(seat));
            if self.is_teacher() {
                member["code"] = json!(seat.code);
                member["devices"] = json!(seat.players.len());
                member["invited"] = json!(seat.invited);
            } else if self.own.is_some() && seat.teacher && !seat.invited {
                if api.ledger.profiles(&seat.players).await?.iter().any(|profile| profile.hidden) {
                    member["name"] = Value::Null;
                }
            } else if !self.is_own(seat) {
                continue;
            }
            members.push(member);
        }
        let mut class = self.summary();
        class["locked"] = json!(self.class.locked);
        class["member"] = json!(self.own.is_some());
        class["members"] = json!(members);
        Ok(Json(class))
    }
}

pub(super) async fn describe(
    api: &Api,
    caller: Option<PlayerId>,
    class: Class,
) -> Result<Json<Value>, ApiError> {
    ClassView::new(api, caller, class).await?.describe(api).await
}

/// The player's classes, for their list of groups.
pub(super) async fn memberships(api: &Api, account: &Account) -> Result<Vec<Value>, ApiError> {
    let view = |class: Class| Some(ClassView { own: Some(class.seat_of(account.id)?.clone()), class });
    let classes = api.ledger.classes(&account.profile.classes).await?;
    Ok(classes.into_iter().filter_map(view).map(|view| view.summary()).collect())
}

/// What the player's classes keep of their games, for their download.
pub(super) async fn kept_marks(api: &Api, account: &Account) -> Result<Vec<Value>, ApiError> {
    let mut kept = Vec::new();
    for class in api.ledger.classes(&account.profile.classes).await? {
        let Some(seat) = class.seat_of(account.id) else { continue };
        for (game, mark) in api.ledger.marks_of(&class, seat).await? {
            let missed = Vec::from_iter(mark.missed.iter().flatten().map(|place| place + 1));
            kept.push(json!({
                "group": class.id, "game": game, "date": mark.date,
                "score": mark.score, "won": mark.won, "late": mark.late, "missed": missed,
            }));
        }
    }
    Ok(kept)
}

/// Refuses an id that is not a class's, on a route that only classes have.
async fn require_class(api: &Api, id: &str) -> Result<Class, ApiError> {
    let class = api.ledger.class(id).await?;
    class.ok_or_else(|| ApiError::new(StatusCode::NOT_FOUND, "unknown_group", "there is no such class"))
}

#[derive(Deserialize)]
pub(super) struct Naming {
    nickname: Option<String>,
}

async fn invite(
    State(api): State<Api>,
    Caller(caller): Caller,
    Params(id): Params<String>,
    Body(Naming { nickname }): Body<Naming>,
) -> Result<Json<Value>, ApiError> {
    require_class(&api, &id).await?;
    let name = given_name(nickname.as_deref())?;
    describe(&api, Some(caller), api.ledger.invite_teacher(caller, &id, name.as_deref()).await?).await
}

pub(super) async fn rename(
    State(api): State<Api>,
    Caller(caller): Caller,
    Params((id, member)): Params<(String, String)>,
    Body(Naming { nickname }): Body<Naming>,
) -> Result<Json<Value>, ApiError> {
    require_class(&api, &id).await?;
    let name = given_name(nickname.as_deref())?.ok_or(ClassError::NameNeeded)?;
    describe(&api, Some(caller), api.ledger.rename_seat(caller, &id, &member, &name).await?).await
}

async fn renew_code(
    State(api): State<Api>,
    Caller(caller): Caller,
    Params((id, member)): Params<(String, String)>,
) -> Result<Json<Value>, ApiError> {
    require_class(&api, &id).await?;
    describe(&api, Some(caller), api.ledger.renew_code(caller, &id, &member).await?).await
}

async fn sign_out(State(api): State<Api>, Caller(caller): Caller) -> Result<StatusCode, ApiError> {
    api.ledger.sign_out(caller).await?;
    Ok(StatusCode::NO_CONTENT)
}
