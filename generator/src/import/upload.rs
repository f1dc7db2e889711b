//! Files and rows that come from a browser. Nothing in them can name a file on this computer.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use almanac_games::{KindId, Role};
use serde::Deserialize;

use super::{Hints, Import, Key};
use crate::content::largest_media;
use crate::input::{LARGEST_SOURCE, Source, clean, to_csv};
use crate::kind_spec::KindSpec;
use crate::{Place, Problem, Problems};

/// Characters at the end of a name that are kept. File systems allow 255 bytes.
const LONGEST_NAME: usize = 60;

/// A file, given by its bytes.
#[derive(Clone, Debug)]
pub struct Upload {
    pub(crate) name: String,
    bytes: Arc<[u8]>,
}

/// The last part of a path, as a name that every file system takes.
fn plain_name(path: &str) -> String {
    let name = clean(path.rsplit(['/', '\\']).next().unwrap_or_default());
    let end = name.chars().skip(name.chars().count().saturating_sub(LONGEST_NAME));
    end.map(|c| if c.is_control() || "<>:\"|?*".contains(c) { '-' } else { c }).collect()
}

impl Upload {
    /// The most bytes that a list may have. Pictures and sounds have lower limits.
    pub const LARGEST: usize = LARGEST_SOURCE as usize;

    /// Only the last part of `name` is kept.
    pub fn new(name: &str, bytes: Vec<u8>) -> Self {
        Self { name: plain_name(name), bytes: bytes.into() }
    }

    /// Reads a file of this computer's.
    pub fn read(path: &Path) -> Result<Self, Problems> {
        Ok(Self::new(&path.to_string_lossy(), Source::open(path)?.bytes))
    }

    /// What it says, in any encoding that a site's own files may have.
    pub fn text(&self) -> Result<String, Problems> {
        Ok(self.source(LARGEST_SOURCE)?.text()?)
    }

    /// The one of `uploads` that came under `name`.
    pub(crate) fn named<'a>(name: &str, uploads: &'a [Self]) -> Result<&'a Self, Problem> {
        let plain = plain_name(name);
        let found = uploads.iter().find(|upload| upload.name == plain);
        found
            .ok_or_else(|| Problem::new(format!("no file called \"{name:.80}\" was sent"), "choose it again"))
    }

    fn source(&self, limit: u64) -> Result<Source, Problem> {
        let place = Place::file(self.name.as_str());
        Source::check_size(&place, self.bytes.len() as u64, limit)?;
        Ok(Source { place, bytes: self.bytes.to_vec() })
    }

    /// As a picture or a sound. A drawing loses its scripts and its links to other sites.
    pub(crate) fn media(&self, role: Role) -> Result<Source, Problem> {
        let source = self.source(largest_media(role))?;
        if source.extension() != "svg" || infer::is_image(&source.bytes) {
            return Ok(source);
        }
        let (mut filter, mut bytes) = (svg_hush::Filter::new(), Vec::new());
        filter.set_data_url_filter(svg_hush::data_url_filter::allow_standard_images);
        filter.filter(&source.bytes[..], &mut bytes).map_err(|_| {
            let cause = "this is not an SVG picture that can be read";
            source.place.error(cause, "save it again as plain SVG, or as PNG")
        })?;
        Ok(Source { bytes, ..source })
    }
}

/// Where the entries of an [`Edit`](crate::author::Edit) come from.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum List {
    /// An upload. Its pictures and sounds are among the other uploads, or in the game already.
    File {
        /// The upload's name.
        name: String,
        /// How to read it.
        #[serde(default)]
        hints: Box<Hints>,
    },
    /// Typed rows, each with its cells by the names of the game's columns.
    Rows(Vec<BTreeMap<String, String>>),
}

impl Import {
    /// Unlike [`Self::read`], it looks in no folder but the game's own `media/`.
    pub fn from_list(list: &List, uploads: &[Upload]) -> Result<Self, Problems> {
        let (source, hints) = match list {
            List::File { name, hints } => {
                (Upload::named(name, uploads)?.source(LARGEST_SOURCE)?, Hints::clone(hints))
            }
            List::Rows(rows) => typed(rows)?,
        };
        Ok(Self { source, folder: None, uploads: uploads.to_vec(), hints, guesses: None })
    }
}

/// Rows as the file that their author could have saved, with the hints that leave nothing to guess.
fn typed(rows: &[BTreeMap<String, String>]) -> Result<(Source, Hints), Problem> {
    let names = BTreeSet::from_iter(rows.iter().flat_map(BTreeMap::keys).map(String::as_str));
    let columns = Vec::from_iter(KindId::ALL.iter().flat_map(|kind| KindSpec::of(*kind).columns));
    if let Some(name) = names.iter().find(|name| columns.iter().all(|column| column.name != **name)) {
        return Err(Problem::new(format!("an entry has no \"{name:.40}\""), "leave that out"));
    }
    let header = Vec::from_iter(names.iter().copied());
    let cells =
        rows.iter().map(|row| header.iter().map(|name| row.get(*name).map_or("", String::as_str)).collect());
    let bytes = to_csv(&header, cells, csv::QuoteStyle::Always);
    let has_choices = rows.iter().filter_map(|row| row.get("choices")).any(|text| !text.trim().is_empty());
    let hints = Hints {
        prompt: names.get("prompt").map(ToString::to_string),
        key: has_choices.then_some(Key::Text),
        encoding: Some("utf-8".to_owned()),
        keep_entities: true,
        ..Hints::default()
    };
    Ok((Source { place: Place::file("typed.csv"), bytes }, hints))
}
