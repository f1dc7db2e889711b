//! Putting a written puzzle on a day, and taking it away.

use almanac_games::{KindId, Written};
use chrono::NaiveDate;

use super::draft::Proposal;
use super::journal::Label;
use super::list_file::{extension, list_file};
use super::{Import, Report};
use crate::content::WRITTEN_FOLDER;
use crate::game::Game;
use crate::import::{Destination, Document};
use crate::input::{Folder, date_in_range, items_of};
use crate::kind_spec::AnyDealer;
use crate::{Problem, Problems, counted};

impl Game<KindId> {
    /// Whether a puzzle that is written for `date` would run.
    pub(super) fn can_have_written(&self, date: NaiveDate) -> bool {
        let is_within = self.start <= date && self.end.is_none_or(|end| date <= end);
        let days = &self.schedule.timeline.on(date).days;
        self.calendar().runs_on(date) || is_within && days.is_written() && !days.skips(date)
    }
}

pub(super) fn put(
    mut folder: Folder,
    game: &Game<KindId>,
    date: NaiveDate,
    import: &Import,
) -> Result<Proposal, Problems> {
    if !game.can_have_written(date_in_range(date)?) {
        return Err(game.no_puzzle(date).into());
    }
    take_away(&mut folder, game, date)?;
    let report = put_puzzle(import, game, date, &mut folder)?;
    let label = Label::new("put_puzzle").of(&game.slug).on(date).about([import.name()]);
    Ok(Proposal { report, ..Proposal::new(folder, label) })
}

pub(super) fn remove(mut folder: Folder, game: &Game<KindId>, date: NaiveDate) -> Result<Proposal, Problems> {
    take_away(&mut folder, game, date)?;
    if folder.edits.is_empty() {
        let cause = format!("{} has no written puzzle on {date}", game.slug);
        return Err(Problem::new(cause, "check the date").into());
    }
    Ok(Proposal::new(folder, Label::new("remove_puzzle").of(&game.slug).on(date)))
}

/// Removes the day's file, even one that can't be read. Drafts and notes beside it stay.
fn take_away(folder: &mut Folder, game: &Game<KindId>, date: NaiveDate) -> Result<(), Problem> {
    let (top, stem) = (format!("content/{}/{WRITTEN_FOLDER}", game.slug), format!("{date}."));
    let extensions = game.schedule.spec.written_extensions();
    for name in folder.files(&top)? {
        if name.strip_prefix(&stem).is_some_and(|ending| extensions.contains(&ending.to_lowercase().as_str()))
        {
            folder.remove(format!("{top}/{name}"));
        }
    }
    Ok(())
}

/// Puts a file in one of the kind's own formats as it is, once the dealer has read it.
pub(super) fn put_file(
    file: &Import,
    slug: &str,
    dealer: &dyn AnyDealer,
    date: NaiveDate,
    folder: &mut Folder,
) -> Result<(), Problem> {
    let (source, extension) = (&file.source, file.source.extension());
    dealer.read_written(&extension, &source.bytes).map_err(|flaw| source.place.flaw(slug, flaw))?;
    folder.put(format!("content/{slug}/{WRITTEN_FOLDER}/{date}.{extension}"), source.bytes.clone());
    Ok(())
}

/// Puts `puzzles/DATE.EXT`: a file in the kind's own format as it is, and any list as the game keeps one.
pub(super) fn put_puzzle(
    import: &Import,
    game: &Game<KindId>,
    date: NaiveDate,
    folder: &mut Folder,
) -> Result<Option<Report>, Problems> {
    let (slug, spec, source) = (&game.slug, &game.schedule.spec, &import.source);
    let (stem, dealer) =
        (format!("content/{slug}/{WRITTEN_FOLDER}/{date}"), &*game.schedule.timeline.on(date).dealer);
    match spec.written {
        _ if spec.owns(import) => Ok(put_file(import, slug, dealer, date, folder).map(|()| None)?),
        Some(Written::Own(extensions)) => {
            let fix = format!("give a file whose name ends in .{}", extensions.join(" or ."));
            Err(source.place.error(format!("a written puzzle of {slug} can't be such a file"), fix).into())
        }
        Some(Written::Items { most, .. }) => {
            let reading = Document::open(import, [spec])?.read(spec, folder, slug)?;
            let day =
                reading.settle(Destination { slug, dealer, known: &[], keeps_repeats: false, folder })?;
            if day.rows.len() > most {
                let cause = format!("this file has {}", counted(day.rows.len(), "entry", "entries"));
                return Err(source.place.error(cause, format!("give a day at most {most}")).into());
            }
            let (shape, items) = (game.deck()?.shape, items_of(&day.rows));
            folder.put(format!("{stem}.{}", extension(shape)), list_file(shape, &items));
            Ok(Some(day.report))
        }
        _ => {
            let cause = format!("a {} game has no written puzzles", spec.kind.name());
            Err(Problem::new(cause, "veto the day to have another").into())
        }
    }
}
