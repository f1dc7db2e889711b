//! Making, joining and leaving groups. Each route turns to [`classes`] for a class.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};

use super::extract::{given_name, new_name};
use super::members::MemberView;
use super::{Api, ApiError, Body, Caller, Params, classes, created_if};
use crate::PlayerId;
use crate::ledger::{Account, Amendment, ClassError, GroupRecord, LedgerError, Profile};
use crate::name::{LONGEST_GROUP_NAME, normalise};

/// A group as one caller sees it.
pub(super) struct GroupView {
    pub group: GroupRecord,
    seat: Option<usize>,
}

impl GroupView {
    async fn new(api: &Api, caller: Option<PlayerId>, group: GroupRecord) -> Result<Self, ApiError> {
        let seat = match caller {
            Some(caller) => group.seat(api.ledger.account(caller).await?.id),
            None => None,
        };
        Ok(Self { group, seat })
    }

    /// Refuses anyone who is not a member.
    pub async fn by_member(api: &Api, caller: PlayerId, id: &str) -> Result<Self, ApiError> {
        let view = Self::new(api, Some(caller), api.ledger.group_record(id).await?).await?;
        if view.seat.is_some() { Ok(view) } else { Err(LedgerError::NotAMember.into()) }
    }

    /// The members, in the order joined.
    pub async fn members(&self, api: &Api) -> Result<Vec<(MemberView, Profile)>, ApiError> {
        let profiles = api.ledger.profiles(&self.group.players()).await?;
        let seats = self.group.members.iter().zip(profiles).enumerate();
        let views = seats.map(|(seat, (member, profile))| {
            let name =
                member.nickname.as_ref().or(profile.name.as_ref()).filter(|_| !profile.hidden).cloned();
            (
                MemberView { id: member.id.clone(), name, you: self.seat == Some(seat), maker: seat == 0 },
                profile,
            )
        });
        Ok(views.collect())
    }

    /// What a list of groups says of it.
    fn summary(&self) -> Value {
        let Self { group, seat } = self;
        json!({
            "id": group.id,
            "name": group.name,
            "game": group.game,
            "class": false,
            "size": group.members.len(),
            "maker": *seat == Some(0),
            "nickname": seat.and_then(|seat| group.members[seat].nickname.as_ref()),
        })
    }
}

async fn describe(api: &Api, caller: Option<PlayerId>, group: GroupRecord) -> Result<Json<Value>, ApiError> {
    let view = GroupView::new(api, caller, group).await?;
    let members = if view.seat.is_some() { view.members(api).await? } else { Vec::new() };
    let mut group = view.summary();
    group["locked"] = json!(view.group.locked);
    group["member"] = json!(view.seat.is_some());
    group["members"] = json!(Vec::from_iter(members.into_iter().map(|(member, _)| member)));
    Ok(Json(group))
}

pub(super) async fn memberships(api: &Api, account: &Account) -> Result<Vec<Value>, ApiError> {
    let view = |group: GroupRecord| Some(GroupView { seat: Some(group.seat(account.id)?), group }.summary());
    let groups = api.ledger.group_records(account).await?;
    let classes = classes::memberships(api, account).await?;
    Ok(groups.into_iter().filter_map(view).chain(classes).collect())
}

fn group_name(text: &str) -> Result<String, ApiError> {
    normalise(text, LONGEST_GROUP_NAME)?.ok_or_else(|| ApiError::refused("bad_name", "a group needs a name"))
}

pub(super) async fn list(State(api): State<Api>, Caller(player): Caller) -> Result<Json<Value>, ApiError> {
    let account = api.ledger.account(player).await?;
    Ok(Json(json!({ "groups": memberships(&api, &account).await? })))
}

#[derive(Deserialize)]
pub(super) struct NewGroup {
    name: String,
    nickname: Option<String>,
    game: Option<String>,
    class: Option<bool>,
}

pub(super) async fn make(
    State(api): State<Api>,
    Caller(maker): Caller,
    Body(NewGroup { name, nickname, game, class }): Body<NewGroup>,
) -> Result<(StatusCode, Json<Value>), ApiError> {
    let (name, nickname) = (group_name(&name)?, given_name(nickname.as_deref())?);
    if let Some(game) = &game {
        api.game(game).await?;
    }
    let (is_new, made) = if class == Some(true) {
        let game = game.ok_or_else(|| ApiError::refused("no_game", "a class needs a `game`"))?;
        let (class, is_new) = api.ledger.make_class(maker, &name, &game, nickname.as_deref()).await?;
        (is_new, classes::describe(&api, Some(maker), class).await?)
    } else {
        let (group, is_new) =
            api.ledger.make_group_for(maker, &name, game.as_deref(), nickname.as_deref()).await?;
        (is_new, describe(&api, Some(maker), group).await?)
    };
    Ok((created_if(is_new), made))
}

pub(super) async fn show(
    State(api): State<Api>,
    caller: Option<Caller>,
    Params(id): Params<String>,
) -> Result<Json<Value>, ApiError> {
    let caller = caller.map(|Caller(caller)| caller);
    match api.ledger.class(&id).await? {
        Some(class) => classes::describe(&api, caller, class).await,
        None => describe(&api, caller, api.ledger.group_record(&id).await?).await,
    }
}

pub(super) async fn amend(
    State(api): State<Api>,
    Caller(caller): Caller,
    Params(id): Params<String>,
    Body(mut amendment): Body<Amendment>,
) -> Result<Json<Value>, ApiError> {
    amendment.name = amendment.name.as_deref().map(group_name).transpose()?;
    if let Some(game) = &amendment.game {
        api.game(game).await?;
    }
    if api.ledger.class(&id).await?.is_some() {
        if amendment.maker.is_some() {
            let message = "a class is not handed over; add a teacher, and then leave";
            return Err(ApiError::refused("not_for_a_class", message));
        }
        return classes::describe(&api, Some(caller), api.ledger.amend_class(caller, &id, &amendment).await?)
            .await;
    }
    let group = api.ledger.amend_group_by(caller, &id, &amendment).await?.ok_or(ClassError::UnknownMember)?;
    describe(&api, Some(caller), group).await
}

pub(super) async fn end(
    State(api): State<Api>,
    Caller(caller): Caller,
    Params(id): Params<String>,
) -> Result<StatusCode, ApiError> {
    match api.ledger.class(&id).await? {
        Some(_) => api.ledger.end_class(caller, &id).await?,
        None => api.ledger.end_group(caller, &id).await?,
    }
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize)]
pub(super) struct Joining {
    nickname: Option<String>,
    code: Option<String>,
}

pub(super) async fn join(
    State(api): State<Api>,
    Caller(caller): Caller,
    Params(id): Params<String>,
    Body(Joining { nickname, code }): Body<Joining>,
) -> Result<Json<Value>, ApiError> {
    let nickname = new_name(nickname.as_deref())?;
    if api.ledger.class(&id).await?.is_none() {
        let group = api.ledger.seat_member(caller, &id, nickname.as_ref()).await?;
        return describe(&api, Some(caller), group).await;
    }
    let class = match code {
        Some(code) => api.ledger.claim_seat(caller, &id, &code).await?,
        None => api.ledger.join_class(caller, &id, nickname.flatten().as_deref()).await?,
    };
    api.ledger.mark_recent(caller).await?;
    classes::describe(&api, Some(caller), class).await
}

pub(super) async fn leave(
    State(api): State<Api>,
    Caller(caller): Caller,
    Params((id, member)): Params<(String, String)>,
) -> Result<StatusCode, ApiError> {
    let member = Some(member.as_str()).filter(|&member| member != "me");
    match api.ledger.class(&id).await? {
        Some(_) => api.ledger.leave_class(caller, &id, member).await?,
        None => api.ledger.leave_group(caller, &id, member).await?,
    }
    Ok(StatusCode::NO_CONTENT)
}
