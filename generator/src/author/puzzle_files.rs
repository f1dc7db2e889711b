//! Puzzles in a kind's own format, such as a setter's crosswords, as the first day of a game or its next free ones.

use almanac_games::{Fingerprint, KindId, ListShape, Written};
use chrono::NaiveDate;

use super::addition::first_day;
use super::current::CurrentSite;
use super::draft::Proposal;
use super::journal::Label;
use super::written::put_puzzle;
use super::{Added, Addition, Author, Draft, Import};
use crate::game::Game;
use crate::input::{Folder, ListFormat};
use crate::kind_spec::KindSpec;
use crate::{Problem, Problems};

/// How far ahead a free day is looked for.
const MOST_DAYS: usize = 3660;

impl KindSpec {
    /// Whether the file is in one of the kind's own formats.
    pub(super) fn owns(&self, file: &Import) -> bool {
        matches!(self.written, Some(Written::Own(extensions)) if extensions.contains(&file.source.extension().as_str()))
    }

    /// The kind that the file is a puzzle of. Unless `kind` is given, a file that could be a list is one.
    pub(super) fn owning(file: &Import, kind: Option<KindId>) -> Option<Self> {
        let extension = file.source.extension();
        let could_be_a_list = [ListShape::Lines, ListShape::Table]
            .into_iter()
            .any(|shape| ListFormat::extensions(shape).contains(&extension.as_str()));
        let kinds = KindId::ALL.iter().filter(|other| kind.map_or(!could_be_a_list, |kind| kind == **other));
        kinds.copied().map(Self::of).find(|spec| spec.owns(file))
    }
}

/// Refuses a file that only a game of another kind can read, which would otherwise be taken for a broken list.
pub(super) fn refuse_as_list(file: &Import) -> Result<(), Problem> {
    KindSpec::owning(file, None).map_or(Ok(()), |spec| {
        let kind = spec.kind.name();
        Err(file.source.place.error(
            format!("this file is a {kind}, and no list"),
            format!("give it to a game of the kind {kind}"),
        ))
    })
}

impl Author<'_> {
    /// Drafts the addition of puzzles in the game's own formats, each on the next free day. In [`Added`], each is named
    /// by its file.
    pub fn draft_puzzles(
        &self,
        slug: &str,
        files: &[Import],
        how: Addition<'_>,
    ) -> Result<(Draft, Added), Problems> {
        let (turn, CurrentSite { site, problems }) = (self.take_turn()?, self.current_site()?);
        Problems::from_iter(problems).or(())?;
        let (proposal, added) = propose_puzzles(
            site.game(slug)?,
            files,
            Folder::new(self.root),
            self.first_open_day(&site),
            how,
        )?;

        Ok((self.try_out(proposal, Some(turn))?, added))
    }
}

/// `open` is the first day that can still change.
pub(super) fn propose_puzzles(
    game: &Game<KindId>,
    files: &[Import],
    mut folder: Folder,
    open: NaiveDate,
    how: Addition<'_>,
) -> Result<(Proposal, Added), Problems> {
    let (slug, written) = (&game.slug, &game.schedule.written);
    if let Some(list) = files.iter().find(|file| !game.schedule.spec.owns(file)) {
        return Err(list
            .source
            .place
            .error(format!("this is no written puzzle of {slug}"), "add a list by itself")
            .into());
    }
    if how.replace || how.unit.is_some() {
        return Err(Problem::new("a written puzzle is no list", "leave out --replace and --unit").into());
    }
    let from = first_day(game, open, how)?;
    if how.on.is_some() && written.contains_key(&from) {
        let fix = format!("choose another day, or replace it with `almanac put {slug} {from} FILE`");
        return Err(Problem::new(format!("{slug} has a written puzzle on {from} already"), fix).into());
    }
    if how.on.is_some() && !game.can_have_written(from) {
        return Err(game.no_puzzle(from).into());
    }
    let mut free = from
        .iter_days()
        .take(MOST_DAYS)
        .filter(|date| game.can_have_written(*date) && !written.contains_key(date));
    let mut there = Vec::from_iter(written.values().map(|day| day.hash.clone()));
    let mut added = Added { from, ..Added::default() };
    for file in files {
        // On a day that the publisher names, a puzzle may be meant to come again.
        let hash = Fingerprint::new().bytes(&file.source.bytes).short();
        if how.on.is_none() && there.contains(&hash) {
            added.skipped += 1;
            continue;
        }
        let date = free.next().ok_or_else(|| {
            file.source.place.error(
                format!("{slug} has no free day left for this puzzle"),
                format!("move or remove `end` in content/{slug}/game.toml"),
            )
        })?;
        put_puzzle(file, game, date, &mut folder)?;
        if added.new.is_empty() {
            added.from = date;
        }
        added.new.push(file.name());
        there.push(hash);
    }
    added.files = folder.edits.keys().cloned().collect();
    let label = Label::new("add").of(slug).on(added.from).about(&added.new);
    Ok((Proposal::new(folder, label), added))
}
