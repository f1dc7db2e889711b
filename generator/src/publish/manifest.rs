//! The private record, in the bucket, of what was published there.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use object_store::UpdateVersion;
use serde::{Deserialize, Serialize};

use crate::bucket::{Bucket, Error, MANIFEST};
use crate::lock::Ids;

const FORMAT: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Manifest {
    /// The last date that was released when a publish finished. It never goes back, whatever a clock says.
    pub released: Option<NaiveDate>,
    /// Every published puzzle, the days ahead too: the clock releases those whether or not anything runs.
    pub puzzles: Ids,
    pub files: BTreeMap<String, Entry>,
}

/// A path that is ours. The default entry claims it for an upload that may or may not have happened.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub digest: String,
    pub etag: String,
    /// The day on which the site stopped naming this asset.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unused_since: Option<NaiveDate>,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    format: u32,
    #[serde(flatten)]
    content: T,
}

/// The manifest as the bucket holds it.
#[derive(Default)]
pub struct Stored {
    pub manifest: Manifest,
    version: Option<UpdateVersion>,
}

impl Stored {
    pub async fn read(bucket: &Bucket) -> Result<Self, Error> {
        let Some((json, version)) = bucket.get(MANIFEST).await? else { return Ok(Self::default()) };
        let damaged = |cause: serde_json::Error| Error::DamagedManifest(cause.to_string());
        let Versioned { format, content: () } = serde_json::from_slice(&json).map_err(damaged)?;
        if format > FORMAT {
            return Err(Error::NewerManifest(format));
        }
        Ok(Self { manifest: serde_json::from_slice(&json).map_err(damaged)?, version: Some(version) })
    }

    /// Stores `manifest` if it is any different, unless someone else has stored one meanwhile.
    pub async fn write(&mut self, bucket: &Bucket, manifest: Manifest) -> Result<(), Error> {
        if manifest != self.manifest {
            let json = serde_json::to_vec(&Versioned { format: FORMAT, content: &manifest });
            let json = json.expect("a manifest's keys are all text");
            *self =
                Self { manifest, version: Some(bucket.replace(MANIFEST, json, self.version.clone()).await?) };
        }
        Ok(())
    }
}
