//! What a lock can tell without a deal: of the clock, a game's calendar and the secrets.

use almanac_games::calendar::last_released;
use chrono::{DateTime, Days, NaiveDate, Utc};

use super::inputs::{CALENDAR, Digest};
use super::{Change, LOCK_FILE, Lock};
use crate::content::{FIRST_SECRET, SITE_FILE, Seed};
use crate::game::{Game, KindName};
use crate::{Place, Problem, Problems};

impl Lock {
    /// A warning if a lock that reaches to `last` has days that are yet to be released at `now`.
    pub fn future_warning(last: NaiveDate, now: DateTime<Utc>) -> Option<Problem> {
        let released = last_released(now);
        // In the morning, `--today` with today's own date is a day ahead of the clock.
        (last > released + Days::new(1)).then(|| Place::file(LOCK_FILE).warning(
            format!("the site is locked through {last}, but only the days through {released} are released"),
            format!(
                "until then no edit can count. If it was locked with a wrong --today or clock, restore the file from \
                 version control, or delete its lines that are dated after {released}"
            ),
        ))
    }

    /// What ids don't show: another first number, and puzzles on days that were locked without one. A game that
    /// has only ever been daily may gain days at either end, by `start` and `end`.
    pub(crate) fn calendar_changes(&self, game: &Game<impl KindName>) -> Vec<(NaiveDate, Change)> {
        let (calendar, inputs) = (game.calendar(), self.inputs.get(&game.slug));
        let recorded = inputs
            .into_iter()
            .flatten()
            .find(|((_, name), digest)| name == CALENDAR && **digest != Digest::none());
        if calendar.is_plain() && recorded.is_none() {
            return Vec::new();
        }
        let was = recorded.map_or(1, |(_, digest)| digest.count as u32);
        // An amendment can lock a game's first days before its inputs are recorded.
        let renumbered = calendar.numbered().next().filter(|(_, number)| inputs.is_some() && *number != was);
        let added = calendar
            .days(NaiveDate::MIN..=self.last.unwrap_or(NaiveDate::MIN))
            .filter(|date| self.ids(&game.slug, *date).is_empty());
        let renumbered = renumbered.map(|(date, _)| (date, Change::Renumbered(was)));
        renumbered.into_iter().chain(added.map(|date| (date, Change::Added))).collect()
    }

    /// A wrong secret changes every puzzle, so it is named before anything is dealt.
    pub(crate) fn verify_secrets(&self, seed: &Seed) -> Result<(), Problems> {
        let place = Place::file(LOCK_FILE);
        let mut problems = Problems::default();
        for (variable, check) in &self.secrets {
            let fix = format!("set {variable} to the value that it had when the site was locked");
            match seed.secrets.iter().find(|secret| secret.variable == *variable) {
                Some(secret) if secret.check_value() == *check => {}
                Some(_) => {
                    problems.push(place.error(format!("the secret {variable} has the wrong value"), fix));
                }
                None if variable == FIRST_SECRET => problems.push(place.error(
                    format!("the secret {variable} is not set, and this site was locked with it"),
                    fix,
                )),
                None => problems.push(place.error(
                    format!(
                        "the secret {variable} is missing from `secrets`, and this site was locked with it"
                    ),
                    format!("put it back in {SITE_FILE}, with the date that it had"),
                )),
            }
        }
        let is_new = |variable: &String| !self.secrets.contains_key(variable);
        for secret in seed
            .secrets
            .iter()
            .filter(|secret| Some(secret.from) <= self.last_puzzle && is_new(&secret.variable))
        {
            problems.push(place.error(
                format!("the secret {} would change days that were locked without it", secret.variable),
                format!(
                    "take a secret up from a day that is not released, with secrets = {{ DATE = \"ALMANAC_SECRET_2\" }} \
                     in {SITE_FILE}, and leave {FIRST_SECRET} as it was"
                ),
            ));
        }
        problems.or(())
    }
}
