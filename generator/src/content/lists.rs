//! A game's list files, read and checked line by line. How they fit together is the schedule's business.

use std::collections::{BTreeMap, HashMap};

use almanac_games::{Item, ListShape};
use chrono::NaiveDate;

use super::{Fix, OptionTimeline, dated_files};
use crate::input::{Folder, Keys, ListFormat, Listed, clean, read_date, read_items, read_lines};
use crate::kind_spec::{AnyDealer, KindSpec};
use crate::{Place, Problems};

/// One dated file.
#[derive(Debug)]
pub(crate) struct ListFile {
    pub place: Place,
    pub lines: Vec<Listed>,
}

/// What a game's files say of its entries, by date.
#[derive(Debug)]
pub(crate) struct EntryFiles {
    pub deck: BTreeMap<NaiveDate, ListFile>,
    /// Names of entries.
    pub pins: BTreeMap<NaiveDate, Vec<Listed>>,
    pub fixes: Vec<Fix>,
}

/// The lists that are kept as they were written, by date.
#[derive(Debug)]
pub(crate) struct Lists {
    pub guesses: BTreeMap<NaiveDate, ListFile>,
    /// Names of entries, and comments.
    pub retired: BTreeMap<NaiveDate, ListFile>,
}

/// The lines that `dealer` can play, as it spells them.
pub(crate) fn judge(
    lines: Vec<Listed>,
    slug: &str,
    dealer: &dyn AnyDealer,
    problems: &mut Problems,
) -> Vec<Listed> {
    let judged = lines.into_iter().filter_map(|Listed { place, item }| {
        let item = problems.note(dealer.item(item).map_err(|flaw| place.flaw(slug, flaw)))?;
        Some(Listed { place, item })
    });
    judged.collect()
}

impl Lists {
    /// A list is read and checked by the options in force when it first counts.
    pub fn read(
        folder: &Folder,
        slug: &str,
        start: NaiveDate,
        spec: &KindSpec,
        timeline: &OptionTimeline,
        problems: &mut Problems,
    ) -> (Self, EntryFiles) {
        let mut read = |name: &str, shape: ListShape| -> BTreeMap<NaiveDate, ListFile> {
            let extensions = ListFormat::extensions(shape);
            let files = dated_files(folder, &format!("content/{slug}/{name}"), extensions, problems);
            let lists = files.into_iter().filter_map(|(date, path)| {
                let (source, options) = (problems.note(folder.source(&path))?, timeline.on(date.max(start)));
                let format = ListFormat { shape, columns: spec.columns, version: options.version };
                let lines = judge(read_items(&source, format, problems)?, slug, &*options.dealer, problems);
                Some((date, ListFile { place: source.place, lines }))
            });
            lists.collect()
        };
        let deck = spec.deck.map(|deck| read(deck.folder, deck.shape)).unwrap_or_default();
        let guesses = spec.dictionary.map(|name| read(name, ListShape::Lines)).unwrap_or_default();
        guesses.values().for_each(|file| warn_of_repeats(file, problems));
        let retired = dated_files(folder, &format!("content/{slug}/retired"), &["txt"], problems);
        let retired = retired.into_iter().filter_map(|(date, path)| {
            let lines = problems.note(folder.source(&path).and_then(|source| read_lines(&source)))?;
            Some((date, ListFile { place: Place::file(path), lines }))
        });
        let retired = retired.collect();
        let pins = read_pins(folder, slug, problems);
        let fixes = Fix::read_all(folder, slug, spec.columns, problems);
        (Self { guesses, retired }, EntryFiles { deck, pins, fixes })
    }
}

/// A guess that is listed twice does no harm, unlike an answer.
fn warn_of_repeats(file: &ListFile, problems: &mut Problems) {
    let mut seen = HashMap::with_capacity(file.lines.len());
    for Listed { place, item } in &file.lines {
        if let Some(first) = seen.insert(item.head(), place) {
            problems.push(place.warning(format!("\"{item}\" is a duplicate of {first}"), "remove one"));
        }
    }
}

fn read_pins(folder: &Folder, slug: &str, problems: &mut Problems) -> BTreeMap<NaiveDate, Vec<Listed>> {
    let mut pins = BTreeMap::new();
    let Some(mut keys) = Keys::read_optional(folder, &format!("content/{slug}/pins.toml"), problems) else {
        return pins;
    };
    for key in keys.names() {
        let place = keys.place_of(&key);
        let names = keys.take_texts(&key, problems).unwrap_or_default();
        if let Some(date) = problems.note(read_date(&key, &place)) {
            let pinned =
                names.iter().map(|name| Listed { place: place.clone(), item: Item::line(clean(name)) });
            pins.insert(date, pinned.collect());
        }
    }
    pins
}
