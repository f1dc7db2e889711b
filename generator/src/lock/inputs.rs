//! Digests of what a deal is made from. But for [`CALENDAR`] they decide nothing: they only let an error name the
//! likely cause.

use std::collections::BTreeMap;

use almanac_games::{Entry, Fingerprint, Item, Role};
use chrono::NaiveDate;

use crate::Place;
use crate::content::{Fix, MEDIA_FOLDER, Media, SITE_FILE, Seed, Veto, WRITTEN_FOLDER, game_file};
use crate::game::{Game, KindName};
use crate::input::Listed;

/// The input that only a game with a calendar of its own has. Its count is the first puzzle's number, which no id
/// covers.
pub(super) const CALENDAR: &str = "calendar";
/// The order of a list's lines, in a game that deals them as listed.
pub(super) const ORDER: &str = "order";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Digest {
    pub count: usize,
    pub hash: String,
}

impl Digest {
    /// Stands for an input that is not there.
    pub fn none() -> Self {
        digest([])
    }
}

/// A game's inputs by date and name, each with where it is written.
pub(super) type Inputs = BTreeMap<(NaiveDate, String), (Digest, Place)>;

fn digest(lines: impl IntoIterator<Item = String>) -> Digest {
    let mut lines = Vec::from_iter(lines);
    lines.sort();
    Digest { count: lines.len(), hash: Fingerprint::new().texts(lines).short() }
}

/// An item's name and answers, and whatever else it has that decides a deal.
fn essence(item: &Item) -> String {
    let answers = Vec::from_iter(item.values(Role::Answers)).join("|").to_lowercase();
    let more = item
        .cells()
        .filter(|(column, text)| [Role::Choices, Role::Unit].contains(&column.role) && !text.is_empty());
    more.fold(format!("{item}\t{answers}"), |line, (_, text)| line + "\t" + text)
}

/// A fix as a lock digests it: every part of an [`Entry`], and then any other that it has.
fn fix_line(fix: &Fix) -> String {
    let others = fix.cells.0.keys().map(String::as_str).filter(|name| !Entry::COLUMNS.contains(name));
    let cells = Entry::COLUMNS.into_iter().chain(others).map(|name| (name, fix.cells.0.get(name)));
    format!("{} {:?}", fix.entry, Vec::from_iter(cells))
}

pub(super) fn inputs(game: &Game<impl KindName>, seed: &Seed) -> Inputs {
    let schedule = &game.schedule;
    let mut inputs = Inputs::new();
    let mut add = |date: NaiveDate, name: &str, digest: Digest, place: &Place| {
        inputs.insert((date, name.to_owned()), (digest, place.clone()));
    };
    let mut add_list = |date, name: &str, lines: Vec<&Listed>| {
        if let Some(first) = lines.first() {
            let place =
                if name == "pins" { first.place.clone() } else { Place::file(first.place.file.clone()) };
            add(date, name, digest(lines.iter().map(|listed| essence(&listed.item))), &place);
        }
    };
    for rows in schedule.catalogue.rows.chunk_by(|a, b| a.date == b.date) {
        let folder = schedule.spec.deck.map_or("", |deck| deck.folder);
        add_list(rows[0].date, folder, rows.iter().map(|row| &row.listed).collect());
    }
    for (date, pins) in &schedule.catalogue.pins {
        add_list(*date, "pins", pins.iter().map(|pin| &pin.listed).collect());
    }
    let guesses = schedule.spec.dictionary.unwrap_or_default();
    for (name, files) in [(guesses, &schedule.lists.guesses), ("retired", &schedule.lists.retired)] {
        files.iter().for_each(|(date, file)| add_list(*date, name, file.lines.iter().collect()));
    }
    for rows in schedule.catalogue.rows.chunk_by(|a, b| a.date == b.date) {
        let names = rows.iter().flat_map(|row| Media::names(&row.listed.item));
        let addresses =
            Vec::from_iter(names.filter_map(|(_, name)| schedule.media.addresses.get(name).cloned()));
        if !addresses.is_empty() {
            let place = Place::file(format!("content/{}/{MEDIA_FOLDER}", game.slug));
            add(rows[0].date, MEDIA_FOLDER, digest(addresses), &place);
        }
    }
    for (date, written) in &schedule.written {
        add(*date, WRITTEN_FOLDER, digest([written.hash.clone()]), &written.place);
    }
    let mut dealing = Vec::new();
    for options in schedule.timeline.iter() {
        let written = options.written.iter().map(|(key, value)| format!("{key}={value}"));
        let lines = written.chain([format!("{} {}", schedule.spec.kind.name(), options.version)]);
        add(options.from.max(game.start), "options", digest(lines), &options.place);
        let lines = options.dealing.digest_lines();
        if lines != std::mem::replace(&mut dealing, lines.clone()) {
            // A return to the default must not look like no input at all.
            add(
                options.from.max(game.start),
                "dealing",
                digest(lines.into_iter().chain([String::new()])),
                &options.place,
            );
        }
    }
    if schedule.timeline.iter().any(|options| options.dealing.listed) {
        for rows in schedule.catalogue.rows.chunk_by(|a, b| a.date == b.date) {
            let lines = rows.iter().enumerate().map(|(index, row)| format!("{index} {}", row.listed.item));
            add(rows[0].date, ORDER, digest(lines), &Place::file(rows[0].listed.place.file.clone()));
        }
    }
    for (date, vetoes) in &schedule.vetoes {
        if let Some(first) = vetoes.first() {
            add(*date, "vetoes", digest(vetoes.iter().map(Veto::table)), &first.place);
        }
    }
    if let Some((_, number)) = game.calendar().numbered().next().filter(|_| !game.calendar().is_plain()) {
        let digest = Digest { count: number as usize, ..digest([CALENDAR.to_owned()]) };
        add(game.start, CALENDAR, digest, &Place::file(game_file(&game.slug)));
    }
    let fixes = Vec::from_iter(schedule.catalogue.fixes.values().flatten());
    if let Some(first) = fixes.first() {
        let lines = fixes.iter().copied().map(fix_line);
        add(game.start, "fixes", digest(lines), &Place::file(first.place.file.clone()));
    }
    add(game.start, "seed", digest([seed.text.clone()]), &Place::file(SITE_FILE));
    inputs
}
