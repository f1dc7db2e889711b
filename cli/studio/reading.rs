//! What the pages are told of the site.

use std::sync::Arc;

use almanac_games::KindId;
use almanac_generator::author;
use axum::extract::{Path, Query, State};
use axum::http::HeaderMap;
use chrono::NaiveDate;
use serde::Deserialize;
use serde_json::json;

use super::failure::{Answer, Failure, findings};
use super::{Studio, is_set, pages};
use crate::builtins;

/// Three months.
const MOST_DAYS: i64 = 92;

#[derive(Deserialize)]
pub struct Dates {
    from: NaiveDate,
    to: NaiveDate,
}

#[derive(Deserialize)]
pub struct Language {
    language: Option<String>,
}

#[derive(Deserialize)]
pub struct Struck {
    date: NaiveDate,
    entry: Option<String>,
    #[serde(default)]
    search: String,
}

#[derive(Deserialize)]
pub struct Medium {
    name: String,
}

/// It answers whatever is wrong with the content, because this is where the editor is told.
pub async fn site(State(studio): State<Arc<Studio>>) -> Answer {
    studio
        .answer(|studio| {
            let (snapshot, author) = (studio.snapshot(), studio.context.author());
            let begun = studio.server.is_public() || author.root.join("content/site.toml").exists();
            let forms = snapshot.site().and_then(|site| {
                let games = site.games.iter().map(|game| author.game_form(site, &game.slug));
                Ok((games.collect::<Result<Vec<_>, _>>()?, author.site_form(site)?))
            });
            let ((games, form), problems) = match forms {
                Ok((games, form)) => ((games, Some(form)), Vec::new()),
                Err(problems) => (Default::default(), if begun { findings(&problems) } else { Vec::new() }),
            };
            let (values, pages) = form.map(|form| (form.values, form.pages)).unwrap_or_default();
            let base_url = snapshot.site().ok().map(|site| site.settings.base_url.clone());
            Ok(snapshot.revised(json!({
                "begun": begun,
                "hosted": studio.server.is_public(),
                "folder": std::path::absolute(author.root)?.display().to_string(),
                "address": studio.public_address().or(base_url.filter(|address| is_set(address))),
                "today": author.now.date_naive(),
                "icons": builtins::game_icons(),
                "games": games,
                "values": values,
                "pages": pages,
                "problems": problems,
                "trouble": studio.server.trouble().filter(|_| begun),
            })))
        })
        .await
}

pub async fn shipped(
    State(studio): State<Arc<Studio>>,
    Query(Language { language }): Query<Language>,
) -> Answer {
    studio
        .answer(move |studio| {
            let games = studio.context.author().shipped_games_in(language.as_deref())?;
            Ok(json!({ "games": games, "kinds": KindId::NAMES }))
        })
        .await
}

pub async fn check(State(studio): State<Arc<Studio>>) -> Answer {
    studio
        .answer(|studio| {
            let snapshot = studio.snapshot();
            let check = || studio.context.author().check(studio.server.published().as_ref());
            Ok(snapshot.revised(snapshot.checkup.get_or_init(check).clone()))
        })
        .await
}

pub async fn calendar(State(studio): State<Arc<Studio>>, Query(Dates { from, to }): Query<Dates>) -> Answer {
    if !(0..MOST_DAYS).contains(&(to - from).num_days()) {
        return Err(Failure::BadRequest(format!("ask for 1 to {MOST_DAYS} days")));
    }
    studio
        .answer(move |studio| {
            let snapshot = studio.snapshot();
            let games = studio.context.author().month(snapshot.site()?, from..=to)?;
            Ok(snapshot.revised(json!({ "games": games })))
        })
        .await
}

pub async fn entries(
    State(studio): State<Arc<Studio>>,
    Path(game): Path<String>,
    Query(query): Query<author::Query>,
) -> Answer {
    studio
        .answer(move |studio| {
            let snapshot = studio.snapshot();
            Ok(snapshot.revised(studio.context.author().entries(snapshot.site()?, &game, &query)?))
        })
        .await
}

pub async fn stand_ins(
    State(studio): State<Arc<Studio>>,
    Path(game): Path<String>,
    Query(Struck { date, entry, search }): Query<Struck>,
) -> Answer {
    studio
        .answer(move |studio| {
            let (snapshot, entry) = (studio.snapshot(), entry.as_deref().filter(|entry| !entry.is_empty()));
            let entries = studio.context.author().stand_ins(snapshot.site()?, &game, date, entry, &search)?;
            Ok(json!({ "entries": entries }))
        })
        .await
}

pub async fn media(
    State(studio): State<Arc<Studio>>,
    Path(game): Path<String>,
    Query(medium): Query<Medium>,
    asked: HeaderMap,
) -> Answer {
    let found = studio.blocking(move |studio| Ok(studio.snapshot().site()?.media(&game, &medium.name)));
    let (name, bytes) = found.await?.ok_or(Failure::NotFound("the game has no such picture or sound"))?;
    Ok(pages::send(&name, bytes.into(), &asked))
}
