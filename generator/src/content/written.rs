//! `puzzles/`: days that the publisher wrote, each in place of its deal.

use std::collections::BTreeMap;

use almanac_games::calendar::parse_date;
use almanac_games::{Fingerprint, Written};
use chrono::NaiveDate;

use super::{DatedOptions, OptionTimeline, judge};
use crate::input::{Folder, ListFormat, Listed, Source, items_of, read_items};
use crate::kind_spec::{Dealt, KindSpec};
use crate::problem::counted;
use crate::{Place, Problems};

pub(crate) const WRITTEN_FOLDER: &str = "puzzles";

/// One file.
pub(crate) struct WrittenDay {
    pub place: Place,
    /// Of its bytes.
    pub hash: String,
    pub puzzle: WrittenPuzzle,
}

/// See [`Written`].
pub(crate) enum WrittenPuzzle {
    Items { rows: Vec<Listed>, version: u32 },
    Made(Dealt),
}

impl WrittenDay {
    pub fn items(&self) -> &[Listed] {
        match &self.puzzle {
            WrittenPuzzle::Items { rows, .. } => rows,
            WrittenPuzzle::Made(_) => &[],
        }
    }
}

/// Any other file in the folder is only a warning, so that drafts and notes can be kept there.
pub(crate) fn read_written(
    folder: &Folder,
    slug: &str,
    spec: &KindSpec,
    timeline: &OptionTimeline,
    problems: &mut Problems,
) -> BTreeMap<NaiveDate, WrittenDay> {
    let mut days = BTreeMap::new();
    let extensions = spec.written_extensions();
    if extensions.is_empty() {
        return days;
    }
    let top = format!("content/{slug}/{WRITTEN_FOLDER}");
    for name in problems.note(folder.files(&top)).unwrap_or_default() {
        let place = Place::file(format!("{top}/{name}"));
        let (stem, extension) = name.rsplit_once('.').unwrap_or_default();
        let Some(date) = parse_date(stem).filter(|_| extensions.contains(&extension.to_lowercase().as_str()))
        else {
            let fix = format!("name a day's puzzle for its date, such as 2027-03-01.{}", extensions[0]);
            problems.push(place.warning("this is not used", fix));
            continue;
        };
        let Some(source) = problems.note(folder.source(&place.file)) else { continue };
        let Some(puzzle) = read_puzzle(&source, slug, spec, timeline.on(date), problems) else { continue };
        let hash = Fingerprint::new().bytes(&source.bytes).short();
        if let Some(other) = days.insert(date, WrittenDay { place: place.clone(), hash, puzzle }) {
            problems.push(place.error(format!("{} has the same date", other.place), "keep one"));
        }
    }
    days
}

fn read_puzzle(
    source: &Source,
    slug: &str,
    spec: &KindSpec,
    options: &DatedOptions,
    problems: &mut Problems,
) -> Option<WrittenPuzzle> {
    let Some(Written::Items { most, version }) = spec.written else {
        let made = options.dealer.read_written(&source.extension(), &source.bytes);
        return problems.note(made.map_err(|flaw| source.place.flaw(slug, flaw))).map(WrittenPuzzle::Made);
    };
    let version = version.max(options.version);
    let rows =
        read_items(source, ListFormat { shape: spec.shape(), columns: spec.columns, version }, problems)?;
    let count = rows.len();
    if !(1..=most).contains(&count) {
        let cause = format!("this puzzle has {}", counted(count, "entry", "entries"));
        let fix = if most == 1 { "write one".to_owned() } else { format!("write from 1 to {most}") };
        problems.push(source.place.error(cause, fix));
    }
    let rows = judge(rows, slug, &*options.dealer, problems);
    if rows.len() == count && (1..=most).contains(&count) {
        let together = options.dealer.check_written(&items_of(&rows));
        problems.note(together.map_err(|flaw| source.place.flaw(slug, flaw)));
    }
    Some(WrittenPuzzle::Items { rows, version })
}
