//! Changing the site: first a draft, which tells what would differ, and then the same edit saved.

use std::sync::Arc;
use std::time::Duration;

use almanac_generator::author::{Draft, Edit, Effect, Terms};
use axum::Json;
use axum::extract::{Path, State};
use serde::Deserialize;
use serde_json::json;

use super::failure::{Answer, Failure};
use super::snapshot::Revised;
use super::{Studio, uploads};

/// How long a change waits for a command, or for a release, to finish with the site.
const PATIENCE: Duration = Duration::from_secs(30);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Change {
    edit: Edit,
    #[serde(default)]
    uploads: uploads::Ids,
    /// That of the files which the page was showing.
    revision: Option<String>,
    /// A released day may change.
    #[serde(default)]
    confirmed: bool,
}

impl Change {
    pub fn new(edit: Edit, uploads: uploads::Ids) -> Self {
        Self { edit, uploads, revision: None, confirmed: false }
    }
}

impl Studio {
    /// It blocks, and no other change is made until the draft is dropped.
    pub(super) fn draft(&self, change: Change) -> Answer<(Draft, Effect)> {
        let mut terms = Terms::default();
        (terms.revision, terms.confirmed) = (change.revision, change.confirmed);
        (terms.patience, terms.published) = (Some(PATIENCE), self.server.published());
        Ok(self.context.author().draft(&change.edit, &self.uploaded(&change.uploads)?, &terms)?)
    }
}

pub async fn draft(State(studio): State<Arc<Studio>>, Json(change): Json<Change>) -> Answer {
    studio
        .answer(move |studio| {
            let (_draft, effect) = studio.draft(change)?;
            Ok(Revised { revision: studio.context.author().revision(), answer: effect })
        })
        .await
}

pub async fn save(State(studio): State<Arc<Studio>>, Json(change): Json<Change>) -> Answer {
    if change.revision.is_none() {
        return Err(Failure::BadRequest("a save must name the `revision` that its page saw".to_owned()));
    }
    studio
        .answer(move |studio| {
            let is_confirmed = change.confirmed;
            let (draft, effect) = studio.draft(change)?;
            if effect.needs_confirmation && !is_confirmed {
                return Err(Failure::Released);
            }
            draft.save()?;
            Ok(Revised { revision: studio.context.author().revision(), answer: effect })
        })
        .await
}

pub async fn latest(State(studio): State<Arc<Studio>>) -> Answer {
    studio
        .answer(|studio| {
            let author = studio.context.author();
            Ok(Revised { revision: author.revision(), answer: json!({ "changes": author.changes()? }) })
        })
        .await
}

pub async fn lines(State(studio): State<Arc<Studio>>, Path(number): Path<u64>) -> Answer {
    studio.answer(move |studio| Ok(json!({ "files": studio.context.author().change(number)? }))).await
}
