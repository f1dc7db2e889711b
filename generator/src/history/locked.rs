//! Holding an edition to its lock, and telling how it departs from its past.

use std::collections::BTreeMap;

use chrono::NaiveDate;

use super::Published;
use crate::content::game_file;
use crate::lock::{Case, Change, LOCK_FILE, Lock, Rewrite, first_open_day};
use crate::schedule::Run;
use crate::{Edition, KindName, Place, Problem, Problems};

impl Lock {
    /// Fails if `edition` would change, drop or renumber a puzzle that is locked, or add one to a day that was locked
    /// without.
    pub fn check(&self, edition: &Edition<'_, impl KindName>) -> Result<(), Problems> {
        self.verify_secrets(&edition.site.seed)?;
        self.refuse(edition, &self.rewrites(edition), None)
    }

    pub(super) fn rewrites(&self, edition: &Edition<'_, impl KindName>) -> Vec<Rewrite> {
        let rewrite = |(slug, locked): (&String, &BTreeMap<NaiveDate, Vec<String>>)| {
            let (game, run) = edition.run(slug).unzip();
            // With `--today` in the past, the lock reaches further than the edition.
            let last = *locked.keys().next_back()?;
            let beyond = game
                .filter(|_| last > edition.last())
                .map(|game| game.schedule.deal(&edition.site.seed, edition.last()..=last));
            let runs: [Option<&Run>; 2] = [run, beyond.as_ref()];
            let dealt = |date| runs.iter().flatten().find_map(|run| run.day(date)).map(|day| &day.id);
            let changed = locked
                .iter()
                .filter_map(|(date, ids)| Some((*date, Change::between(ids.last()?, dealt(*date))?)));
            Rewrite::new(slug, game.into_iter().flat_map(|game| self.calendar_changes(game)).chain(changed))
        };
        self.games().iter().filter_map(rewrite).collect()
    }

    /// An error for each rewrite, of what was `published` or else of the lock itself.
    pub(crate) fn refuse(
        &self,
        edition: &Edition<'_, impl KindName>,
        rewrites: &[Rewrite],
        published: Option<&Published>,
    ) -> Result<(), Problems> {
        let flag = published.map(|place| place.flag(&edition.site.folder.root)).unwrap_or_default();
        let problem = |rewrite: &Rewrite| {
            let (slug, (date, change)) = (&rewrite.game, rewrite.first());
            let Some((game, _)) = edition.run(slug) else { return removed(slug, date, &flag) };
            let open = first_open_day(Some(self), edition.now);
            let case = Case {
                lock: self,
                game,
                seed: &edition.site.seed,
                date,
                open,
                is_locked: published.is_none(),
            };
            let mut problem = case.likely_cause(change);
            let what = match change {
                Change::Altered(_) | Change::Gone(_) => {
                    format!("the released puzzle of {slug} would change on {date}")
                }
                Change::Added => format!("{slug} would gain a puzzle on the released day {date}"),
                Change::Renumbered(_) => {
                    format!("the released puzzles of {slug} would be renumbered from {date}")
                }
            };
            let later = rewrite.later().map(|later| format!(" and {later}")).unwrap_or_default();
            let witness = published.map(|place| format!(", as published at {place}")).unwrap_or_default();
            problem.cause = format!("{what}{later}{witness}: {}", problem.cause);
            if published.is_some() && !self.ids(slug, date).is_empty() {
                problem.fix += &format!(
                    ". The lock has the changed puzzle too, so also restore {LOCK_FILE}, or delete its lines that are \
                     dated {date} or later"
                );
            }
            if !matches!(change, Change::Gone(_)) {
                problem.fix += &format!(
                    ". If the change is meant, accept it with `almanac lock --amend {slug} {date}{flag}`"
                );
            }
            if let Some(place) = published.filter(|place| place.as_folder().is_some()) {
                problem.fix += &format!(
                    ". If {place} is only an old preview that nobody has played, delete what was built there, or give \
                     `lock` the right place with --published"
                );
            }
            problem
        };
        rewrites.iter().map(problem).collect::<Problems>().or(())
    }
}

fn removed(slug: &str, first: NaiveDate, flag: &str) -> Problem {
    Place::file(game_file(slug)).error(
        format!(
            "the released puzzles of {slug} would vanish, from {first} on: its folder was removed or renamed"
        ),
        format!(
            "put it back, and set `end` to stop the game and keep its archive; or remove it for good with \
             `almanac lock --forget {slug}{flag}`"
        ),
    )
}
