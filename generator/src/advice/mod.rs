//! What `check` tells besides errors: how long lists last, and what looks like a mistake.

mod composed;
mod days;

use std::collections::HashMap;

use almanac_games::text::comparable;
use almanac_games::{Item, Role};
use chrono::NaiveDate;
use serde::Serialize;

use crate::game::{Game, KindName};
use crate::import::second_reading;
use crate::schedule::Row;
use crate::spelling::odd_letters;
use crate::{Discard, Edition, Lock, Problem, Problems, Published};

/// How a game's list will last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Outlook {
    /// Entries in force today.
    pub entries: usize,
    /// The first day on which the deck deals an entry for the second time, if the game runs that long. For
    /// a game that [composes](Game::composes), only the coming year is looked at.
    pub repeats_from: Option<NaiveDate>,
}

impl<K: KindName> Edition<'_, K> {
    /// What is wrong with its pages, and with how it stands to its lock and to what was `published`.
    pub fn review(&self, published: &Published) -> Problems {
        let mut problems = self.render(&Discard).err().unwrap_or_default();
        problems.extend(self.lock_warning());
        // It may be only a preview, and the site be published elsewhere.
        let rewrites = self.check_published(published).err().into_iter().flatten();
        problems.extend(rewrites.map(Problem::into_warning));
        problems
            .extend(self.site.lock.as_ref().and_then(|lock| Lock::future_warning(lock.last()?, self.now)));
        problems
    }

    /// How `game`'s list will last, if it has one. Likely mistakes are added to `warnings`.
    pub fn advise(&self, game: &Game<K>, warnings: &mut Problems) -> Option<Outlook> {
        let schedule = &game.schedule;
        warnings.extend(self.running_out(game).into_iter().chain(self.many_guess_lists(game)));
        schedule.spec.deck?;
        warnings.extend(self.moved_days(game));
        schedule.review_retirements(warnings);
        let today = self.now.date_naive().max(game.start);
        let mut in_force: Vec<&Row> = schedule.listed_on(today).into_iter().flatten().collect();
        let entries = in_force.len();
        let to_come = schedule.catalogue.rows.iter().filter(|row| row.date > today);
        in_force.extend(to_come);
        let options_of = |row: &Row| schedule.timeline.on(row.date.max(today));
        let corrected = |row| schedule.corrected(row, options_of(row), NaiveDate::MAX).ok();
        let rows = Vec::from_iter(in_force.into_iter().filter_map(|row| Some((row, corrected(row)?))));
        let rows = Vec::from_iter(rows.iter().map(|(row, item)| (*row, &**item)));
        warnings.extend(rival_answers(&rows));
        let written = schedule.written.range(today..).flat_map(|(date, day)| {
            day.items().iter().map(|listed| (&listed.place, &listed.item, schedule.timeline.on(*date)))
        });
        for (place, item, options) in
            rows.iter().map(|(row, item)| (&row.listed.place, *item, options_of(row))).chain(written)
        {
            let doubts = odd_letters(item).into_iter().chain(options.dealer.doubts(item));
            warnings.extend(doubts.map(|flaw| place.flaw(&game.slug, flaw).into_warning()));
        }
        warnings.extend(second_reading(
            &self.site.folder,
            &game.slug,
            schedule,
            &Vec::from_iter(rows.iter().map(|(row, _)| *row)),
        ));

        let repeats_from = if game.composes() {
            warnings.extend(self.early_returns(game));
            warnings.extend(self.site.repeats_after_vetoes(game, self.now));
            self.first_composed_repeat(game)
        } else {
            self.first_repeat(game, warnings)
        };
        Some(Outlook { entries, repeats_from })
    }

    /// What is worth knowing about `game`, and is no mistake.
    pub fn remarks(&self, game: &Game<K>) -> Vec<String> {
        game.schedule.review_retirements(&mut Problems::default())
    }
}

/// Rows that a player would take for one question, and that want different answers.
fn rival_answers(rows: &[(&Row, &Item)]) -> Vec<Problem> {
    // A variant is part of an entry's name too, but no player sees it.
    let name = |item: &Item| {
        Vec::from_iter(
            item.cells().filter(|(column, _)| column.role == Role::Name).map(|(_, text)| comparable(text)),
        )
    };
    let answers = |item: &Item| Vec::from_iter(item.values(Role::Answers)).join("|");
    let mut seen: HashMap<Vec<String>, (&Row, &Item)> = HashMap::new();
    // Its own choices or its picture tell a player which question it is.
    let is_told_apart = |item: &Item| {
        item.cells().any(|(column, text)| {
            (column.role == Role::Choices || column.role.is_media()) && !text.is_empty()
        })
    };
    let mut rows = Vec::from_iter(rows.iter().filter(|(_, item)| !is_told_apart(item)));
    rows.sort_by_key(|(row, _)| (row.date, row.listed.place.line));
    let mut warnings = Vec::new();
    for &(row, item) in rows {
        let name = name(item);
        if let Some((other, rival)) = seen.get(&name).filter(|(_, rival)| !rival.answers_alike(item)) {
            let cause = format!(
                "\"{}\" has two different answers: \"{}\" here, and \"{}\" at {}",
                item.head(),
                answers(item),
                answers(rival),
                other.listed.place
            );
            let fix = match other.id == row.id {
                true => format!("if this is not meant as a correction from {}, give each a cue", row.date),
                false => "correct one, or give each a cue that tells them apart".to_owned(),
            };
            warnings.push(row.listed.place.warning(cause, fix));
        }
        seen.insert(name, (row, item));
    }
    warnings
}
