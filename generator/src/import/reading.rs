//! A list's rows, judged by the game that they are for.

use std::collections::{HashMap, HashSet};

use almanac_games::{Item, Role, Stock};

use super::media::Finder;
use super::report::{NAMED_RUNS, SHOWN, lines_in_words};
use super::{Import, Report, variants};
use crate::content::Media;
use crate::input::{Folder, Listed};
use crate::kind_spec::{AnyDealer, KindSpec};
use crate::schedule::key;
use crate::spelling::odd_letters;
use crate::{Place, Problem, Problems, counted};

/// A list's rows as they are written.
pub(crate) struct Reading<'a> {
    pub(super) import: &'a Import,
    pub(super) spec: &'a KindSpec,
    pub rows: Vec<Listed>,
    /// The rows that can't be used.
    pub(super) bad: Vec<Problem>,
    /// Whether its author meant answers to be typed.
    pub typed: bool,
    pub(super) finder: Finder,
    pub(super) report: Report,
}

/// The game that a list is for.
pub(crate) struct Destination<'a> {
    pub slug: &'a str,
    pub dealer: &'a dyn AnyDealer,
    /// The entries that it has, or has had.
    pub known: &'a [&'a Item],
    /// Whether a line that comes again has another turn there.
    pub keeps_repeats: bool,
    /// Gains the list's pictures and sounds.
    pub folder: &'a mut Folder,
}

/// A list's rows as the game spells them, each once unless the game keeps repeats.
pub(crate) struct Imported {
    pub rows: Vec<Listed>,
    /// Rows that only repeated another.
    pub repeats: usize,
    /// The first line whose row was left out, for its length or for a fault.
    pub first_gap: Option<usize>,
    pub report: Report,
}

impl Imported {
    /// Whether every row of the file could be used.
    pub fn is_whole(&self) -> bool {
        !self.report.has_skipped()
    }
}

impl Reading<'_> {
    /// Fails with every row that can't be used, unless the publisher said to leave those out.
    pub fn settle(self, mut game: Destination<'_>) -> Result<Imported, Problems> {
        let Self { import, spec, mut rows, mut bad, finder, mut report, .. } = self;
        let other_lengths = take_other_lengths(&mut rows, import, game.dealer, &mut report)?;
        let lengths = HashSet::<_>::from_iter(rows.iter().map(|row| game.dealer.length_of(&row.item)));
        let mut playable = Vec::with_capacity(rows.len());
        let mut brought = HashMap::new();
        for Listed { place, item } in rows {
            let item = game.dealer.item(item).map_err(|flaw| place.flaw(game.slug, flaw));
            match item.and_then(|item| {
                with_media(item, &finder, &mut game, &mut brought).map_err(|problem| problem.at(&place))
            }) {
                Ok(item) => playable.push(Listed { place, item }),
                Err(problem) => bad.push(problem),
            }
        }
        if let Some(variant) = spec.column(Role::Variant) {
            variants::number(&mut playable, game.known, variant);
        }

        let (mut rows, mut repeats) = (Vec::<Listed>::with_capacity(playable.len()), 0);
        let mut places = HashMap::with_capacity(playable.len());
        for row in playable {
            let line = row.place.line.unwrap_or(0);
            match rows.get(*places.entry(key(&row.item)).or_insert(rows.len())) {
                Some(first) if game.keeps_repeats && first.item.answers_alike(&row.item) => rows.push(row),
                Some(first) if first.item.answers_alike(&row.item) => {
                    report.notes.at(line, "an entry that comes again was taken once");
                    repeats += 1;
                }
                Some(first) => bad.push(row.conflict_with(first)),
                None => {
                    if odd_letters(&row.item).is_some() {
                        report.notes.at(
                            line,
                            "some letters look garbled, or are of two scripts; --encoding may help",
                        );
                    }
                    rows.push(row);
                }
            }
        }

        bad.sort();
        if !bad.is_empty() && (rows.is_empty() || !import.hints.skip_bad) {
            let lines =
                lines_in_words(bad.iter().filter_map(|problem| problem.place.as_ref()?.line), usize::MAX);
            let cause = format!(
                "{} can't be used, so nothing was written: {lines}",
                counted(bad.len(), "row", "rows")
            );
            let rest = if rows.is_empty() {
                String::new()
            } else {
                format!(", or take the other {} with --skip-bad", rows.len())
            };
            let length =
                if lengths.len() > 1 { "; --length N takes only the words of one length" } else { "" };
            let summary =
                Problem::new(cause, format!("correct that{rest}{length}. Almanac read {}", report.reading()));
            return Err(bad.into_iter().chain([summary]).collect());
        }
        if rows.is_empty() {
            return Err(no_entries(&import.source.place).into());
        }
        if spec.composes {
            note_unusable(&rows, &game, spec, &mut report);
        }
        report.first = rows.iter().take(SHOWN).map(|row| row.item.clone()).collect();
        let first_gap =
            bad.iter().filter_map(|problem| problem.place.as_ref()?.line).chain(other_lengths).min();
        (report.count, report.skipped) = (rows.len(), bad);
        Ok(Imported { rows, repeats, first_gap, report })
    }
}

pub(super) fn no_entries(place: &Place) -> Problem {
    place.error("this file has no entries", "check that it is the right file")
}

/// Names the rows that no puzzle can have. They stay on the list, where a later row or option may give them a use.
fn note_unusable(rows: &[Listed], game: &Destination<'_>, spec: &KindSpec, report: &mut Report) {
    let pool = Vec::from_iter(rows.iter().map(|row| &row.item).chain(game.known.iter().copied()));
    let Ok(composer) = game.dealer.composer(Stock::new(spec.versions, &pool)) else { return };
    for (count, (place, flaw)) in composer.unusable().into_iter().enumerate() {
        let note =
            if count < NAMED_RUNS { &flaw.cause } else { "more can't be used; `almanac check` says why" };
        rows.get(place).inspect(|row| report.notes.at(row.place.line.unwrap_or(0), note));
    }
}

/// Takes out the rows that are not of the length asked for, and gives their lines.
fn take_other_lengths(
    rows: &mut Vec<Listed>,
    import: &Import,
    dealer: &dyn AnyDealer,
    report: &mut Report,
) -> Result<Vec<usize>, Problem> {
    let Some(length) = import.length() else { return Ok(Vec::new()) };
    let others = rows.extract_if(.., |row| dealer.length_of(&row.item) != Some(length));
    let lines = Vec::from_iter(others.filter_map(|row| row.place.line));
    if rows.is_empty() && !lines.is_empty() {
        return Err(import
            .source
            .place
            .error(format!("no word here has {length} letters"), "change --length"));
    }
    let note = format!("{} of another length than {length} left out", counted(lines.len(), "word", "words"));
    lines.iter().for_each(|line| report.notes.at(*line, &note));
    Ok(lines)
}

/// The item with its files brought into the game. `brought` has what each name in the list has become so far.
fn with_media(
    mut item: Item,
    finder: &Finder,
    game: &mut Destination<'_>,
    brought: &mut HashMap<(&'static str, String), String>,
) -> Result<Item, Problem> {
    for (column, name) in Vec::from_iter(Media::names(&item).map(|(column, name)| (column, name.to_owned())))
    {
        let named = (column.name, name);
        if !brought.contains_key(&named) {
            let found = finder.find(&named.1).ok_or_else(|| {
                let fetch = if named.1.contains("://") { "download it and put it" } else { "put it" };
                let fix = format!("{fetch} beside the list or in a media folder there, or leave its column out with --ignore NAME");
                Problem::new(format!("the {} {:.80} is not beside the list", column.name, named.1), fix)
            })?;
            let kept = found
                .bring(column.role, game.slug, game.folder)
                .map_err(|problem| Problem::new(format!("{}: {}", named.1, problem.cause), problem.fix))?;
            brought.insert(named.clone(), kept);
        }
        item.set(column.name, brought[&named].as_str());
    }
    Ok(item)
}
