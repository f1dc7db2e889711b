//! Correcting one entry on every day that has it.

use std::path::Path;

use almanac_games::{Item, KindId, ListShape};
use chrono::NaiveDate;

use super::draft::Proposal;
use super::journal::Label;
use super::{Author, Draft, Effect, Upload};
use crate::content::{MEDIA_FOLDER, WrittenDay, unit_of};
use crate::game::Game;
use crate::import::{bring, bring_source};
use crate::input::{Folder, clean};
use crate::schedule::{Id, Row, Schedule};
use crate::{NewCells, Place, Problem, Problems, Site};

/// What [`Author::correct`] did.
#[derive(Debug)]
#[non_exhaustive]
pub struct Corrected {
    /// The entry as it was.
    pub before: Item,
    /// The entry as it is now.
    pub after: Item,
    /// The locked days that gained an amendment.
    pub amended: Vec<NaiveDate>,
    /// Where written puzzles have the entry. They speak for themselves, and stay as they are.
    pub written: Vec<Place>,
    /// The day from which other entries move too, because this one changed its unit in a game that has a focus.
    pub moves_from: Option<NaiveDate>,
}

/// Where a correction's new picture or sound comes from.
#[derive(Clone, Copy)]
pub(super) enum Files<'a> {
    Paths,
    Uploads(&'a [Upload]),
}

/// A correction that is yet to be tried out.
pub(super) struct PendingFix {
    slug: String,
    id: Id,
    /// No day is amended yet.
    corrected: Corrected,
}

/// The rows of written puzzles that have this name.
fn in_written_puzzles(schedule: &Schedule, name: &str) -> Vec<Place> {
    let rows = schedule.written.values().flat_map(WrittenDay::items);
    rows.filter(|row| row.item.to_string() == name).map(|row| row.place.clone()).collect()
}

/// An entry's rows, newest first, and how each reads with the fixes that it has. There is at least one.
fn look_up<'a>(game: &'a Game<KindId>, name: &str) -> Result<Vec<(&'a Row, Item)>, Problem> {
    game.deck()?;
    let (slug, schedule) = (&game.slug, &game.schedule);
    let fix =
        format!("correct it there; if its day is released, then run `almanac lock --amend {slug} DATE`");
    let id = schedule.catalogue.names.find_one(&clean(name), NaiveDate::MAX, &schedule.timeline).map_err(
        |unknown| {
            let written = in_written_puzzles(schedule, &clean(name));
            written
                .first()
                .map_or(unknown, |place| place.error(format!("\"{name}\" is only in a written puzzle"), &fix))
        },
    )?;
    let rows = schedule.catalogue.rows.iter().rev().filter(|row| row.id == id);
    let rows = Vec::from_iter(rows.map(|row| (row, schedule.as_fixed(row).into_owned())));
    if rows.is_empty() {
        let is_pin = schedule.catalogue.pins.values().flatten().any(|pin| pin.id == id);
        let (file, what) = if is_pin { ("pins", "a pin") } else { ("vetoes", "a stand-in") };
        return Err(Place::file(format!("content/{slug}/{file}.toml"))
            .error(format!("\"{name}\" is only {what}"), fix));
    }
    Ok(rows)
}

/// The rows that have the mistake: the newest that `cells` change, and those before it that are wrong in the same
/// way. An older answer may have been right in its time.
fn mistaken<'a, 'b>(
    rows: &'a [(&'b Row, Item)],
    cells: &NewCells,
    schedule: &Schedule,
) -> &'a [(&'b Row, Item)] {
    let is_right = |(row, item): &&(&Row, Item)| {
        let mut corrected = item.clone();
        cells.apply(&mut corrected, schedule.options_of(row).version);
        corrected == *item
    };
    let rows = &rows[rows.iter().take_while(is_right).count()..];
    let has_answers =
        schedule.spec.columns.iter().any(|column| column.role.is_list() && cells.0.contains_key(column.name));
    let is_alike = |(_, item): &&(&Row, Item)| !has_answers || item.answers_alike(&rows[0].1);
    &rows[..rows.iter().take_while(is_alike).count()]
}

/// Fails if a correction would have a game compose other released days than those which have the entry, whether or not
/// they are locked yet.
pub(super) fn keep_to_entry(
    before: &Site<KindId>,
    effect: &Effect,
    PendingFix { slug, id, .. }: &PendingFix,
) -> Result<(), Problems> {
    let game = before.game(slug)?;
    let Some((_, last)) = effect.released().last().filter(|_| game.schedule.spec.composes) else {
        return Ok(());
    };
    let run = game.schedule.deal(&before.seed, game.start..=last.date);
    if effect.released().all(|(_, day)| run.day(day.date).is_some_and(|day| day.entries.contains(id))) {
        return Ok(());
    }
    Err(Problem::new(
        format!("each day of {slug} is made from its whole list, so this would change released days that don't have the entry"),
        format!("take the entry out with `almanac retire {slug} ENTRY`, and bring the right one with `almanac add`"),
    )
    .into())
}

impl Author<'_> {
    /// The entry that `name` means, as players see it.
    pub fn item(&self, slug: &str, name: &str) -> Result<Item, Problems> {
        Ok(look_up(self.open()?.game(slug)?, name)?.swap_remove(0).1)
    }

    /// Keeps a correction in `fixes.toml` and amends the locked days that had the entry. If this is interrupted
    /// between the two files, the same call finishes it. A picture or a sound is the name of a file in the game's
    /// `media/`, or the path of one to copy there.
    pub fn correct(&self, slug: &str, name: &str, cells: NewCells) -> Result<Corrected, Problems> {
        let (draft, corrected) = self.draft_correction(slug, name, cells)?;
        draft.save().map(|()| corrected)
    }

    /// [`Self::correct`], not yet saved.
    pub fn draft_correction(
        &self,
        slug: &str,
        name: &str,
        cells: NewCells,
    ) -> Result<(Draft, Corrected), Problems> {
        let (turn, before) = (self.take_turn()?, self.current_site()?);
        let (proposal, fix) = self.propose_correction(before.sound()?, slug, name, cells, Files::Paths)?;

        let mut draft = self.unverified_draft(proposal, Some(turn))?;
        let effect = self.compare(&before, &draft);
        keep_to_entry(&before.site, &effect, &fix)?;
        draft.label.first_day = effect.first_day();
        let amended = self.amend_corrected(&mut draft, &fix)?;
        Ok((draft, Corrected { amended, ..fix.corrected }))
    }

    pub(super) fn propose_correction(
        &self,
        site: &Site<KindId>,
        slug: &str,
        name: &str,
        cells: NewCells,
        files: Files<'_>,
    ) -> Result<(Proposal, PendingFix), Problems> {
        let game = site.game(slug)?;
        let rows = look_up(game, name)?;
        let (newest, now) = &rows[0];
        let mut folder = Folder::new(self.root);
        let cells = fit(cells, game, files, &mut folder)?;
        let latest_fix = game.schedule.catalogue.fixes.get(&newest.id).and_then(|fixes| fixes.last());
        let is_made = latest_fix.is_some_and(|fix| fix.cells == cells);
        let wrong = if is_made { &[] } else { mistaken(&rows, &cells, &game.schedule) };

        let (mut before, mut after) = (now.clone(), now.clone());
        if let (Some((row, item)), Some((oldest, _))) = (wrong.first(), wrong.last()) {
            (before, after) = (item.clone(), item.clone());
            let options = game.schedule.options_of(row);
            cells.apply(&mut after, options.version);
            after = options.dealer.item(after).map_err(|flaw| Problem::new(flaw.cause, flaw.fix))?;
            // An amendment must not hide a change that came from elsewhere.
            site.verify(self.now)?;
            let path = format!("content/{slug}/fixes.toml");
            let (first, _) = rows[rows.len() - 1];
            let table = cells.table(&first.listed.item, oldest.date..=row.date, self.first_open_day(site));
            if after != before {
                folder.append(&path, &table)?;
            }
        }
        let has_focus = game.schedule.timeline.iter().any(|options| !options.dealing.focus.is_empty());
        let moves_from =
            (has_focus && unit_of(&before) != unit_of(&after)).then(|| self.first_open_day(site));
        let written = in_written_puzzles(&game.schedule, &before.to_string());
        let proposal = Proposal::new(folder, Label::new("correct").of(slug).about([&before]));
        let corrected = Corrected { before, after, amended: Vec::new(), written, moves_from };
        Ok((proposal, PendingFix { slug: slug.to_owned(), id: newest.id, corrected }))
    }

    /// Amends the locked days that have the entry which `draft` corrects, and gives them.
    pub(super) fn amend_corrected(
        &self,
        draft: &mut Draft,
        PendingFix { slug, id, .. }: &PendingFix,
    ) -> Result<Vec<NaiveDate>, Problems> {
        let site = &draft.site;
        let mut lock = site.lock.clone().unwrap_or_default();
        let mut amended = Vec::new();
        if let Some(last) = lock.last() {
            let game = site.game(slug)?;
            for day in game.schedule.deal(&site.seed, game.start..=last).days {
                let is_locked = !lock.ids(slug, day.date).is_empty();
                if is_locked && day.entries.contains(id) && lock.amend(slug, day.date, &day.id)? {
                    amended.push(day.date);
                }
            }
            let edition = site.unverified_edition(self.now)?;
            lock.check(&edition)?;
            lock.record_inputs(&site.games, &site.seed, last);
        }
        draft.set_lock(lock);
        Ok(amended)
    }
}

/// The cells as the game's columns take them, with any new file put in `folder`.
fn fit(
    mut cells: NewCells,
    game: &Game<KindId>,
    files: Files<'_>,
    folder: &mut Folder,
) -> Result<NewCells, Problem> {
    let (slug, columns, is_line) =
        (&game.slug, game.schedule.spec.columns, game.deck()?.shape == ListShape::Lines);
    // A word has one part, which a publisher may as well call its answer.
    if let Some(word) = is_line.then(|| cells.0.remove("answer")).flatten() {
        cells.0.entry(columns[0].name.to_owned()).or_insert(word);
    }
    for (name, text) in &mut cells.0 {
        let Some(column) = columns.iter().find(|column| column.name == name) else {
            return Err(match is_line {
                true => Problem::new(
                    "a word has no cue, gloss, note or other part",
                    "give the right word with --to",
                ),
                false => Problem::new(format!("the entries of {slug} have no {name}"), "leave that out"),
            });
        };
        if !column.role.is_media() || text.is_empty() {
            continue;
        }
        let is_kept = folder
            .files(&format!("content/{slug}/{MEDIA_FOLDER}"))?
            .iter()
            .any(|file| clean(file) == clean(text));
        *text = match files {
            Files::Uploads(uploads) if !is_kept || Upload::named(text, uploads).is_ok() => {
                bring_source(Upload::named(text, uploads)?.media(column.role)?, column.role, slug, folder)?
            }
            Files::Paths if !is_kept => bring(Path::new(text), column.role, slug, folder)?,
            _ => continue,
        };
    }
    Ok(cells)
}
