//! A group's daily and monthly boards, worked out from its members' results.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use almanac_games::{Order, calendar};
use axum::Json;
use axum::extract::State;
use chrono::NaiveDate;
use futures::future::try_join_all;
use serde::Serialize;
use serde_json::{Value, json};

use super::classes::ClassView;
use super::extract::Date;
use super::groups::GroupView;
use super::members::{Day, MemberView, Month, Score, average};
use super::{Api, ApiError, Caller, Params};
use crate::ledger::{Played, beats, rank, tally};
use crate::site::Game;

/// How many members' months are read at a time; each read takes a connection.
const READS_AT_ONCE: usize = 10;

impl GroupView {
    async fn day(&self, api: &Api, game: &Game, date: NaiveDate) -> Result<Day, ApiError> {
        let results = api.ledger.day_results(&self.group.players(), game.name(), date).await?;
        let scores = Vec::from_iter(results.iter().map(|result| counted(result.as_ref()?)));
        let totals = Some(tally(scores.iter().flatten().map(|result| result.score)));
        let members = self.members(api).await?.into_iter().zip(scores).map(|((member, profile), score)| {
            (member, score, profile.streak_by(game.name(), &game.calendar, api.now()))
        });
        Ok(Day { members: members.collect(), totals })
    }

    async fn month(&self, api: &Api, game: &Game, first: NaiveDate) -> Result<Month, ApiError> {
        let (prefix, mut months) = (format!("{}/{}", game.name(), first.format("%Y-%m-")), Vec::new());
        for players in self.group.players().chunks(READS_AT_ONCE) {
            let reads: Vec<_> =
                players.iter().map(|&player| api.ledger.results(player, &prefix, None, 31)).collect();
            months.extend(try_join_all(reads).await?);
        }
        let members = self.members(api).await?.into_iter().zip(months);
        let members =
            members.map(|((member, _), results)| (member, results.iter().filter_map(counted).collect()));
        Ok(Month { members: members.collect(), is_ranked: true })
    }
}

fn counted(&Played { date, score, won, removed, .. }: &Played) -> Option<Score> {
    (!removed).then_some(Score { date, score, won })
}

#[derive(Serialize)]
struct DayRow {
    #[serde(flatten)]
    member: MemberView,
    score: Option<u32>,
    won: Option<bool>,
    rank: Option<i64>,
    streak: u32,
}

pub(super) async fn day(
    State(api): State<Api>,
    Caller(caller): Caller,
    Params((group, game, Date(date))): Params<(String, String, Date)>,
) -> Result<Json<Value>, ApiError> {
    let game = api.game_on(&game, date).await?;
    let order = game.listing.order;
    let Day { members, totals } = match ClassView::by_member(&api, caller, &group).await? {
        Some(class) => class.day(&api, &game, date).await?,
        None => GroupView::by_member(&api, caller, &group).await?.day(&api, &game, date).await?,
    };
    let rows = members.into_iter().map(|(member, result, streak)| DayRow {
        member,
        score: result.map(|result| result.score),
        won: result.map(|result| result.won),
        rank: result.zip(totals.as_ref()).map(|(result, totals)| rank(totals, result.score, order)),
        streak,
    });
    let mut rows: Vec<_> = rows.collect();
    rows.sort_by_key(|row| row.rank.unwrap_or(i64::MAX));
    let (withheld, scores) = (totals.is_none(), totals.unwrap_or_default());
    let players: i64 = scores.values().sum();
    Ok(Json(json!({
        "players": players, "distribution": scores, "withheld": withheld, "order": order, "members": rows,
    })))
}

#[derive(Serialize)]
struct MonthRow {
    #[serde(flatten)]
    member: MemberView,
    points: u32,
    played: usize,
    won: usize,
    average: Option<f64>,
    rank: Option<i64>,
}

pub(super) async fn month(
    State(api): State<Api>,
    Caller(caller): Caller,
    Params((group, game, month)): Params<(String, String, String)>,
) -> Result<Json<Value>, ApiError> {
    let first = calendar::parse_date(&format!("{month}-01"))
        .ok_or_else(|| ApiError::bad_request("a month must be written YYYY-MM"))?;
    let game = api.game(&game).await?;
    let Month { members, is_ranked } = match ClassView::by_member(&api, caller, &group).await? {
        Some(class) => class.month(&api, &game, first).await?,
        None => GroupView::by_member(&api, caller, &group).await?.month(&api, &game, first).await?,
    };
    let (members, months): (Vec<_>, Vec<_>) = members.into_iter().unzip();
    let points = points(&months, game.listing.order);
    let standings = tally(points.iter().copied());
    let rows = members.into_iter().zip(&months).zip(points).map(|((member, results), points)| MonthRow {
        member,
        points,
        played: results.len(),
        won: results.iter().filter(|result| result.won).count(),
        average: average(results.iter().map(|result| result.score)),
        rank: (is_ranked && !results.is_empty()).then(|| rank(&standings, points, Order::High)),
    });
    let mut rows: Vec<_> = rows.collect();
    rows.sort_by_key(|row| Reverse(row.points));
    Ok(Json(json!({ "members": rows })))
}

/// For each day, one point for playing and one for each member beaten. Unlike a sum of scores, this means the same
/// in every game, and a missed day never helps.
fn points(months: &[Vec<Score>], order: Order) -> Vec<u32> {
    let mut days: BTreeMap<NaiveDate, Vec<u32>> = BTreeMap::new();
    for result in months.iter().flatten() {
        days.entry(result.date).or_default().push(result.score);
    }
    let earned = |result: &Score| {
        let beaten = days[&result.date].iter().filter(|&&other| beats(result.score, other, order));
        1 + beaten.count() as u32
    };
    months.iter().map(|results| results.iter().map(earned).sum()).collect()
}
