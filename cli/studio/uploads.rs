//! Files from the editor's computer. They stay in memory, and only a change that is saved writes what it makes of them.

use std::collections::BTreeSet;
use std::sync::Arc;

use almanac_games::KindId;
use almanac_generator::author::{Import, List, Upload};
use axum::Json;
use axum::body::Bytes;
use axum::extract::{Query, State};
use serde::Deserialize;
use serde_json::json;

use super::Studio;
use super::access::secret;
use super::failure::{Answer, Failure};

/// Of all the uploads that are held.
pub const MOST_BYTES: usize = 128 << 20;

/// The ids of the uploads that a request goes with.
pub type Ids = BTreeSet<String>;

#[derive(Deserialize)]
pub struct Named {
    name: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Unread {
    list: List,
    #[serde(default)]
    uploads: Ids,
    kind: Option<KindId>,
}

impl Studio {
    pub(super) fn uploaded(&self, ids: &Ids) -> Answer<Vec<Upload>> {
        ids.iter().map(|id| self.uploads.get(id).ok_or(Failure::UploadGone)).collect()
    }

    pub(super) fn import(&self, list: &List, ids: &Ids) -> Answer<Import> {
        Ok(Import::from_list(list, &self.uploaded(ids)?)?)
    }
}

pub async fn receive(State(studio): State<Arc<Studio>>, Query(file): Query<Named>, body: Bytes) -> Answer {
    studio
        .answer(move |studio| {
            let (id, bytes) = (secret()?, body.len());
            studio.uploads.put(&id, Upload::new(&file.name, body.into()), bytes);
            Ok(json!({ "id": id }))
        })
        .await
}

/// A list's columns, and what each is taken for.
pub async fn layout(State(studio): State<Arc<Studio>>, Json(unread): Json<Unread>) -> Answer {
    studio.answer(move |studio| Ok(studio.import(&unread.list, &unread.uploads)?.layout(unread.kind)?)).await
}
