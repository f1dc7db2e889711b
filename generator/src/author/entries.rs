//! Changes to entries that a game has: retiring them, and giving them a unit.

use std::collections::BTreeSet;

use almanac_games::KindId;
use chrono::NaiveDate;

use super::add::{put_in_unit, put_lists};
use super::addition::first_day;
use super::draft::Proposal;
use super::journal::Label;
use super::list_change::ListChange;
use super::{Added, Addition, Author};
use crate::game::Game;
use crate::input::{Folder, Listed, clean};
use crate::schedule::Id;
use crate::{Problem, Problems};

/// The entries that `names` mean, each once.
fn find(game: &Game<KindId>, names: &[String]) -> Result<BTreeSet<Id>, Problems> {
    game.deck()?;
    let (schedule, mut problems) = (&game.schedule, Problems::default());
    let (known, timeline) = (&schedule.catalogue.names, &schedule.timeline);
    let find = |name: &String| match known.find(&clean(name), NaiveDate::MAX, timeline) {
        // To a composer, rows that begin alike are one thing, as an answer is with all its clues.
        ids if schedule.spec.composes && !ids.is_empty() => Ok(ids),
        _ => known.find_one(&clean(name), NaiveDate::MAX, timeline).map(|id| vec![id]),
    };
    let ids = names.iter().filter_map(|name| problems.note(find(name))).flatten().collect();
    problems.or(ids)
}

impl Author<'_> {
    /// Adds lines to `retired/`. `open` is the first day that can still change.
    pub(super) fn propose_retirement(
        &self,
        game: &Game<KindId>,
        names: &[String],
        on: Option<NaiveDate>,
        open: NaiveDate,
    ) -> Result<(Proposal, Added), Problems> {
        let (ids, from) =
            (find(game, names)?, first_day(game, open, Addition { on, ..Addition::default() })?);
        let (schedule, mut folder) = (&game.schedule, Folder::new(self.root));
        let in_force = schedule.listed_on(from);
        let now = ids.iter().filter_map(|id| Some((from, in_force[*id]?)));
        // A row in a later list would bring its entry back.
        let later = schedule.catalogue.rows.iter().filter(|row| row.date > from && ids.contains(&row.id));
        let mut added = Added { from, ..Added::default() };
        let mut done = BTreeSet::from_iter(schedule.catalogue.retired.iter().copied());
        for (date, row) in now.chain(later.map(|row| (row.date, row))) {
            if !done.insert((date, row.id)) {
                continue;
            }
            let file = schedule.lists.retired.get(&date).map(|file| file.place.file.to_string());
            let path = file.unwrap_or_else(|| format!("content/{}/retired/{date}.txt", game.slug));
            let old = folder.text_or_empty(&path)?;
            let name = schedule.as_fixed(row).to_string();
            // The bar says that the entries which have a cue as well are meant to stay.
            let bar = if schedule.catalogue.names.with_prompt(&name).next().is_some() { " |" } else { "" };
            let gap = if old.is_empty() || old.ends_with('\n') { "" } else { "\n" };
            folder.put(path, format!("{old}{gap}{name}{bar}\n"));
            added.retired.push(name);
        }
        added.retired = Vec::from_iter(BTreeSet::from_iter(added.retired));
        (added.skipped, added.files) =
            (ids.len() - added.retired.len(), folder.edits.keys().cloned().collect());
        let label = Label::new("retire").of(&game.slug).on(from).about(&added.retired);
        Ok((Proposal::new(folder, label), added))
    }

    /// Lists the entries again with their unit, so that no earlier day changes.
    pub(super) fn propose_unit(
        &self,
        game: &Game<KindId>,
        names: &[String],
        unit: &str,
        open: NaiveDate,
    ) -> Result<(Proposal, Added), Problems> {
        if clean(unit).is_empty() {
            return Err(Problem::new("a unit needs a name", "give it one, such as \"Unit 1\"").into());
        }
        let (ids, from) = (find(game, names)?, first_day(game, open, Addition::default())?);
        let (in_force, mut rows) = (game.schedule.listed_on(from), Vec::new());
        for id in ids {
            let row = in_force[id].ok_or_else(|| {
                Problem::new(
                    format!("one of these entries is retired or not yet listed on {from}"),
                    "leave it out",
                )
            })?;
            rows.push(Listed {
                place: row.listed.place.clone(),
                item: game.schedule.as_fixed(row).into_owned(),
            });
        }
        put_in_unit(&mut rows, game, unit)?;
        let (change, mut folder) =
            (ListChange::new(game, from, rows, Addition::default())?, Folder::new(self.root));
        if !change.added.corrected.is_empty() {
            put_lists(&mut folder, game, &change)?;
        }
        let label = Label::new("unit").of(&game.slug).on(from).about([clean(unit)]);
        Ok((Proposal::new(folder, label), change.added))
    }
}
