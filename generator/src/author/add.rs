//! New entries for a running game, dated so that no released day changes.

use std::borrow::Cow;
use std::collections::HashSet;

use almanac_games::{Item, KindId, ListShape, Role};
use chrono::NaiveDate;

use super::addition::first_day;
use super::current::CurrentSite;
use super::draft::Proposal;
use super::journal::Label;
use super::list_change::ListChange;
use super::list_file::{extension, list_file};
use super::puzzle_files::{propose_puzzles, refuse_as_list};
use super::version::move_to_version;
use super::{Added, Addition, Author, Draft, Import, Report};
use crate::game::Game;
use crate::import::{Destination, Document, Guesses, Imported};
use crate::input::{Folder, Listed, clean, items_of, version_for};
use crate::{Place, Problem, Problems, Site};

impl Author<'_> {
    /// Drafts the addition of a file's entries to a game.
    pub fn draft_addition(
        &self,
        slug: &str,
        import: &Import,
        how: Addition<'_>,
    ) -> Result<(Draft, Added), Problems> {
        let (turn, before) = (Some(self.take_turn()?), self.current_site()?);
        let (proposal, added) = self.propose_addition(&before, slug, import, how)?;
        if proposal.folder.edits.is_empty() {
            return Ok((Draft::new(before.site, proposal.report, proposal.label, turn), added));
        }
        // A long list is about to be read again, and needn't be held twice.
        drop(before);
        Ok((self.try_out(proposal, turn)?, added))
    }

    pub(super) fn propose_addition(
        &self,
        CurrentSite { site, problems }: &CurrentSite,
        slug: &str,
        import: &Import,
        how: Addition<'_>,
    ) -> Result<(Proposal, Added), Problems> {
        Problems::from_iter(problems.iter().filter(|problem| !is_empty_list(problem, site, slug)).cloned())
            .or(())?;
        let game = site.game(slug)?;
        if game.schedule.spec.owns(import) {
            let files = std::slice::from_ref(import);
            return propose_puzzles(game, files, Folder::new(self.root), self.first_open_day(site), how);
        }
        refuse_as_list(import)?;
        game.deck()?;
        let from = first_day(game, self.first_open_day(site), how)?;

        let mut folder = Folder::new(self.root);
        let Imported { mut rows, repeats, first_gap, mut report } = read(import, game, from, &mut folder)?;
        how.unit.map_or(Ok(()), |unit| put_in_unit(&mut rows, game, unit))?;
        let change = ListChange::new(game, from, rows, how)?;
        change.remarks.iter().for_each(|remark| report.note(remark));
        if game.schedule.timeline.on(from).dealing.listed && first_gap.is_some() {
            report.note("this game is dealt as listed, so each row that was left out moves the later ones to earlier days");
        }
        let mut added = Added { skipped: change.added.skipped + repeats, ..change.added.clone() };
        let has_guesses = add_guesses(import, game, from, &mut folder, &mut report)?;
        let changes = [&added.new, &added.returned, &added.corrected, &added.retired];
        if !has_guesses && changes.iter().all(|names| names.is_empty()) {
            folder.edits.clear();
        } else if let Some(version) = put_lists(&mut folder, game, &change)? {
            report.note(&format!(
                "this list needs deal_version = {version}, so the game moves to that from {from}"
            ));
        }
        added.files =
            folder.edits.iter().filter(|(_, edit)| edit.is_some()).map(|(path, _)| path.clone()).collect();
        let label = Label::new("add").of(slug).on(from).about(changes.into_iter().flatten());
        Ok((Proposal { folder, label, report: Some(report) }, added))
    }
}

/// Puts the list and the retirements of a change's day. Gives the `deal_version` that the game moves to, if it must.
pub(super) fn put_lists(
    folder: &mut Folder,
    game: &Game<KindId>,
    change: &ListChange<'_>,
) -> Result<Option<u32>, Problem> {
    let (slug, deck, from) = (&game.slug, game.deck()?, change.added.from);
    let (listed, retired) = change.files();
    let version = listed.iter().map(|item| version_for(item)).max();
    let version = version.filter(|version| *version > game.schedule.timeline.on(from).version);
    version.map_or(Ok(()), |version| move_to_version(folder, slug, from, version))?;
    let pending = Vec::from_iter(game.schedule.catalogue.rows.iter().filter(|row| row.date == from));
    let old = pending
        .first()
        .map(|row| (&row.listed.place, Vec::from_iter(pending.iter().map(|row| &row.listed.item))));
    rewrite(folder, &format!("content/{slug}/{}/{from}", deck.folder), deck.shape, old, &listed)?;
    let old = game.schedule.lists.retired.get(&from);
    let old = old.map(|file| (&file.place, items_of(&file.lines)));
    rewrite(folder, &format!("content/{slug}/retired/{from}"), ListShape::Lines, old, &retired)?;
    Ok(version)
}

/// The file's rows as `game` plays them on `from`.
fn read(
    import: &Import,
    game: &Game<KindId>,
    from: NaiveDate,
    folder: &mut Folder,
) -> Result<Imported, Problems> {
    let (slug, schedule) = (&game.slug, &game.schedule);
    let reading = Document::open(import, [&schedule.spec])?.read(&schedule.spec, folder, slug)?;

    let known: Vec<Cow<'_, Item>> =
        schedule.newest_rows().into_iter().flatten().map(|row| schedule.as_fixed(row)).collect();
    let known = Vec::from_iter(known.iter().map(|item| &**item));
    let is_typed = reading.typed;
    let mut imported = reading.settle(Destination {
        slug,
        dealer: &*schedule.timeline.on(from).dealer,
        known: &known,
        keeps_repeats: schedule.timeline.on(from).dealing.listed,
        folder,
    })?;
    if is_typed {
        imported
            .report
            .note("its short answers were meant to be typed; here the game's own options decide that");
    }
    Ok(imported)
}

/// Puts the guesses that are new to `game` in its list for `from`, and tells whether there were any.
fn add_guesses(
    import: &Import,
    game: &Game<KindId>,
    from: NaiveDate,
    folder: &mut Folder,
    report: &mut Report,
) -> Result<bool, Problem> {
    let (slug, schedule) = (&game.slug, &game.schedule);
    let guesses = Guesses::read(import, &schedule.spec, folder, slug)?;
    let Some((guesses, name)) = guesses.zip(schedule.spec.dictionary) else { return Ok(false) };
    let dealer = &*schedule.timeline.on(from).dealer;
    if !dealer.consults_dictionary() {
        report.note(&format!(
            "the game takes any guess; to hold players to its list, set any_guess = false under [from.{from}]"
        ));
    }
    let files = &schedule.lists.guesses;
    let known = HashSet::<_>::from_iter(
        files.range(..=from).flat_map(|(_, file)| &file.lines).map(|line| line.item.head()),
    );
    let mut new = guesses.settle(dealer, report)?;
    new.retain(|word| !known.contains(word.head()));
    if new.is_empty() {
        return Ok(false);
    }
    let old = files.get(&from).map(|file| (&file.place, items_of(&file.lines)));
    let all = Vec::from_iter(old.iter().flat_map(|(_, items)| items).copied().chain(&new));
    rewrite(folder, &format!("content/{slug}/{name}/{from}"), ListShape::Lines, old, &all).map(|()| true)
}

/// A game that has nothing to deal is broken, and adding is how to mend it.
fn is_empty_list(problem: &Problem, site: &Site<KindId>, slug: &str) -> bool {
    let folder = site.game(slug).ok().and_then(|game| game.deck().ok()).map(|deck| deck.folder);
    folder.is_some_and(|folder| problem.place == Some(Place::file(format!("content/{slug}/{folder}"))))
}

pub(super) fn put_in_unit(rows: &mut [Listed], game: &Game<KindId>, unit: &str) -> Result<(), Problem> {
    let cause = format!("the entries of {} have no unit", game.slug);
    let column =
        game.schedule.spec.column(Role::Unit).ok_or_else(|| Problem::new(cause, "leave out --unit"))?;
    rows.iter_mut().for_each(|row| row.item.set(column.name, clean(unit)));
    Ok(())
}

/// Puts `items` in the file `stem` in place of `old`. A file that holds more than its entries, such as a
/// workbook or one with comments, is kept beside it as `.bak`.
fn rewrite(
    folder: &mut Folder,
    stem: &str,
    shape: ListShape,
    old: Option<(&Place, Vec<&Item>)>,
    items: &[&Item],
) -> Result<(), Problem> {
    let bytes = list_file(shape, items);
    if let Some((place, old_items)) = old {
        let old_bytes = folder.source(&place.file)?.bytes;
        if old_bytes == bytes {
            return Ok(());
        }
        if old_bytes != list_file(shape, &old_items)
            || old_items.iter().any(|item| item.head().starts_with('#'))
        {
            let mut names = (1..).map(|count| format!("{}{}", place.file, ".bak".repeat(count)));
            folder.put(names.find(|name| !folder.has(name)).unwrap_or_default(), old_bytes);
        }
        folder.remove(place.file.to_string());
    }
    if !items.is_empty() {
        folder.put(format!("{stem}.{}", extension(shape)), bytes);
    }
    Ok(())
}
