//! Telling a fix from any other change to a day that was published and not locked.
//!
//! `almanac fix` amends only the days that are locked. For the rest, the proof is that without its newest fixes the
//! game deals just what was published.

use almanac_games::KindId;
use chrono::{Days, NaiveDate};

use super::Snapshot;
use crate::content::{Fix, game_file};
use crate::game::read_games;
use crate::lock::{Change, Rewrite};
use crate::{Day, Edition, Game, KindName, Problems, Site};

impl<K: KindName> Edition<'_, K> {
    /// What is left of `rewrite` without the days that differ from `published` only by fixes made since.
    pub(crate) fn unexplained_by_fixes(&self, mut rewrite: Rewrite, published: &Snapshot) -> Option<Rewrite> {
        let site = self.site;
        let (Some((game, now)), Some(lock)) = (self.run(&rewrite.game), &site.lock) else {
            return Some(rewrite);
        };
        let reach = published.last.map_or(self.released(), |last| last.min(self.released()));
        let built_on = reach - Days::new(site.settings.ahead.into());
        for earlier in earlier_games(site, game, lock.last().map_or(built_on, |last| last.min(built_on))) {
            let run = earlier.schedule.deal(&site.seed, rewrite.first().0..=self.released());
            // In a game that composes, a fix to what decides play can deal other entries, and that is no correction.
            let is_alike = |day: &Day| {
                !game.composes() || now.day(day.date).is_some_and(|now| now.entries == day.entries)
            };
            rewrite = rewrite.except(|_, date, change| {
                matches!(change, Change::Altered(id) if run.day(date).is_some_and(|day| day.id == *id && is_alike(day)))
            })?;
        }
        Some(rewrite)
    }
}

/// `game` as it was before each of the fixes that were made from `since` on, newest first.
fn earlier_games<K: KindName>(
    site: &Site<K>,
    game: &Game<K>,
    since: NaiveDate,
) -> impl Iterator<Item = Game<KindId>> {
    let (mut folder, path) = (site.folder.clone(), format!("content/{}/fixes.toml", game.slug));
    let fixes = Fix::read_all(&folder, &game.slug, game.schedule.spec.columns, &mut Problems::default());
    let recent = fixes.iter().rev().take_while(|fix| fix.from >= since).count();
    let text = folder.source(&path).and_then(|source| source.text()).unwrap_or_default();
    let mut file: toml_edit::DocumentMut = text.parse().unwrap_or_default();
    for other in site.games.iter().filter(|other| other.slug != game.slug) {
        folder.remove(game_file(&other.slug));
    }
    (0..recent).filter_map(move |_| {
        let tables = file.get_mut("fix")?.as_array_of_tables_mut()?;
        tables.remove(tables.len().checked_sub(1)?);
        folder.put(&path, file.to_string());
        let mut problems = Problems::default();
        let games = read_games(&folder, &site.settings, &mut problems);
        problems.or(games).ok()?.into_iter().find(|earlier| earlier.slug == game.slug)
    })
}
