//! A first site, as `almanac init` makes it.

use std::sync::Arc;

use almanac_games::KindId;
use almanac_generator::author::{FirstGames, List, SitePlan};
use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use serde_json::json;

use super::failure::{Answer, Failure};
use super::snapshot::Revised;
use super::{Studio, uploads};
use crate::{init, workflow};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Beginning {
    title: Option<String>,
    language: Option<String>,
    /// The browser's. By default, this computer's.
    timezone: Option<String>,
    /// Of those that ship.
    games: Option<Vec<String>>,
    list: Option<List>,
    kind: Option<KindId>,
    #[serde(default)]
    uploads: uploads::Ids,
    #[serde(default)]
    dry_run: bool,
}

pub async fn begin(State(studio): State<Arc<Studio>>, Json(asked): Json<Beginning>) -> Answer {
    studio
        .answer(move |studio| {
            let list = asked.list.map(|list| studio.import(&list, &asked.uploads)).transpose()?;
            let games = match (&list, &asked.games) {
                (Some(_), Some(_)) => {
                    return Err(Failure::BadRequest("give `games` or `list`, not both".to_owned()));
                }
                (Some(list), None) => FirstGames::From(list, asked.kind),
                (None, Some(games)) => FirstGames::Only(games),
                (None, None) => FirstGames::All,
            };
            let (author, seed) = (studio.context.author(), init::random_seed()?);
            let timezone = asked.timezone.or_else(init::timezone);
            let mut plan = SitePlan::new(init::usual_start(&studio.context), &seed, games);
            (plan.title, plan.language) = (asked.title.as_deref(), asked.language.as_deref());
            plan.timezone = timezone.as_deref();
            let draft = author.draft_site(&plan)?;
            if !asked.dry_run {
                draft.save()?;
                workflow::start(author.root)?;
                studio.server.catch_up();
            }
            let games = draft.site.games.iter();
            let games =
                games.map(|game| json!({ "game": game.slug, "kind": game.kind, "title": game.title }));
            let answer = json!({ "games": Vec::from_iter(games), "report": draft.report });
            Ok(Revised { revision: author.revision(), answer })
        })
        .await
}
